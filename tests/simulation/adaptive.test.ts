import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decisions } from '../../scripts/bench/decisions.ts';
import { broken } from '../../scripts/simulation/invariants.ts';
import { DEATHS, EVERY_FAULT, tally } from '../../scripts/simulation/scenarios.ts';
import { runWorkflow } from '../../scripts/simulation/workflow.ts';
import { adaptivePlan } from '../../scripts/simulation/world.ts';
import { oneTo } from '../../src/collections.ts';
import { scratch, write } from '../support/project.ts';

const timeout = 600_000;

test.for([500, 290])('with $%s, an adaptive A/B under every fault keeps every invariant', { timeout }, async (usd) => {
  const sums = await tally({ plan: adaptivePlan(usd), faults: EVERY_FAULT }, 6);
  expect(sums.violations).toEqual([]);
  for (const seen of ['deaths', 'struck', 'duplicates']) expect(sums[seen]).toBeGreaterThan(0);
});

test('when 5% of jobs die, an adaptive A/B ends complete in one dispatch', { timeout }, async () => {
  const sums = await tally({ plan: adaptivePlan(290), faults: DEATHS }, 8);
  expect(sums).toMatchObject({ complete: 8, violations: [] });
  expect(sums.deaths).toBeGreaterThan(0);
});

test.for([
  ['a share over the budget', /budget/, (run) => Object.assign(run.jobs[0].shard, { budgetUsd: 1000 })],
  ['a trial past its share', /budget/, (run) => Object.assign(run.jobs.at(-1).shard, { budgetUsd: 0 })],
  ['a bent test', /adaptive/, (run) => Object.assign(run.comparison, { p: 0.987 })],
  ['a slot that was dropped', /adaptive/, (run) => run.ledger.cells[0].runs[0].slots.pop()],
] as const)('the invariants catch %s', { timeout }, async ([, invariant, tamper]) => {
  const run = await runWorkflow({ plan: adaptivePlan(290), faults: {} }, 1);
  expect([run.score.status, ...broken(run)]).toEqual(['complete']);
  tamper(run);
  expect(broken(run)).toContainEqual(expect.stringMatching(invariant));
});

test('on a made-up agent, adaptive trials find broken tasks that the flaky split cannot', { timeout }, () => {
  const rows = oneTo(24).flatMap((task) =>
    oneTo(5).map((run) => `bot,${run},t${task},${task},${Number(task % 3 > 0 || run > 2)},`),
  );
  const csv = write(join(scratch(), 'trials.csv'), ['agent,run,task,minutes,reward,exception', ...rows].join('\r\n'));
  const { adaptive, flaky } = decisions(csv, 12).figures;
  expect(adaptive.falseVerdicts).toBeLessThan(0.15);
  expect(adaptive.broken).toBeGreaterThan(0.75);
  expect(flaky.broken).toBeLessThan(0.5);
});
