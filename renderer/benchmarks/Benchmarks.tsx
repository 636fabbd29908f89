import { SearchX } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counted } from '../../core/diagnosis/words';
import { ARRAY_TYPES, arrayTypeOf } from '../../core/expected/throughput';
import type { RunRequest } from '../../core/run/plan';
import { inSuite } from '../../core/run/select';
import { DevicePage } from '../shell/DevicePage';
import { RunButton } from '../shell/RunButton';
import { newestPictured } from '../state/pictures';
import {
  currentDevice,
  currentReport,
  currentRun,
  useApp,
  type AppState,
  type CaseList,
} from '../state/store';
import { SUITE_CHOICES } from '../state/wording';
import { Button } from '../ui/Button';
import { Empty } from '../ui/Empty';
import { Panes, Toolbar } from '../ui/layout';
import { SearchField } from '../ui/SearchField';
import { Segmented } from '../ui/Segmented';
import { Select, type Choice } from '../ui/Select';
import { flatten, selecting, Tree, useExpansion } from '../ui/Tree';
import { BASELINE_NAME } from './baseline';
import styles from './Benchmarks.module.css';
import { CaseDetail } from './CaseDetail';
import { CaseRow } from './CaseRow';
import { buildTree, casesIn, runnableIn, type Entry } from './catalogue-tree';
import { useChoice } from './choice';
import { ProgramsButton } from './Programs';

const LISTS: Choice<CaseList>[] = [
  { id: 'results', label: 'With results', about: 'The cases that have been run, of any suite' },
  ...SUITE_CHOICES,
];
const TYPES = [
  { id: 'all', label: 'All types' } as const,
  ...ARRAY_TYPES.map((id) => ({ id, label: id })),
];
const YARDSTICKS = [
  { id: 'peak', label: 'Rate' },
  { id: 'baseline', label: BASELINE_NAME },
] as const;

function showsImport(state: AppState): boolean {
  return currentReport(state)?.source.kind === 'import';
}

/** The list's cases, then any results that the catalogue lacks. An import lists only its own. */
function useEntries(list: CaseList): readonly Entry[] {
  const catalogue = useApp((state) => state.catalogue);
  const results = useApp((state) => currentDevice(state)?.results);
  const planned = useApp((state) => currentRun(state)?.cases);
  const isImport = useApp(showsImport);
  const entries = useMemo(() => {
    if (isImport || !results) return results ?? [];
    const [known, tested] = [catalogue, results].map((all) => new Set(all.map(({ id }) => id)));
    const listed = catalogue.filter((info) =>
      list === 'results' ? tested?.has(info.id) || planned?.has(info.id) : inSuite(info, list),
    );
    return [...listed, ...results.filter(({ id }) => !known?.has(id))];
  }, [list, catalogue, results, planned, isImport]);
  // A new result seldom changes the list, and the tree keeps its state for as long as it does not.
  return useShallow((latest: readonly Entry[]) => latest)(entries);
}

/** Brings each new picture of the run into view. */
function useRenderInView(): void {
  const newest = useApp((state) => newestPictured(currentRun(state), state));
  useEffect(() => {
    if (newest) useChoice.setState({ selected: newest });
  }, [newest]);
}

/** Vector widths stay folded away under their cases until some have been run. */
function hasVariantsToShow(state: AppState): boolean {
  return currentDevice(state)?.results.some(({ variantOf }) => variantOf) ?? false;
}

function NoMatch({ isSearching }: { isSearching: boolean }): ReactNode {
  const canWiden = useApp((state) => state.caseList !== 'full' && !showsImport(state));
  const widen = (): void => useApp.setState({ caseList: 'full' });
  const action = canWiden && (
    <Button onPress={widen}>{isSearching ? 'Search' : 'Show'} every suite</Button>
  );
  return (
    <Empty
      icon={SearchX}
      title={isSearching ? 'No case matches' : 'No results on this device'}
      action={action}
    />
  );
}

function ArrayFilters(): ReactNode {
  const { type, against } = useChoice();
  return (
    <>
      <div className={styles.type}>
        <Select
          label="Type"
          choices={TYPES}
          value={type}
          onChange={(id) => useChoice.setState({ type: id })}
        />
      </div>
      <Segmented
        label="Beside each time"
        choices={YARDSTICKS}
        value={against}
        onChange={(id) => useChoice.setState({ against: id })}
      />
    </>
  );
}

export function Benchmarks(): ReactNode {
  const { query, selected, type } = useChoice();
  const list = useApp((state) => state.caseList);
  const catalogue = useApp((state) => state.catalogue);
  const isImport = useApp(showsImport);
  const entries = useEntries(list);
  const hasArrays = useMemo(() => entries.some(({ id }) => arrayTypeOf(id)), [entries]);
  const searched = useDeferredValue(query);
  const families = useMemo(() => {
    const isTyped = hasArrays && type !== 'all';
    return buildTree(
      isTyped ? entries.filter(({ id }) => arrayTypeOf(id) === type) : entries,
      searched,
    );
  }, [entries, hasArrays, type, searched]);
  const nodes = useMemo(() => flatten(families), [families]);
  const showsVariants = useApp(hasVariantsToShow) || searched !== '';
  const open = useMemo(
    () =>
      nodes.filter(
        ({ kind, children }) => kind === 'group' || (showsVariants && children.length > 0),
      ),
    [nodes, showsVariants],
  );
  const expansion = useExpansion(open);
  useRenderInView();
  const chosen = nodes.find(({ id }) => id === selected);
  const first = chosen ?? families[0];
  const detailed = first?.kind === 'group' ? casesIn(first)[0] : first;
  const cases = useMemo(() => runnableIn(families, catalogue), [families, catalogue]);
  const isWhole =
    list !== 'results' && cases.length === catalogue.filter((info) => inSuite(info, list)).length;
  const request: RunRequest = isWhole ? { suite: list } : { cases };

  return (
    <DevicePage
      title="Benchmarks"
      about="Each figure is the median of samples whose output was checked."
      isFixed
    >
      <Toolbar>
        <div className={styles.suite}>
          <Select
            label="Suite"
            choices={LISTS}
            value={isImport ? 'results' : list}
            isDisabled={isImport}
            onChange={(id) => useApp.setState({ caseList: id })}
          />
        </div>
        <SearchField
          label="Search cases"
          value={query}
          onChange={(typed) => useChoice.setState({ query: typed })}
        />
        {hasArrays && <ArrayFilters />}
        <ProgramsButton isCompact={hasArrays} />
        <RunButton variant="primary" request={request} isDisabled={cases.length === 0}>
          Run {counted(cases.length, 'case')}
        </RunButton>
      </Toolbar>
      <Panes detail={detailed && <CaseDetail node={detailed} />}>
        <Tree
          aria-label="Cases"
          items={families}
          row={CaseRow}
          isUniform
          {...expansion}
          {...selecting((chosen ?? detailed)?.id, (id) => useChoice.setState({ selected: id }))}
          renderEmptyState={() => <NoMatch isSearching={entries.length > 0} />}
        />
      </Panes>
    </DevicePage>
  );
}
