import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oneTo, unique } from '../../src/collections.ts';
import { mergeFolders } from '../../src/commands/merge.ts';
import { collect } from '../../src/merge/collect.ts';
import { PASSES_WITH_OUTPUT, slimmer } from '../../src/merge/slim.ts';
import type { Trial } from '../../src/model/trial.ts';
import { planOf, scratch, write } from '../support/project.ts';
import { harborResult, writeShard } from '../support/results.ts';

const merge = (...folders: string[]) => mergeFolders({ folders }).report;

test.for(['', '\0\0\0'])('a result of %j in a renamed folder leaves a slot open', (remains) => {
  const folder = scratch();
  write(join(folder, 'trials/pass_a/result.json'), harborResult('a', { reward: 1 }));
  write(join(folder, 'trials/pass_b/result.json'), remains);
  const { status, cells, warnings } = merge(folder);
  expect([status, cells[0].runs[0].denominator]).toEqual(['incomplete', 2]);
  expect(warnings.join()).toMatch(/pass_b.result.json: the result is damaged/);
});

test('an empty result with no trial beside it is only named', () => {
  const folder = scratch();
  write(join(folder, 'trials/a/result.json'), harborResult('a', { reward: 1 }));
  write(join(folder, 'notes/result.json'), '');
  const { status, warnings } = merge(folder);
  expect([status, warnings]).toEqual(['complete', [expect.stringMatching(/notes.result.json: .* left out/)]]);
});

test("a damaged receipt leaves its slot open, even as a shard's only trial", () => {
  const plan = planOf();
  const first = writeShard(scratch(), plan, [['a', { reward: 1 }]]);
  const second = writeShard(scratch(), plan, [['b', { reward: 1 }]], { shard: 1 });
  const job = readdirSync(second).find((name) => statSync(join(second, name)).isDirectory());
  write(join(second, job, 'flotilla.json'), '{');
  expect(merge(first, second)).toMatchObject({ status: 'incomplete', cells: [{ unmeasured: [{ task: 'b' }] }] });
});

test("a trial that passed keeps the end of its verifier's output", () => {
  const receipt = { evidence: { agentLastWords: 'done', providerError: '', verifierTail: 'the end', peakContext: 9 } };
  const folder = writeShard(scratch(), planOf(), [
    ['a', { reward: 1, receipt }],
    ['b', { reward: 0, receipt }],
  ]);
  const evidence = Object.fromEntries(collect([folder]).sources[0].trials.map((trial) => [trial.task, trial.evidence]));
  const kept = { verifierTail: 'the end', peakContext: 9 };
  expect(evidence).toMatchObject({ a: kept, b: kept });
});

test('past the size of a page, only failures keep the output of their verifiers', () => {
  const slim = slimmer();
  const tailOf = (reward: number) =>
    slim({ task: 'a', job: 'j', reward, evidence: { verifierTail: 'the end' } } as Trial).evidence?.verifierTail;
  expect(unique(oneTo(PASSES_WITH_OUTPUT).map(() => tailOf(1)))).toEqual(['the end']);
  expect([tailOf(1), tailOf(0)]).toEqual(['', 'the end']);
});
