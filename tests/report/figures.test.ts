import { expect, test } from 'vitest';
import { costing, launch, merge, planOn, writeRuns } from '../support/experiments.ts';

const textOf = (outcomes, factsOf?) => merge(writeRuns(outcomes, factsOf)).text;
const header = (text) => /^Cell .*/m.exec(text)[0].split(/ {2,}/);

test.each([
  ['passes everything', { a: '111', b: '111' }],
  ['passes nothing', { a: '000', b: '000' }],
])('an agent that %s gets no standard error, pass@k, strata or table of runs', (_, outcomes) => {
  const text = textOf(outcomes);
  expect(text).not.toMatch(/standard error|pass@|coin tosses|^Runs$|–/m);
  expect(header(text)).toEqual(['Cell', 'Mean', '95% interval', 'Passed', 'Runs']);
});

test('of several standard errors, only those of 0.0 are left out', () => {
  const text = textOf({ a: '11', b: '00' });
  expect(text).toContain('the standard error is 50.0 points on other tasks like these.');
  expect(text).not.toContain('pass@');
});

test('runs that differ and cost money get every figure, with the failed tasks before the statistics', () => {
  const text = textOf({ a: '111', b: '010' }, () => costing(1));
  expect(header(text)).toEqual(['Cell', 'Mean', '95% interval', 'SD', 'Passed', 'Runs', 'Cost', 'Per solved']);
  expect(text).toMatch(/Why tasks failed.*coin tosses.*from run to run.*pass@2.*\nRuns\n.*\$2\.00 a run/s);
});

test('arms that tie on every task get no sign test and no interval of no width', () => {
  const { folder } = launch(planOn(['a', 'b', 'c'], { armB: ['X=1'] }), () => ({ reward: 1 }));
  const { text } = merge([folder]);
  expect(text).toContain('A and B tied on every task.');
  expect(text).not.toMatch(/sign test|bootstrap|Unmeasured|Per solved|neither/);
});

test.each([
  ['abcde', 'B did better on 5 tasks and A on 0.'],
  ['abcdef', 'B did better on 6 tasks and A on 0: sign test p = 0.0313.'],
])('the sign test is shown only when it could be significant: tasks %s', (tasks, line) => {
  const { folder } = launch(planOn([...tasks], { armB: ['X=1'] }), ({ cell }) => ({
    reward: Number(cell.endsWith('+b')),
  }));
  expect(merge([folder]).text).toContain(line);
});
