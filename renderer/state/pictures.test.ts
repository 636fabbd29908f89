import { expect, test } from 'vitest';
import { aDevice, aReport, aResult } from '../../core/report/testing';
import { applyEvent, beginRun } from './live';
import { applyPicture, newestPictured } from './pictures';

const report = aReport({ devices: [aDevice(), aDevice()] });
const picture = { width: 1, height: 1, rgba: new Uint8Array(4) };
const started = { kind: 'started', report, devices: [0], cases: ['boat', 'mug', 'rack'] };
const developed = (id, next) => [
  { kind: 'picture', device: 0, id, picture },
  { kind: 'result', device: 0, result: aResult(id) },
  { kind: 'progress', device: 0, running: [next] },
];

function newestAfter(events, device = 0) {
  const earlier = { '0:rack': picture, '0:hotel': picture, '1:rack': picture };
  const run = events.reduce(applyEvent, beginRun({}, report, []));
  return newestPictured(run, { pictures: events.reduce(applyPicture, earlier), device });
}

test('a photo is the newest picture though its case ended in the same batch', () => {
  const first = [started, ...developed('boat', 'mug')];
  expect(newestAfter(first)).toBe('boat');
  expect(newestAfter([...first, ...developed('mug', 'rack')])).toBe('mug');
});

test('an earlier run’s pictures do not count, on any device', () => {
  expect([newestAfter([started]), newestAfter([started], 1)]).toEqual([undefined, undefined]);
});
