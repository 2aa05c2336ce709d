import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergeFolders } from '../../src/commands/merge.ts';
import { exportAnswers, importGrades } from '../../src/commands/outside-scoring.ts';
import { withGrades } from '../../src/merge/grades.ts';
import { folderWith, jsonl, write } from './folders.ts';
import { at, failure, jobsOf } from './jobs.ts';

const grade = (jobs, rows) => importGrades([jobs], join(folderWith({ grades: jsonl(rows) }), 'grades'));
const slotsIn = (jobs) => mergeFolders({ folders: [jobs] }).ledger.cells[0].runs[0].slots;
const outcomesIn = (jobs) => slotsIn(jobs).map((slot) => slot.outcome);
const cellIn = (jobs) => mergeFolders({ folders: [jobs] }).report.cells[0];

test('the score stays null until the last answer is graded, and export gives only those that wait', async () => {
  const jobs = await jobsOf({ a: {}, b: {} });
  const { answers } = exportAnswers([jobs], false);
  expect(answers).toMatchObject(
    ['a', 'b'].map((id) => ({ task_id: id, answer: id, ground_truth: 'yes', score: null })),
  );

  expect(grade(jobs, [{ ...answers[0], score: true }, answers[1]])).toMatchObject({ graded: 1, pending: 1 });
  expect(cellIn(jobs).mean).toBeNull();
  expect(exportAnswers([jobs], false).answers).toEqual([answers[1]]);

  expect(grade(jobs, [{ task_id: 'b', score: 0.5 }])).toMatchObject({ graded: 1, pending: 0 });
  expect(cellIn(jobs)).toMatchObject({ mean: 0.5, meanReward: 0.75 });
  expect(exportAnswers([jobs], true).answers.map((answer) => answer.score)).toEqual([1, 0.5]);
  expect(grade(jobs, [{ task_id: 'b', score: 0.5 }])).toMatchObject({ file: null, graded: 0 });
});

test("of a workflow's artifacts, the export gives each answer once, with the files that only the logs hold", async () => {
  const jobs = await jobsOf({ a: {} });
  const download = folderWith();
  for (const kind of ['results-w0-s0', 'logs-w0-s0', 'merged'])
    cpSync(jobs, join(download, `flotilla-eval-${kind}-a1`), { recursive: true });
  const outputs = write(join(download, 'flotilla-eval-logs-w0-s0-a1/a-1/trial/artifacts/outputs'), { 'a.md': 'Hi' });
  expect(exportAnswers([download], false).answers).toMatchObject([{ task_id: 'a', outputs }]);
});

test("a timed-out agent's answer waits for its grade too, and an outage is still unmeasured", async () => {
  const timedOut = failure('AgentTimeoutError', 1);
  const jobs = await jobsOf({ a: timedOut, b: timedOut, c: failure('ApiOverloadedError', 1) });
  expect(outcomesIn(jobs)).toEqual(['pending', 'pending', 'infra']);
  grade(jobs, [
    { task_id: 'a', score: 1 },
    { task_id: 'b', score: 0 },
  ]);
  expect(outcomesIn(jobs)).toEqual(['pass', 'timeout', 'infra']);
});

test.each([
  [{ trial: 'x', score: 1 }, /no answer was collected for "x"/],
  [{ task_id: 'a', score: 1 }, /"a" has several answers/],
  [{ trial: 'a-2', task_id: 'b', score: 1 }, /answers "a", not "b"/],
  [{ trial: 'a-1', score: 0 }, /already graded at .*grades:1/],
  [{ trial: 'a-2', score: 7 }, /score: expected a number from 0 to 1/],
  [{ trial: 'a-2', score: 'no' }, /score: expected true, false/],
  [{ trial: 'a-2', grade: 1 }, /score: expected true, false/],
  [{ score: 1 }, /neither trial nor task_id/],
])('the grade %j is refused with its line, and none is stored', async (row, problem) => {
  const jobs = await jobsOf({ a: {} }, { runs: 2 });
  const before = readdirSync(jobs);
  expect(() => grade(jobs, [{ trial: 'a-1', score: 1 }, row])).toThrow(RegExp(`grades:2: .*${problem.source}`));
  expect(readdirSync(jobs)).toEqual(before);
});

test("the latest import wins in any order of reading, and never over a verifier's reward", () => {
  const imports = [1, 0].map((score, index) => ({
    importedAt: at(index),
    grades: ['a', 'b'].map((trial) => ({ trial, score })),
  }));
  const trials = [
    { id: 'a', reward: null },
    { id: 'b', reward: 1 },
  ];
  for (const order of [imports, imports.toReversed()]) {
    expect(withGrades(trials, order).map((trial) => trial.reward)).toEqual([0, 1]);
  }
});

test("a crash of the benchmark's own code is unmeasured, with its cause, and nothing to export", async () => {
  const results = {
    a: failure('RewardFileNotFoundError', 3),
    b: failure('VerifierTimeoutError', 3),
    c: { ...failure('ToolServerError', 1), verifier: null },
  };
  const jobs = await jobsOf(results, { scoring: 'verifier' });
  expect(slotsIn(jobs)).toMatchObject(
    ['evaluator', 'evaluator', 'tool server'].map((cause) => ({ outcome: 'infra', cause })),
  );
  expect(() => exportAnswers([jobs], true)).toThrow(/no answer was collected here/);
});
