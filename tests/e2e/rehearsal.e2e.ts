import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { startGitHub } from '../support/act.ts';
import { ROOT } from '../support/tools.ts';

test("CI's rehearsal loses one shard, refills it and checks the score", async (context) => {
  const github = await startGitHub(context);
  github.copyShipped();
  github.copy('evals/sample');
  const workflow = parse(readFileSync(join(ROOT, '.github/workflows/ci.yml'), 'utf8'));
  delete workflow.jobs.ci;
  github.write('.github/workflows/ci.yml', stringify(workflow));
  github.commit();

  const { failed, jobs, log, report } = await github.run('ci.yml', { event: 'push', fork: true });

  expect(failed, log).toBe(false);
  const lost = Object.keys(jobs).filter((path) => jobs[path].result === 'failure');
  expect(lost).toEqual([expect.stringMatching(/wave-0\/shard-\d$/)]);
  expect(report).toMatchObject({ status: 'complete', cells: [{ mean: 0.5 }] });
  expect(jobs['rehearsal-score'].result).toBe('success');
});
