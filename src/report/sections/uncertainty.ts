import { percent, points } from '../../format.ts';
import type { Block } from '../document.ts';
import type { CellReport } from '../report-schema.ts';

const ERRORS = [
  ['seRuns', 'from run to run'],
  ['seFixedTasks', "on these same tasks (the leaderboard's ±)"],
  ['seOverTasks', 'on other tasks like these'],
] as const;

/**
 * Standard errors and pass@k. A standard error of 0.0 is left out: it means that the trials happened to agree,
 * not that the score is exact. So is pass@k when no task both passed and failed, since it then equals the mean.
 */
export function uncertaintyBlocks({ id, uncertainty, tasks }: CellReport): Block[] {
  const errors = ERRORS.flatMap(([key, label]) => {
    const size = points(uncertainty[key] ?? 0);
    return Number(size) > 0 ? `${size} points ${label}` : [];
  });
  if (errors.length === 0 || tasks.every((task) => task.trials === 0)) return [];
  const items = uncertainty.passK
    .filter(({ k, any, all }) => k > 1 && (k <= 3 || k === uncertainty.passK.length) && any !== all)
    .map(
      ({ k, any, all }) =>
        `In ${k} tries, ${percent(any)} of tasks pass at least once (pass@${k}) and ${percent(all)} every time (pass^${k}).`,
    );
  const summary: Block = { kind: 'text', text: `${id}: the standard error is ${errors.join('; ')}.` };
  return items.length > 0 ? [summary, { kind: 'list', items }] : [summary];
}
