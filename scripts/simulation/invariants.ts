import { groupBy, unique } from '../../src/collections.ts';
import { entriesOf, type LedgerSlot, slotsOf } from '../../src/model/ledger.ts';
import { MINUTE } from '../../src/model/timing.ts';
import type { Execution } from './job.ts';
import type { WorkflowRun } from './workflow.ts';

/** Each is checked against what really happened, never against Flotilla's own account of it. */
const INVARIANTS: Record<string, (run: WorkflowRun) => boolean> = {
  'no job passes its cap': ({ plan, jobs }) =>
    jobs.every((job) => job.endedAt - job.startedAt <= plan.jobMinutes * MINUTE),

  'every uploaded trial is booked and paid for once': (run) => {
    const booked = run.ledger.cells.flatMap(entriesOf).map(({ trial }) => trial.id);
    const ids = uploaded(run).map(({ trial }) => trial.id);
    return `${booked.sort()}` === `${ids.sort()}` && (run.score.cells[0]?.cost.usd ?? 0) === ids.length;
  },

  "a slot's first valid upload is scored, and no one runner closes a slot": (run) => {
    const valid = groupBy(
      uploaded(run).filter(({ outcome }) => outcome),
      ({ slot }) => slot.task,
    );
    return run.ledger.cells.flatMap(slotsOf).every((slot) => {
      const own = valid.get(slot.task) ?? [];
      const [scored, another] = slot.entries.filter(({ role }) => role === 'scored');
      if (own.length === 0) return !scored || (isClosed(slot) && jobsThatTried(run, slot) > 1);
      const source = own.find(({ trial }) => trial.id === scored?.trial.id);
      return !another && slot.outcome === source?.outcome && own.every((each) => each.startedAt >= source.startedAt);
    });
  },

  'no valid slot is rerun': ({ jobs }) => {
    const uploadedAt = new Map<string, number>();
    for (const { artifacts, endedAt } of jobs.toSorted((a, b) => b.endedAt - a.endedAt)) {
      for (const { slot, outcome } of artifacts.flat()) if (outcome) uploadedAt.set(slot.task, endedAt);
    }
    return jobs.every(({ executions, record }) =>
      executions.every(({ slot, startedAt }) => {
        const isDoneHere = executions.some(
          (other) => other.slot === slot && other.outcome && other.startedAt < startedAt,
        );
        return !isDoneHere && (uploadedAt.get(slot.task) ?? Infinity) > Date.parse(record.startedAt);
      }),
    );
  },

  'the score is the fault-free one, or incomplete with bounds around it': (run) => {
    const { status, cells } = run.score;
    const [low, high] = cells[0]?.bounds ?? [1, 0];
    const truth = faultFreeMean(run, run.ledger.cells.flatMap(slotsOf).filter(isClosed));
    return status === 'complete' ? cells[0]?.mean === truth : status === 'incomplete' && low <= truth && truth <= high;
  },
};

/** The invariants that a run of one cell and one attempt breaks. */
export function broken(run: WorkflowRun): string[] {
  return Object.keys(INVARIANTS).filter((name) => !INVARIANTS[name]?.(run));
}

export function faultFreeMean({ faultFree }: WorkflowRun, failed: LedgerSlot[] = []): number {
  const passed = [...faultFree].filter(
    ([id, { outcome }]) => outcome === 'pass' && !failed.some(({ task }) => task === id),
  );
  return passed.length / faultFree.size;
}

function uploaded({ jobs }: WorkflowRun): Execution[] {
  return unique(jobs.flatMap((job) => job.artifacts.flat()));
}

function jobsThatTried({ jobs }: WorkflowRun, { task }: LedgerSlot): number {
  return jobs.filter(({ executions }) => executions.some(({ slot }) => slot.task === task)).length;
}

/** By design, three failures with one cause close a slot as a flagged error. */
function isClosed({ flag }: LedgerSlot): boolean {
  return flag === 'closed';
}
