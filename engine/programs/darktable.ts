// darktable-cli develops a raw photo. Only its pixel pipeline is timed.
import { counted, listed } from '../../core/diagnosis/words';
import { parseNumber } from '../../core/import/text';
import type { Outcome, Program } from './program';

const TIME = /\[dev_process_export\] pixel pipeline processing took ([\d.,]+) secs/;
const MODULE = /processed [`'](.+?)' on (GPU|CPU)/g;
const LISTED_DEVICE = /DEVICE: +(\d+): '(.+)'/g;
const USED_DEVICE = /\[export\] using device (\d+)|\bCL(\d+) +\[export\]/;
const NOT_LOADED =
  'It could not load the photo, which may be damaged or from a camera that it does not know.';

function deviceNameIn(lines: string): string | undefined {
  const [, older, newer] = USED_DEVICE.exec(lines) ?? [];
  // A device that darktable discards passes its number on to the next.
  return [...lines.matchAll(LISTED_DEVICE)].findLast(
    ([, index]) => index === (older ?? newer),
  )?.[2];
}

function read(lines: string): Outcome | undefined {
  const value = parseNumber(TIME.exec(lines)?.[1]?.replace(',', '.') ?? '');
  if (value === undefined) return undefined;
  // After a failure on the GPU the pipeline starts again, so each module's last line counts.
  const places = new Map(
    [...lines.matchAll(MODULE)].map(([, module = '', place]) => [module, place]),
  );
  const onCpu = [...places.keys()].filter((module) => places.get(module) === 'CPU');
  const onGpu = places.size - onCpu.length;
  if (onGpu === 0) return { value, onCpu: true, detail: 'No module ran on a GPU.' };
  const rest = onCpu.length > 0 ? `, and on the CPU ${listed(onCpu)}` : '';
  const detail = `${onGpu} of ${counted(places.size, 'module')} ran on the GPU${rest}.`;
  return { value, onCpu: false, deviceName: deviceNameIn(lines), detail };
}

export const darktable: Program = {
  fileName: /^darktable-cli/i,
  unit: 'Seconds',
  invocation: ({ input, scratch }) => ({
    args: [
      [input, 'output.jpg', '--core'],
      ['--configdir', scratch, '--cachedir', scratch, '--conf', 'write_sidecar_files=never'],
      ['-d', 'opencl', '-d', 'perf'],
    ].flat(),
  }),
  telling: /dev_process_export| on [GC]PU|DEVICE:|using device|pipe starting|mipmap allocation/,
  read,
  explain: (lines) => (/mipmap allocation .* failed/.test(lines) ? NOT_LOADED : undefined),
};
