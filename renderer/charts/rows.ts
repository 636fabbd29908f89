// From series of any length to the bounded rows that a chart draws.
import { extent, median } from 'simple-statistics';
import { roundStep } from './axes';
import type { Mark } from './Marker';

export interface ChartPoint {
  x: number;
  y: number;
  mark?: Mark;
}

export interface Series {
  name: string;
  /** In order of x. */
  points: readonly ChartPoint[];
}

export interface Row {
  x: number;
  /** By series. One that stands for several has their median, and their range so no dip is lost. */
  points: ((ChartPoint & { range?: [number, number] }) | undefined)[];
}

export const MOST_ROWS = 240;

function merge(x: number, points: ChartPoint[]): Row['points'][number] {
  const values = points.map(({ y }) => y);
  return {
    x,
    y: median(values),
    range: extent(values),
    mark: points.find(({ mark }) => mark)?.mark,
  };
}

export function rangeOf(series: readonly Series[]): [number, number] {
  const ends = series.flatMap(({ points }) =>
    [points[0], points.at(-1)].flatMap((end) => end?.x ?? []),
  );
  return ends.length > 0 ? extent(ends) : [1, 1];
}

export function rowsOf(series: readonly Series[]): Row[] {
  const [from, to] = rangeOf(series);
  const isLong = series.some(({ points }) => points.length > MOST_ROWS);
  // Round stretches stay where they are as a live series grows, so the line does not shimmer.
  const stretch = roundStep((to - from) / (MOST_ROWS - 1) || 1);
  const placeOf = (x: number): number =>
    isLong ? Math.max(Math.floor(x / stretch) * stretch, from) : x;

  const rows = new Map<number, Row>();
  series.forEach(({ points }, index) => {
    for (const [x, group] of Map.groupBy(points, (point) => placeOf(point.x))) {
      rows.getOrInsert(x, { x, points: [] }).points[index] = isLong ? merge(x, group) : group[0];
    }
  });
  return [...rows.values()].toSorted((a, b) => a.x - b.x);
}
