import { availableParallelism, totalmem } from 'node:os';
import type { Size } from '../model/resources.ts';

/** What this process may use. An engine in a virtual machine, such as Docker Desktop's, can have less. */
export function machineSize(engine?: Size): Size {
  // Without a limit from a control group, Node gives 0 or a huge number.
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return {
    cpus: Math.min(availableParallelism(), engine?.cpus ?? Infinity),
    memoryMb: Math.min(Math.floor(bytes / 2 ** 20), engine?.memoryMb ?? Infinity),
  };
}
