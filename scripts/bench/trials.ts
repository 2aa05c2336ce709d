import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { planSuite } from '../../src/commands/plan.ts';
import { writeJson } from '../../src/files.ts';
import { shortDigest } from '../../src/format.ts';
import { RESULT_FILE } from '../../src/harbor/folders.ts';
import { collect } from '../../src/merge/collect.ts';
import { RECEIPT_FILE, type Receipt } from '../../src/model/receipt.ts';
import type { Slot } from '../../src/model/slot.ts';
import { jobName } from '../../src/run/trial.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { writeLargeSuite } from './commands.ts';
import { runSample } from './start-up.ts';

/** The results to write. Every fourth task fails. */
export interface Shape {
  tasks: number;
  agents: number;
  runs: number;
}

export const trialsOf = ({ tasks, agents, runs }: Shape): number => tasks * agents * runs;
export const passRateOf = ({ tasks }: Shape): number => (tasks - Math.floor(tasks / 4)) / tasks;

/** What the real Harbor wrote for one trial, with the tokens and the logs' ends of a real agent added. */
export interface Template {
  result: { config: object; agent_info: object };
  receipt: Receipt;
}

export async function makeTemplate(scratch: string): Promise<Template> {
  const jobsDir = join(scratch, 'template');
  await runSample(jobsDir, '--split', 'oracle-canary');
  const [trial] = collect([jobsDir]).sources.flatMap((source) => source.trials);
  assert(trial?.receipt);
  const agent_result = { n_input_tokens: 381_705, n_cache_tokens: 174_592, n_output_tokens: 8712, cost_usd: 0.25 };
  const evidence = {
    agentLastWords: 'The work is done, and the tests pass.\n'.repeat(6),
    providerError: '',
    verifierTail: 'PASSED ../tests/test_outputs.py::test_the_answer_is_right  \n'.repeat(20),
  };
  return {
    result: { ...JSON.parse(readFileSync(join(trial.folder, RESULT_FILE), 'utf8')), agent_result },
    receipt: { ...trial.receipt, evidence },
  };
}

/** Writes the results of a plan as its shards upload them: a receipt and a result for each trial. */
export function writeShards(folder: string, shape: Shape, template: Template): string {
  const plan = largePlan(folder, shape);
  writeJson(join(folder, `flotilla-plan-${shortDigest(plan.digest)}.json`), plan);
  const cells = new Map(plan.cells.map((cell) => [cell.id, cell]));
  for (const { index, slots } of plan.shards) {
    const origin = { ...template.receipt.origin, plan: plan.digest, shard: index };
    for (const slot of slots) {
      const id = jobName(slot, cells.get(slot.cell) ?? assert.fail());
      writeResult(join(folder, id), slot, template);
      writeFileSync(join(folder, id, RECEIPT_FILE), JSON.stringify({ ...template.receipt, id, origin, slot }, null, 2));
    }
  }
  return folder;
}

/** Writes the same results as Harbor alone leaves them, without logs, in a job for each agent and run. */
export function writeJobs(folder: string, shape: Shape, template: Template): string {
  for (const slot of largePlan(folder, shape).shards.flatMap((shard) => shard.slots)) {
    writeResult(join(folder, `${slot.cell}-${slot.run}`), slot, template);
  }
  return folder;
}

function largePlan(folder: string, shape: Shape) {
  return planSuite(loadSuite(writeLargeSuite(folder, shape)), { runs: shape.runs }, {});
}

function writeResult(job: string, { cell, task }: Slot, { result }: Template): void {
  const id = randomUUID();
  const name = `${task}__${id.slice(0, 7)}`;
  const own = {
    id,
    task_name: task,
    trial_name: name,
    config: { ...result.config, job_id: createHash('md5').update(job).digest('hex') },
    agent_info: { ...result.agent_info, name: cell },
    verifier_result: { rewards: { reward: Number(Number(task.split('-').at(-1)) % 4 !== 0) } },
  };
  mkdirSync(join(job, name), { recursive: true });
  writeFileSync(join(job, name, RESULT_FILE), JSON.stringify({ ...result, ...own }, null, 4));
}
