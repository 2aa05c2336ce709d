import { join } from 'node:path';
import { planRequest } from '../../src/commands/plan.ts';
import { writeJson } from '../../src/files.ts';
import { folderWith, question, quiz } from './folders.ts';

export const at = (minute) => `2026-01-01T00:0${minute}:00.000Z`;
export const failure = (type, minute) => ({ exception_info: { exception_type: type, occurred_at: at(minute) } });

/** A jobs folder with one trial for each slot; `results` changes Harbor's result for a task, and `gradings` its grading.json. */
export async function jobsOf(results, { scoring = 'external', runs = 1, gradings = {} } = {}) {
  const benchmark = folderWith(
    quiz(
      Object.keys(results).map((id) => question(id)),
      `scoring: '${scoring}'`,
    ),
  );
  const plan = await planRequest({ benchmark, agents: ['nop'], suite: 'evals/sample/suite.yaml', runs }, {});
  const jobs = folderWith();
  writeJson(join(jobs, 'flotilla-plan-a.json'), plan);
  for (const slot of plan.shards.flatMap((shard) => shard.slots)) {
    const { task } = slot;
    const id = `${task}-${slot.run}`;
    const origin = { plan: plan.digest, launch: 'l', dispatch: 'l', commit: null, wave: 0, shard: 0 };
    const receipt = { schemaVersion: 1, id, origin, slot, lane: 0, startedAt: at(0), finishedAt: at(4) };
    writeJson(join(jobs, id, 'flotilla.json'), receipt);
    writeJson(join(jobs, id, 'trial/result.json'), {
      task_name: task,
      agent_execution: { started_at: at(0), finished_at: at(1) },
      verifier: { started_at: at(2), finished_at: at(3) },
      verifier_result: { rewards: {} },
      ...results[task],
    });
    const grading = { schemaVersion: 1, task, prompt: '?', groundTruth: 'yes', answer: task, trace: [], checks: [] };
    writeJson(join(jobs, id, 'trial/verifier/grading.json'), { ...grading, score: null, ...gradings[task] });
  }
  return jobs;
}
