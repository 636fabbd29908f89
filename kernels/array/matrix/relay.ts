// What the factorisations that run as in relay.cl need from the host.
import type { Launch } from '../../../native/addon';
import type { DeviceArray } from '../../common/device-array';
import type { DeviceKernel } from '../../common/device-kernel';
import { u32 } from '../../common/elements';
import type { Matrices, Matrix } from './matrices';

/** Room for `length` posts, a ticket counter, and the launch that clears both before each call. */
export function prepareRelay(
  { scope, type, width }: Matrices,
  length: number,
  kernel: (name: string) => DeviceKernel,
): { posts: Matrix; tickets: DeviceArray; clear: Launch } {
  const [posts, tickets] = [scope.buffer(type, length), scope.buffer('u32', 1)];
  const vectors = length / width;
  const clear = kernel('clear_posts').bind(posts, tickets, u32(vectors)).over(vectors);
  return { posts, tickets, clear };
}
