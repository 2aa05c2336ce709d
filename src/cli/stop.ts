const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Calls `work`. Meanwhile Ctrl-C and its like abort the signal in place of ending the process, so `work` can clean up. */
export async function untilStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  for (const name of SIGNALS) process.on(name, stop);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, stop);
  }
}
