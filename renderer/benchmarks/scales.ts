// Every row asks for these at every change of state, and they go through all of a device's data.
import type { Expectation } from '../../core/expected/expectation';
import { expectationOf } from '../../core/expected/expected';
import type { Device } from '../../core/report/report';
import type { Result } from '../../core/report/result';

/** A store of answers, each of which holds until its device has another result. */
function keeper<T>(): (device: Device, key: string, find: () => T) => T {
  const kept = new WeakMap<readonly Result[], Map<string, T>>();
  return ({ results }, key, find) =>
    kept.getOrInsert(results, new Map()).getOrInsertComputed(key, find);
}

const expectations = keeper<Expectation | undefined>();
const scales = keeper<number>();

export function expectedOf(device: Device, id: string): Expectation | undefined {
  return expectations(device, id, () => expectationOf(device, id));
}

/** Bars share a scale within a family and a unit, which reaches what is expected of them. */
export function largestLike({ family, unit }: Result, device: Device): number {
  const reach = (most: number, { id, value = 0 }: Result): number =>
    Math.max(most, value, expectedOf(device, id)?.value ?? 0);
  const isAlike = (other: Result): boolean => other.family === family && other.unit === unit;
  return scales(
    device,
    `${family} ${unit}`,
    () => device.results.filter(isAlike).reduce(reach, 0) || 1,
  );
}
