import picomatch from 'picomatch';
import { unique } from '../collections.ts';
import { suggest, UserError } from '../errors.ts';
import type { PlannedTask } from '../model/plan.ts';
import type { Request } from '../model/request.ts';
import { bareTaskId } from '../model/task-id.ts';
import type { Task } from '../suite/schema.ts';
import { findSplit, type Suite } from '../suite/suite.ts';

/** Harbor's limit for the environment and the verifier where a task states none. */
const DEFAULT_PHASE_SEC = 600;

/** The ids that a request asks for. A filter that matches nothing is an error; it is never ignored or read as "all". */
export function selectTasks(suite: Suite, request: Pick<Request, 'split' | 'tasks' | 'limit'>): string[] {
  const problems: string[] = [];
  // Tab completion adds a slash to a task's folder.
  const filters = request.tasks?.map((typed) => bareTaskId(typed.replace(/\/$/, '')));
  const filtered = filters?.flatMap((filter) => {
    if (suite.tasks.has(filter)) return [filter];
    const isMatch = picomatch(filter || ' ');
    const matches = [...suite.tasks.keys()].filter((id) => isMatch(id));
    if (matches.length === 0)
      problems.push(`"${filter}" is not in the catalog. ${suggest(filter, suite.tasks.keys())}`);
    return matches;
  });
  if (filtered?.length === 0 && problems.length === 0) problems.push('The list of tasks is empty. Name at least one.');
  if (problems.length > 0) throw new UserError(problems);
  return unique(filtered ?? findSplit(suite, request.split).tasks).slice(0, request.limit);
}

export function planTask(id: string, task: Task, floorMinutes: number): PlannedTask {
  return {
    id,
    // With nothing on record, half the task's own limit is the guess.
    minutes: task.minutes ?? (task.agent_sec === undefined ? floorMinutes : task.agent_sec / 120),
    agentSec: task.agent_sec ?? null,
    verifierSec: task.verifier_sec ?? DEFAULT_PHASE_SEC,
    buildSec: task.build_sec ?? DEFAULT_PHASE_SEC,
    cpus: task.cpus ?? 1,
    memoryMb: task.memory_mb ?? 2048,
    exclusive: task.exclusive ?? false,
  };
}
