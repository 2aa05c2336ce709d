import { setTimeout as sleep } from 'node:timers/promises';

/** Work that is asked for often, and done once at a time. */
export interface Paced {
  /** Asks for the work: after the pause if none is waiting, else together with the request that is. */
  request(): void;
  /** Drops the request that is waiting, and waits for the work under way. */
  stop(): Promise<void>;
}

/** `work` must not throw. */
export function paced(work: () => Promise<void>, pauseMs: () => number): Paced {
  const stopping = new AbortController();
  let isWaiting = false;
  let queue = Promise.resolve();

  async function workInTurn(): Promise<void> {
    await sleep(pauseMs(), null, { signal: stopping.signal }).catch(() => {});
    isWaiting = false;
    if (!stopping.signal.aborted) await work();
  }

  return {
    request() {
      if (!isWaiting) queue = queue.then(workInTurn);
      isWaiting = true;
    },
    stop() {
      stopping.abort();
      return queue;
    },
  };
}
