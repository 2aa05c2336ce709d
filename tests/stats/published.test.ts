import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { sumBy } from '../../src/collections.ts';
import { compare } from '../../src/commands/compare.ts';
import { stratify } from '../../src/commands/stratify.ts';
import { detectableEffect } from '../../src/stats/power.ts';
import { signTest } from '../../src/stats/significance.ts';
import { trialVariance } from '../../src/stats/tally.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { merge, taskIds, writeJob, writeRuns } from '../support/experiments.ts';
import { scratch, write, writeSuite } from '../support/project.ts';
import { needShared, ROOT } from '../support/tools.ts';

/** 89 tasks whose totals by run and by task are those of Steerable's score of record. */
function sixRuns(): Record<string, string> {
  const left = [70, 71, 77, 71, 71, 71];
  const totals = [7, 3, 4, 1, 8, 11, 55].flatMap((tasks, passes) => Array(tasks).fill(passes)).reverse();
  const marksOf = (passes) => {
    const runs = [...left.keys()].sort((a, b) => left[b] - left[a]).slice(0, passes);
    for (const run of runs) left[run]--;
    return left.map((_, run) => Number(runs.includes(run))).join('');
  };
  return Object.fromEntries(taskIds(89).map((id, index) => [id, marksOf(totals[index])]));
}

function runsOf(...runs: [passes: number, measured: number][]): string[] {
  const mark = (index, [passes, measured]) => (index < passes ? '1' : index < measured ? '0' : '-');
  return writeRuns(
    Object.fromEntries(taskIds(89).map((id, index) => [id, runs.map((run) => mark(index, run)).join('')])),
  );
}

const sharedRows = (context, file) => parseCsv(readFileSync(needShared(context, 'data/steerable', file)), { from: 2 });
const sharedRuns = (context) =>
  Object.fromEntries(sharedRows(context, 'six-runs.csv').map(([task, ...runs]) => [task, runs.join('')]));
const near = (value, digits) => expect.closeTo(value, digits);

describe("Steerable's published figures", () => {
  test('six runs at $10.50 give the mean, SD, cost, standard errors, pass@k and detectable gaps', () => {
    const { report, text } = merge(writeRuns(sixRuns()), { costs: [{ usd: 63 }] });
    const [cell] = report.cells;
    expect(cell.runs.map((run) => run.passes)).toEqual([70, 71, 77, 71, 71, 71]);
    expect(cell).toMatchObject({
      mean: near(0.8071, 4),
      sd: near(0.0288, 4),
      cost: { usdPerRun: 10.5, usdPerSolved: near(0.146, 3) },
      uncertainty: { seRuns: near(0.01175, 5), seOverTasks: near(0.03389, 5) },
    });
    expect(cell.uncertainty.passK.slice(1, 3)).toEqual([
      { k: 2, any: near(0.87266, 5), all: near(0.74157, 5) },
      { k: 3, any: near(0.89494, 5), all: near(0.69831, 5) },
    ]);
    const variance = sumBy(cell.tasks, trialVariance) / 89;
    const gap = (runs) => detectableEffect(Array(89).fill({ variance, aTrials: runs, bTrials: runs }), 0.05);
    expect([1, 3, 6].map(gap)).toEqual([near(0.108, 3), near(0.062, 3), near(0.044, 3)]);
    expect(text).toMatch(/80\.7% +77\.7% to 83\.7% +2\.9% .* \$0\.146/);
    expect(text).toContain('55 green, 27 flaky and 7 red. Expected passes in a run: 71.83 of 89.');
  });

  test('by task they give the strata, the bands, and smoke picks of 7, 4 and 1', () => {
    const suite = writeSuite({ tasks: Object.fromEntries(taskIds(89).map((id) => [id, {}])) });
    const { green, flaky, red, bands, expectedPasses, smoke } = stratify({
      folders: writeRuns(sixRuns()),
      suite,
      smoke: 12,
    });
    expect([green, flaky, red].map((ids) => ids.length)).toEqual([55, 27, 7]);
    expect(bands.map(({ passes, trials, tasks }) => `${passes}/${trials}: ${tasks.length}`).join(', ')).toBe(
      '1/6: 3, 2/6: 4, 3/6: 1, 4/6: 8, 5/6: 11',
    );
    expect(expectedPasses).toBeCloseTo(71.83, 2);
    expect([green, flaky, red].map((ids) => smoke.filter((id) => ids.includes(id)).length)).toEqual([7, 4, 1]);
  });

  test('the smoke rule gives exactly cheap-12', (context) => {
    const theirs = loadSuite(needShared(context, 'data/steerable/suite.yaml'));
    const { smoke } = stratify({ folders: writeRuns(sharedRuns(context)), suite: join(ROOT, 'suite.yaml'), smoke: 12 });
    expect(smoke).toEqual(theirs.splits.get('cheap-12').tasks);
  });

  test.for([
    ['ours', () => join(ROOT, 'suite.yaml')],
    ['theirs', (context) => needShared(context, 'data/steerable/suite.yaml')],
  ])('rebuilding from the six runs changes only failed-prev in %s', ([, find], context) => {
    const text = readFileSync(find(context), 'utf8');
    const suite = write(join(scratch(), 'suite.yaml'), text);
    const folders = writeRuns(sharedRuns(context), () => ({ extra: { finished_at: null } }));
    const { rebuilt } = stratify({ folders, suite, write: true });
    const changed = rebuilt.splits.filter(({ added, removed }) => added.length + removed.length > 0);
    expect(rebuilt.splits.map(({ name }) => name)).toEqual(expect.arrayContaining(['flaky', 'loss-34']));
    expect(changed.map(({ name, tasks }) => [name, tasks.length])).toEqual([['failed-prev', 89 - 71]]);
    expect(loadSuite(suite).splits.get('failed-prev').tasks.toSorted()).toEqual(changed[0].tasks.toSorted());
  });

  test('runs of 73, 70, 73 and 69 have a mean of 0.8006', () => {
    expect(merge(runsOf([73, 89], [70, 89], [73, 89], [69, 89])).report.cells[0].mean).toBeCloseTo(0.8006, 4);
  });

  test('runs of 67/89, 61/86 and 65/88 have a mean of 0.7336 and an SD of 0.0222 without their gaps', () => {
    const { report } = merge(runsOf([67, 89], [61, 86], [65, 88]), { policy: 'exclude' });
    expect(report.cells[0]).toMatchObject({ mean: near(0.7336, 4), sd: near(0.0222, 4) });
  });

  test.each([
    [4, 6, '0.7539'],
    [3, 7, '0.3438'],
    [2, 11, '0.0225'],
    [3, 6, '0.5078'],
    [5, 9, '0.4240'],
  ])('the sign test on %i:%i gives %s', (a, b, p) => {
    expect(Math.abs(signTest(a, b) - Number(p))).toBeLessThan(0.000051);
  });

  test('the verify-gate experiment shows no separation', (context) => {
    const rows = sharedRows(context, 'ab-verify-gate.csv');
    const arm = (at) => writeJob(Object.fromEntries(rows.map((row) => [row[0], row.slice(at, at + 2).map(Number)])));
    const compared = compare({ a: arm(1), b: arm(3) });
    expect(compared).toMatchObject({ paired: 20, bBetter: 6, aBetter: 4, ties: 10, verdict: 'none' });
    expect(compared).toMatchObject({ signTestP: near(0.7539, 4), meanDelta: near(0.0667, 4) });
    expect(Math.abs(compared.ci95[0] + 0.05)).toBeLessThan(0.01);
    expect(Math.abs(compared.ci95[1] - 0.19)).toBeLessThan(0.01);
  });
});
