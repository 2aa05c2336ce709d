import { sumBy } from '../../collections.ts';
import { listSome } from '../../errors.ts';
import { counted, decimal, integer, points } from '../../format.ts';
import { type AdaptiveDesign, isScreened } from '../../model/adaptive.ts';
import type { Plan } from '../../model/plan.ts';
import type { Comparison, Spending } from '../../stats/answer-schema.ts';

const MOST_TASKS = 12;

/** What an adaptive plan spends, and what each of its experiments can detect. */
export function adaptivePlanLines({ adaptive = [], comparisons, protocol }: Plan): string[] {
  return adaptive.flatMap((design) => {
    const { a, b, basis, mostPairs, pairsForMiss, tasks } = design;
    const { detectable = null } = comparisons.find((each) => each.a === a && each.b === b) ?? {};
    const unrecorded = tasks.filter((task) => task.trials === 0).length;
    const given =
      unrecorded === 0
        ? "going by the tasks' record"
        : `if ${unrecorded === tasks.length ? 'every task' : 'each task without a record'} is a coin toss`;
    const screened = tasks.filter(isScreened).length;
    return [
      `${a} against ${b}: ${reachText(detectable)} (${given}).`,
      `Adaptive: both arms together spend up to ${protocol.adaptive} times the expected ${basis} of one pass over the split.`,
      `The first round has ${counted(firstPairs(design), 'pair')} of trials. Its outcomes choose the second round's, up to ${mostPairs} a task in all.`,
      screened > 0 &&
        `B gets one screening trial on ${counted(screened, 'task')} that always passed. A miss earns up to ${pairsForMiss} pairs.`,
      unrecorded > 0 && `The first round stands in for the missing record of ${counted(unrecorded, 'task')}.`,
    ].filter((line) => line !== false);
  });
}

/** The evidence behind an adaptive verdict, as counts: its tasks were chosen, so a rate would not be the split's. */
export function passesText({ tasks }: Comparison, { pairs, screened, missed }: Spending): string {
  if (pairs === 0)
    return `B passed ${screened.length - missed.length} of ${counted(screened.length, 'screening trial')}`;
  const passes = (arm: 'a' | 'b'): string =>
    integer(sumBy(tasks, (task) => (task.delta === null ? 0 : task[arm].passes)));
  return `in ${counted(pairs, 'pair')} of trials A passed ${passes('a')} and B ${passes('b')}`;
}

/** Where a result's trials went. */
export function spendingLines({ passes, screened, missed, untried }: Spending): string[] {
  const misses = missed.length > 0 ? `missed ${listSome(missed, MOST_TASKS)}` : 'missed none';
  return [
    `Adaptive: the trials came to ${decimal(passes, 1)} times the expected cost of one pass. Tasks got unequal attempts, so there is no mean.`,
    screened.length > 0 && `B was screened on ${counted(screened.length, 'task')} that always passed, and ${misses}.`,
    untried.length > 0 &&
      `Not tried, because other tasks were more likely to show a change for the same cost: ${listSome(untried, MOST_TASKS)}.`,
  ].filter((line) => line !== false);
}

export function reachText(detectable: number | null): string {
  return detectable === null
    ? 'so few trials could miss even the loss of every task'
    : `a loss of ${points(detectable)} points, spread over the split, would be found four times in five`;
}

function firstPairs({ tasks }: AdaptiveDesign): number {
  return sumBy(tasks, (task) => task.firstPairs);
}
