import { createLogUpdate } from 'log-update';
import type { Machine } from '../run/machine.ts';
import { log } from './output.ts';

/** Calls `work`, which runs trials. Shows live progress on a terminal, and stops the trials cleanly on Ctrl-C. */
export async function onThisMachine<T>(harbor: string | undefined, work: (machine: Machine) => Promise<T>): Promise<T> {
  const live =
    process.stderr.isTTY && process.env.TERM !== 'dumb'
      ? createLogUpdate(process.stderr, { showCursor: true })
      : undefined;
  const logAbove = (line: string): void => {
    live?.clear();
    log(line);
  };
  const controller = new AbortController();
  const interrupt = (): void => {
    if (!controller.signal.aborted) logAbove('Stopping. Run the same command again to resume.');
    controller.abort();
  };
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const name of signals) process.on(name, interrupt);
  try {
    return await work({ harbor, host: process.env, signal: controller.signal, log: logAbove, showProgress: live });
  } finally {
    live?.clear();
    for (const name of signals) process.off(name, interrupt);
  }
}
