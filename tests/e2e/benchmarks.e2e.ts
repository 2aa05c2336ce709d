// @engine docker
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { expectGrades, importNodeImage, KEY, startExaminee } from '../benchmark/examinee.ts';
import { jsonl, question, quiz, write } from '../benchmark/folders.ts';
import { startGitHub } from '../support/act.ts';
import { containers, readAll, runCli, scratchFolder, startCli } from '../support/bundled-cli.ts';
import { needHarbor, ROOT } from '../support/tools.ts';

beforeAll(importNodeImage);

async function setUp(context) {
  needHarbor(context);
  const folder = scratchFolder(context);
  cpSync(join(ROOT, 'evals/benchmarks'), join(folder, 'evals/benchmarks'), { recursive: true });
  const model = await startExaminee(context);
  return {
    folder,
    ...model,
    run: (...args) => runCli(folder, ['--model', 'm', '--n-concurrent', '3', '--benchmark', ...args], model.env),
    json: async (...args) => JSON.parse((await startCli(folder, [...args, '--json'])).stdout),
    gradings: () => readAll(folder, 'jobs/**/grading.json'),
  };
}

test('a released question set is graded, and its file task has its three folders and no key', async (context) => {
  const { folder, requests, run, json, gradings } = await setUp(context);
  const { digest } = await json('benchmark', 'release', 'evals/benchmarks/office-basics');
  const { report, exitCode, stderr } = await run('office-basics@1.0.0', '--limit', '3', '--effort', 'low');

  expect(exitCode, stderr).toBe(0);
  expectGrades('office-basics', report, gradings());
  expect(report.cells[0].protocol.dataset).toContain(digest);
  expect(report.cells[0].tokens).toEqual({ input: 4000, cached: 800, output: 200 });
  expect(requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(requests[0].body).toMatchObject({ model: 'm', reasoning_effort: 'low', messages: [{ role: 'system' }, {}] });
  const shell = requests.flatMap(({ body }) => body.messages).find(({ role }) => role === 'tool').content;
  expect(shell).toMatch(/Read-only file system\n\/workspace\n.*\{"sales": 165\}$/s);
  expect(shell + readAll(folder, 'jobs/**').join()).not.toContain(KEY);
});

test('a right call, an invalid argument and a tool not on offer each get their grade and evidence', async (context) => {
  const { requests, run, gradings } = await setUp(context);
  const { report, exitCode, stderr } = await run('order-desk');

  expect(exitCode, stderr).toBe(0);
  expectGrades('order-desk', report, gradings());
  const { body } = requests.findLast((request) => request.body.messages[1].content.includes('order 7'));
  expect(body.tools.map((tool) => tool.function.name)).toEqual(['get_order']);
  expect(body.messages.at(-1).content).toContain('There is no tool');
  expect(await containers()).toEqual([]);
});

const IMAGE = 'data:image/png;base64,aGk=';
const OUTSIDE_QUIZ = quiz(
  [
    question(1, { task_question: 'The parcel?', ground_truth: 'tuesday', attachments: IMAGE }),
    question(2, { task_question: 'The invoice?', ground_truth: '1260.5' }),
  ],
  `scoring: 'external', rubric: 'Mind the decimals.'`,
);
const MODEL_GRADED = {
  status: 'complete',
  cells: [
    {
      mean: 0.5,
      tokens: { input: 2000 },
      graderCost: { input: 6000, usd: expect.any(Number) },
      protocol: { grader: { model: 'gpt-4o', rubric: expect.stringMatching(/^own /) } },
    },
  ],
};

test('collected answers end in a complete report, graded by an import or by a model', async (context) => {
  const { folder, requests, env, run, json } = await setUp(context);
  write(join(folder, 'evals/benchmarks/quiz'), OUTSIDE_QUIZ);

  const { report, stderr } = await run('quiz');
  expect(report.cells[0], stderr).toMatchObject({ mean: null, runs: [{ counts: { pending: 2, fail: 0, error: 0 } }] });
  expect(requests.map(({ body }) => body.messages[0].content[1]?.image_url?.url)).toContain(IMAGE);

  await json('benchmark', 'export', 'jobs', '--out', 'answers.jsonl');
  const answers = readFileSync(join(folder, 'answers.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  write(folder, {
    'grades.jsonl': jsonl(answers.map((row) => ({ ...row, score: row.answer.includes(row.ground_truth) }))),
  });
  expect(await json('benchmark', 'import', 'jobs', '--grades', 'grades.jsonl')).toMatchObject({
    graded: 2,
    pending: 0,
  });
  expect(await json('merge', 'jobs')).toMatchObject({
    status: 'complete',
    cells: [{ mean: 0.5, runs: [{ counts: { pass: 1, fail: 1, pending: 0 } }] }],
  });

  const graded = await startCli(folder, ['benchmark', 'grade', 'jobs', '--model', 'gpt-4o', '--all'], env);
  expect(graded.exitCode, graded.stderr).toBe(0);
  expect(graded.stderr).toMatch(/Expected cost of 2 answers: about \$0\.00\d/);
  expect(requests.at(-1).body.messages[0].content).toContain('Mind the decimals.');
  expect(await json('merge', 'jobs')).toMatchObject(MODEL_GRADED);
});

async function setUpWorkflows(context) {
  const github = await startGitHub(context);
  const model = await startExaminee(context);
  // The jobs have a home folder of their own, where Docker looks for Compose.
  symlinkSync(process.env.DOCKER_CONFIG, join(github.home, '.docker'));
  github.copyShipped();
  for (const path of ['suite.yaml', 'evals/benchmarks']) github.copy(path);
  write(join(github.repository, 'evals/benchmarks/quiz'), OUTSIDE_QUIZ);
  github.commit();
  return { github, model };
}

test("a workflow's merge job has a model grade the answers", async (context) => {
  const { github, model } = await setUpWorkflows(context);
  const inputs = { benchmark: 'quiz', model: 'm', grader: 'gpt-4o' };
  const run = await github.run('evals-weekly.yml', { inputs, secrets: model.env });

  expect(run.jobs, run.log).toMatchObject({ 'eval/merge': { result: 'success' } });
  expect(run.report).toMatchObject(MODEL_GRADED);
  expect(Object.keys(await run.files(/-merged-/))).toContainEqual(expect.stringContaining('flotilla-grades-'));
});

test.for(['office-basics', 'order-desk'])('a release of %s runs in two shards of a workflow', async (id, context) => {
  const { github, model } = await setUpWorkflows(context);
  await startCli(github.repository, ['benchmark', 'release', `evals/benchmarks/${id}`]);
  github.commit();

  const inputs = { benchmark: `${id}@1.0.0`, limit: '3', model: 'm', shards: '2' };
  const run = await github.run('evals-weekly.yml', { inputs, secrets: model.env });

  expect(run.jobs, run.log).toMatchObject({
    'wave-0/shard-0': { result: 'success' },
    'wave-0/shard-1': { result: 'success' },
    'eval/merge': { result: 'success' },
  });
  const gradings = Object.entries(await run.files(/-merged-/)).filter(([path]) => path.endsWith('/grading.json'));
  expectGrades(
    id,
    run.report,
    gradings.map(([, bytes]) => String(bytes)),
  );
});
