import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { planSuite } from '../../src/commands/plan.ts';
import { mostLanes } from '../../src/model/lanes.ts';
import type { Request } from '../../src/model/request.ts';
import type { Slot } from '../../src/model/slot.ts';
import type { Synopsis } from '../../src/model/synopsis.ts';
import { loadSuite } from '../../src/suite/load.ts';

export interface Try {
  reward?: number;
  minutes?: number;
  usd?: number;
  exception?: [type: string, message: string];
  verifierTail?: string;
  synopsis?: Synopsis;
}

export interface Results {
  /** Keys of the suite, beside a dataset and one agent, `solver`. */
  suite: object;
  request?: Request;
  /** The slot's trials: the first is in wave 0, the next in wave 1, and so on. */
  tries: (slot: Slot) => Try[];
  dispatch?: string;
  startedAt?: string;
  commit?: string;
}

const MINUTE = 60_000;
const iso = (time: number): string => new Date(time).toISOString();

/** Plans a request, and writes what its shards would have left. Returns the jobs folder. */
export function writeResults(folder: string, results: Results): string {
  const { dispatch = '4242', startedAt = '2026-03-02T09:00:00Z', commit = 'c0ffee1234567' } = results;
  const jobs = join(folder, 'jobs');
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(jobs, path)), { recursive: true });
    writeFileSync(join(jobs, path), text);
  };
  const dataset = { name: 'acme/bench', ref: `sha256:${'5e'.repeat(32)}` };
  const agents = { solver: { harbor: 'nop', model: 'acme/small' } };
  write('../suite.yaml', stringify({ dataset, agents, splits: { catalog: { tasks: 'all' } }, ...results.suite }));
  const request = { agents: ['solver'], ...results.request };
  const plan = { ...planSuite(loadSuite(join(folder, 'suite.yaml')), request, {}), commit };
  write('flotilla-plan-0.json', JSON.stringify(plan));

  const shards = plan.shards.map(({ slots }) => slots.map((slot) => ({ slot, tries: results.tries(slot) })));
  let end = Date.parse(startedAt);
  let serial = 0;
  for (let wave = 0; shards.flat().some(({ tries }) => tries[wave]); wave += 1) {
    const start = end;
    for (const [shard, slots] of shards.entries()) {
      const due = slots.flatMap(({ slot, tries }) => (tries[wave] ? [{ slot, made: tries[wave] }] : []));
      if (due.length === 0) continue;
      const origin = { plan: plan.digest, launch: dispatch, dispatch, commit, wave, shard };
      const freeAt: number[] = Array(mostLanes(plan.protocol, plan.tasks)).fill(start + MINUTE);
      for (const { slot, made } of due) {
        const lane = freeAt.indexOf(Math.min(...freeAt));
        const [from, to] = [freeAt[lane], freeAt[lane] + (made.minutes ?? 10) * MINUTE];
        freeAt[lane] = to;
        const id = `job-${dispatch}-${++serial}`;
        const evidence = { agentLastWords: '', providerError: '', verifierTail: made.verifierTail ?? '' };
        const receipt = {
          schemaVersion: 1,
          id,
          origin,
          slot,
          lane,
          startedAt: iso(from),
          finishedAt: iso(to),
          evidence,
          synopsis: made.synopsis,
        };
        write(`${id}/flotilla.json`, JSON.stringify(receipt));
        write(`${id}/trial-${serial}/result.json`, JSON.stringify(harborResult(slot.task, made, from, to)));
      }
      end = Math.max(end, ...freeAt);
      const times = { startedAt: iso(start), finishedAt: iso(Math.max(...freeAt)) };
      const { harborVersion, environment } = plan.protocol;
      const record = { schemaVersion: 1, origin, ...times, harborVersion, environment };
      write(`flotilla-shard-${dispatch}-${wave}-${shard}.json`, JSON.stringify(record));
    }
  }
  return jobs;
}

/** The agent takes seven tenths of the time, and each other phase one. Without a reward the environment never started. */
function harborResult(task: string, { reward, usd, exception }: Try, from: number, to: number): object {
  const span = (first: number, last: number) => ({
    started_at: iso(from + ((to - from) * first) / 10),
    finished_at: iso(from + ((to - from) * last) / 10),
  });
  return {
    task_name: task,
    ...span(0, 10),
    environment_setup: span(0, 1),
    exception_info: exception && { exception_type: exception[0], exception_message: exception[1] },
    ...(reward !== undefined && {
      agent_setup: span(1, 2),
      agent_execution: span(2, 9),
      verifier: span(9, 10),
      agent_result: { n_input_tokens: 120_000, n_cache_tokens: 90_000, n_output_tokens: 4500, cost_usd: usd },
      verifier_result: { rewards: { reward } },
    }),
  };
}
