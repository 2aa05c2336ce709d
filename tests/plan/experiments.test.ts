import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordsOf } from '../../src/history/records.ts';
import { launch, merge, taskIds } from '../support/experiments.ts';
import { planOf, scratch, write } from '../support/project.ts';

const spec = (name) => ({ spec: write(join(scratch(), `${name}.yaml`), name) });
const SUITE = {
  tasks: Object.fromEntries(taskIds(40).map((id, n) => [id, { agent_sec: 1800, minutes: 3 + (n % 17) }])),
  agents: { bot: { harbor: 'bot', model: 'm', accepts_harness: true } },
  harnesses: { base: spec('base'), a: spec('a'), b: spec('b') },
};

test.each([
  [{ armB: ['X=1'] }, [['bot@m+a', 'bot@m+b']]],
  [{ armB: ['model=n'] }, [['bot@m+a', 'bot@n+b']]],
  [{ harnesses: ['base', 'b'] }, [['bot@m+base', 'bot@m+b']]],
  [{ harnesses: ['b', 'a'] }, [['bot@m+b', 'bot@m+a']]],
  [
    { harnesses: ['base', 'a', 'b'] },
    [
      ['bot@m+base', 'bot@m+a'],
      ['bot@m+base', 'bot@m+b'],
    ],
  ],
  [{ models: ['m', 'n'] }, []],
])('the plan and the report of %o compare %j', (request, pairs) => {
  const plan = planOf(SUITE, { ...request, limit: 2 });
  expect(plan.experiments.map(({ a, b }) => [a, b])).toEqual(pairs);
  expect(plan.comparisons).toMatchObject(plan.experiments);
  const { report } = merge([launch(plan, () => ({ reward: 1 })).folder]);
  expect(report.comparisons.map(({ a, b }) => [a.label, b.label])).toEqual(pairs);
});

test.each([{ armB: ['X=1'] }, { armB: ['model=n'] }, { harnesses: ['base', 'b'] }])(
  'both arms of every task share a shard under %o',
  (request) => {
    const { shards } = planOf(SUITE, { ...request, shards: 3 });
    expect(shards).toHaveLength(6);
    for (const { slots } of shards) expect(new Set(slots.map((slot) => slot.task)).size).toBe(slots.length / 2);
  },
);

test('a harness that is named like an arm has records of its own', () => {
  const cell = (arm, harness) => ({ id: `${arm} ${harness}`, agent: 'bot', model: 'm', effort: null, arm, harness });
  const cells = [cell(null), cell('b'), cell('a', 'a'), cell('b', 'b'), cell('base')];
  const history = { records: cells.map((each) => ({ cell: each, date: '2026-01-01' })) };
  const baselinesOf = (each) => recordsOf(history, each).map((record) => cells.indexOf(record.cell));
  expect([...cells, cell('a'), cell('base', 'base')].map(baselinesOf)).toEqual([[0], [0], [2], [3], [4], [0], [4]]);
});
