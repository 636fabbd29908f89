import type { ReactNode } from 'react';
import type { Pair } from '../../core/compare/comparison';
import { describeRatio } from '../../core/compare/ratio';
import { figureText } from '../../core/export/content/comparison';
import { clipped } from '../../core/export/content/facts';
import { describeSize } from '../../core/format';
import { joinFacts } from '../results/device-words';
import { Card } from '../ui/Card';
import { Notice } from '../ui/Notice';
import styles from './Compare.module.css';
import { Overlay } from './Overlay';
import { SideMark } from './SidePicker';

export function PairDetail({ pair }: { pair: Pair }): ReactNode {
  const { id, title, ratio, unlike, better } = pair;
  const verdict = ratio && !unlike && `B is ${describeRatio(ratio)}`;
  return (
    <Card title={title} about={joinFacts(id, verdict, better === 'lower' && 'lower is better')}>
      <div className={styles.figures}>
        {(['a', 'b'] as const).map((letter) => {
          const figure = pair[letter];
          return (
            <p key={letter}>
              <SideMark letter={letter} />
              <strong>{figure ? figureText(figure) : 'Not run'}</strong>
              <small>{joinFacts(describeSize(figure?.size), clipped(figure?.detail ?? ''))}</small>
            </p>
          );
        })}
      </div>
      {unlike && (
        <Notice tone="note" title="Not like for like">
          {unlike} It is in no mean.
        </Notice>
      )}
      <Overlay pair={pair} />
    </Card>
  );
}
