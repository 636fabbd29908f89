// Blender renders the first frame of a file with Cycles, scene preparation included.
import { join } from 'node:path';
import type { Outcome, Program } from './program';

const TIME = /Time: (?:(\d+):)?(\d+):(\d+\.\d+) \(Saving/;
const CHOSEN_GPU = /^Cycles device: (\w+) (.+)$/m;
const VERSION = /^Blender \d[\d.]*/m;

/**
 * Runs once the file has loaded, and changes only what is in memory. Asked for a back end that it
 * lacks, Blender either stops or silently takes the CPU, so this chooses the GPU and says which.
 * The sequencer and the compositor can make a frame without Cycles, and the compositor writes files.
 */
const SET_UP = `
import bpy, os
cycles = bpy.context.preferences.addons['cycles'].preferences
def gpus():
    for backend in ('OPENCL', 'OPTIX', 'CUDA', 'HIP', 'ONEAPI', 'METAL'):
        try:
            cycles.compute_device_type = backend
        except TypeError:
            continue
        yield from ((backend, d.id, d.name) for d in cycles.get_devices_for_type(backend) if d.type == backend)
found = sorted(gpus(), key=lambda gpu: os.environ['GPU_CHECKUP_DEVICE'] not in gpu[2])
backend, chosen, name = found[0] if found else ('NONE', None, None)
cycles.compute_device_type = backend
for device in cycles.devices:
    device.use = device.id == chosen
if found:
    print('Cycles device:', backend, name, flush=True)
for scene in bpy.data.scenes:
    scene.cycles.device = 'GPU' if found else 'CPU'
    scene.render.use_overwrite = True
    scene.render.use_sequencer = scene.render.use_compositing = False
`;

function read(lines: string): Outcome | undefined {
  const time = TIME.exec(lines);
  if (!time) return undefined;
  const [hours = 0, minutes = 0, seconds = 0] = time.slice(1).map((part) => Number(part ?? 0));
  const value = Number((3600 * hours + 60 * minutes + seconds).toFixed(2));
  const [, backend, deviceName] = CHOSEN_GPU.exec(lines) ?? [];
  const version = VERSION.exec(lines)?.[0] ?? 'Blender';
  const detail = backend
    ? `${version} rendered through ${backend}.`
    : `${version} found no GPU that Cycles can use.`;
  return { value, onCpu: !backend, deviceName, detail };
}

export const blender: Program = {
  fileName: /^blender/i,
  unit: 'Seconds',
  invocation: ({ input, scratch, deviceName }) => ({
    // Blender acts on each argument in turn. A script inside the file could do anything, so none runs.
    args: [
      ['-b', '-noaudio', '--factory-startup', '--disable-autoexec', input],
      ['-E', 'CYCLES', '--python-exit-code', '1', '--python-expr', SET_UP],
      ['-o', join(scratch, 'frame'), '-x', '1', '-F', 'JPEG', '-f', '1'],
    ].flat(),
    env: {
      BLENDER_USER_RESOURCES: scratch,
      BLENDER_USER_CONFIG: scratch,
      GPU_CHECKUP_DEVICE: deviceName,
    },
  }),
  telling: /\(Saving|^Cycles device:|^Blender \d/,
  read,
};
