import { Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { counted } from '../../core/diagnosis/words';
import { casesText } from '../../core/export/content/suite-plan';
import type { SuitePlan } from '../../core/import/pts/plan';
import { startRunOnDevice } from '../state/actions';
import { useApp } from '../state/store';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { ToneIcon } from '../ui/ToneIcon';
import { Tree, useExpansion, type TreeNode } from '../ui/Tree';
import styles from './Import.module.css';

interface PlanNode extends TreeNode<PlanNode> {
  entry?: SuitePlan['entries'][number];
  cases?: string;
}

function groupsOf(plan: SuitePlan): PlanNode[] {
  const nodes = plan.entries.map((entry, at) => ({
    id: `${at}`,
    label: entry.test,
    entry,
    cases: casesText(entry.cases, plan),
    children: [],
  }));
  const group = (label: string, isMapped: boolean): PlanNode => ({
    id: label,
    label,
    children: nodes.filter(({ entry }) => entry.cases.length > 0 === isMapped),
  });
  return [group('Could not be mapped, and will not run', false), group('Will run', true)].filter(
    ({ children }) => children.length > 0,
  );
}

function PlanRow({ node: { label, entry, cases, children } }: { node: PlanNode }): ReactNode {
  if (!entry) {
    return (
      <div className={styles.group}>
        <ToneIcon tone={children[0]?.entry?.cases.length ? 'ok' : 'warning'} />
        <strong>{label}</strong> <small>{counted(children.length, 'test')}</small>
      </div>
    );
  }
  return (
    <div className={styles.entry}>
      <span>{label}</span>
      <span>{entry.description || entry.arguments}</span>
      <small>{cases}</small>
    </div>
  );
}

/** An imported suite: which of our cases do its tests' work, and which tests have none. */
export function SuiteDialog({ plan }: { plan: SuitePlan }): ReactNode {
  const { title, entries, cases } = plan;
  const groups = useMemo(() => groupsOf(plan), [plan]);
  const expansion = useExpansion(groups);
  const canRun = useApp(({ run, local }) => !run && Boolean(local?.devices.length));
  const mapped = entries.filter((entry) => entry.cases.length > 0).length;
  const close = (): void => useApp.setState({ suitePlan: undefined });
  const run = (): void => {
    close();
    void startRunOnDevice({ cases });
    useApp.setState({ view: 'benchmarks', caseList: 'results' });
  };
  return (
    <Dialog
      title={title}
      about={`A Phoronix Test Suite definition. ${mapped} of its ${counted(entries.length, 'test')} map to cases of GPU Checkup.`}
      onClose={close}
      aside={<small>Only the app’s own cases run, never anything from the file.</small>}
      action={
        <Button
          variant="primary"
          icon={Play}
          isDisabled={!canRun || cases.length === 0}
          onPress={run}
        >
          Run {counted(cases.length, 'case')}
        </Button>
      }
    >
      <Tree aria-label="Tests" items={groups} row={PlanRow} {...expansion} />
    </Dialog>
  );
}
