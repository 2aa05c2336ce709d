/** The source of time. It is a parameter so that tests and the simulation can run a shard on virtual time. */
export interface Clock {
  /** Epoch milliseconds. */
  now(): number;
  /** Calls back at that time, unless the function that it returns is called first. */
  at(time: number, callback: () => void): () => void;
}

/** The longest delay that setTimeout accepts. With a longer one, Node calls back immediately. */
const LONGEST_TIMER = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: Date.now,
  at(time, callback) {
    const timer = setTimeout(callback, Math.min(Math.max(0, time - Date.now()), LONGEST_TIMER));
    return () => clearTimeout(timer);
  },
};

/** Aborts with `signal`, or after `ms`. On Node 20, a timeout inside `AbortSignal.any` is collected and never fires. */
export function timeLimit(ms: number, signal?: AbortSignal): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error(`it took over ${ms / 1000} seconds`)), ms).unref();
  return signal ? AbortSignal.any([signal, controller.signal]) : controller.signal;
}
