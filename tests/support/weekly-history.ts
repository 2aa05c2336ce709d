import { recordFolders } from '../../src/commands/record.ts';
import { costing, emptyHistory, launch, planOn } from './experiments.ts';

/** A history with a record a week of the tasks a, b and c. `passed` names those that passed; week N costs $N a trial. */
export function weeklyHistory(...weeks: { passed: string; request?: object; without?: string[] }[]): string {
  const history = emptyHistory();
  for (const [week, { passed, request, without }] of weeks.entries()) {
    const play = ({ task }) => ({
      reward: Number(passed.includes(task)),
      minute: week * 7 * 24 * 60,
      ...costing(week + 1),
    });
    const { folder } = launch(planOn(['a', 'b', 'c'], request), play, {
      waves: 1,
      launch: `L${week}`,
      commit: `c${week}`,
    });
    recordFolders({ folders: [folder], history, without, protocol: {} });
  }
  return history;
}
