import { createLogUpdate } from 'log-update';
import type { Machine } from '../run/machine.ts';
import { log } from './output.ts';
import { untilStopped } from './stop.ts';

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
  try {
    return await untilStopped((signal) => {
      signal.addEventListener('abort', () => logAbove('Stopping. Run the same command again to resume.'));
      return work({ harbor, host: process.env, signal, log: logAbove, showProgress: live });
    });
  } finally {
    live?.clear();
  }
}
