import { resultOf } from '../../expected/under-load';
import type { Finding } from '../../report/finding';
import type { Device, Report } from '../../report/report';
import type { Result } from '../../report/result';
import { judgedAs } from '../../run/pts-suite';
import { counted, listed, quoted, sentences } from '../words';

/** What every call returns once the system has reset the GPU. */
const RESET_CODES = ['CL_OUT_OF_RESOURCES', 'CL_INVALID_COMMAND_QUEUE'];
const UPDATE = 'Set the card to stock clocks, update its driver and run the checkup again.';

type Advice = Omit<Finding, 'evidence'>;

function adviceFor(result: Result, device: Device, report: Report): Advice | undefined {
  switch (result.status) {
    case 'wrong':
      // The memory test has a rule of its own.
      if (result.memoryTest?.errors) return undefined;
      return wrongData(judgedAs(result.id), device);
    case 'crashed':
      return {
        id: 'driver.crashed',
        severity: 'fault',
        title: 'The driver crashed during a test',
        cause: 'A bug in the driver, or a card that is unstable under load.',
        nextStep: UPDATE,
      };
    case 'timedOut':
      return {
        id: 'driver.hung',
        severity: 'fault',
        title: 'The device stopped responding during a test',
        cause: 'A bug in the driver, or a card that is unstable under load.',
        nextStep: `Restart the machine. ${UPDATE}`,
      };
    case 'error':
      return report.source.kind === 'run' && RESET_CODES.includes(result.errorCode ?? '')
        ? reset(device)
        : refusal(device, report);
    default:
      return undefined;
  }
}

function wrongData(id: string, device: Device): Advice {
  if (id.startsWith('link.')) {
    return {
      id: 'link.corrupt',
      severity: 'fault',
      title: 'Data was corrupted in transfer',
      cause: 'A bad riser or contact, unstable memory on either side, or a bug in the driver.',
      nextStep: 'Reseat the card without a riser, or set a lower PCIe generation in the firmware.',
    };
  }
  // The load's two cases fail together, and it was the arithmetic unless words were found wrong.
  const loadErred = resultOf(device, 'stress.compute')?.status === 'wrong';
  const inMemory = id === 'stress.memory' ? !loadErred : /^(memory|vram)\./.test(id);
  return {
    id: inMemory ? 'memory.wrong' : 'compute.wrong',
    severity: 'fault',
    title: inMemory ? 'Memory gave back wrong data' : 'The device computed wrong results',
    cause: 'An overclock or undervolt, failing hardware, or a bug in the driver.',
    nextStep: `${UPDATE} If it fails again, run the memory test and claim on the warranty.`,
  };
}

function reset({ properties }: Device): Advice {
  return {
    id: 'driver.reset',
    severity: 'fault',
    title: 'The GPU seems to have been reset during a test',
    cause: sentences(
      'This error usually follows a watchdog reset, a dip in power or a fault in the driver.',
      properties['CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV'] === true && 'This GPU has a watchdog.',
    ),
    nextStep:
      'Look for a GPU reset in the system log, check the power cables, and retry at a smaller scale.',
  };
}

function refusal({ results }: Device, { source }: Report): Advice {
  if (source.kind === 'import') {
    return {
      id: 'driver.error',
      severity: 'note',
      title: 'Some tests in this file have no figure',
    };
  }
  const nothingRan = results.every(({ status }) => status === 'error' || status === 'skipped');
  return {
    id: 'driver.error',
    severity: nothingRan ? 'fault' : 'warning',
    title: nothingRan ? 'No test could run' : 'Some tests could not run',
    cause: 'The driver refused the work: too little free memory, or a bug in it or its compiler.',
    nextStep: 'Close other programs that use the GPU, update the driver and try again.',
  };
}

/** One finding for each way in which cases failed, naming the cases and the driver. */
export function failures(device: Device, report: Report): Finding[] {
  const groups = new Map<string, { advice: Advice; results: Result[] }>();
  for (const result of device.results) {
    const advice = adviceFor(result, device, report);
    if (advice) groups.getOrInsert(advice.id, { advice, results: [] }).results.push(result);
  }
  const platform = report.platforms[device.platform ?? -1];
  return [...groups.values()].map(({ advice, results }) => ({
    ...advice,
    evidence: sentences(
      `${counted(results.length, 'test')} failed: ${listed(results.map(({ id }) => id))}.`,
      quoted(results[0]?.detail ?? results[0]?.errorCode),
      platform && `Driver: ${platform.library ?? platform.name}.`,
    ),
  }));
}
