import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { NODE_IMAGE } from '../../src/benchmark/containers.ts';
import { startModelServer } from '../support/model-server.ts';
import { ROOT } from '../support/tools.ts';

export const KEY = 'sk-examinee-0123456789';

const call = (name, args) => ({ content: '', toolCalls: [{ name, arguments: JSON.stringify(args) }] });
const TOTALS = `awk -F, 'NR > 1 { t[$1] += $3 } END { printf "{\\"sales\\": %d}", t["sales"] }' /inputs/expenses.csv`;

/** The model's replies, turn by turn, by words of the question. */
const SCRIPTS = {
  parcel: [{ content: 'Friday, Monday, Tuesday.\nAnswer: tuesday' }],
  invoice: [{ content: 'Answer: 1215' }],
  expenses: [
    call('shell', { command: `touch /inputs/note; pwd; env; ${TOTALS} | tee /outputs/totals.json` }),
    { content: 'Done.' },
  ],
  'order 1001': [call('get_order', { order: 1001 }), { content: 'It has shipped.' }],
  'order 1002': [call('cancel_order', { order: '1002' }), { content: 'You get 25 euros.' }],
  'order 7': [call('cancel_order', { order: 7 }), { content: 'Not found' }],
};

/** What a careful grader says of the request's data. */
export function gradeCarefully({ body }) {
  const { ground_truth: truth, reply } = JSON.parse(body.messages[1].content);
  const isRight = reply.replace('\\frac{1}{2}', '0.5').includes(truth);
  return { content: `I compared them.\nVerdict: ${isRight ? 'correct' : 'incorrect'}` };
}

/** A scripted model that gets some of the examples right. Under any name but "m", it is a grader. */
export async function startExaminee(context) {
  const server = await startModelServer((request) => {
    const { model, messages } = request.body;
    if (model !== 'm') return gradeCarefully(request);
    const question = JSON.stringify(messages.find(({ role }) => role === 'user').content);
    const [, replies] = Object.entries(SCRIPTS).find(([words]) => question.includes(words));
    return replies[messages.filter(({ role }) => role === 'assistant').length];
  });
  context.onTestFinished(() => server.close());
  return { requests: server.requests, env: { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: server.url } };
}

export async function importNodeImage() {
  await execa(join(ROOT, 'scripts/local-image'), [NODE_IMAGE, 'node']);
}

const GRADINGS = {
  'office-basics': {
    weekday: { score: 1, checks: [{ name: 'exact', evidence: { read: 'tuesday' } }] },
    'net-price': { score: 0, checks: [{ name: 'number', evidence: { read: 1215, expected: 1260.5 } }] },
    'expense-totals': { score: 1, checks: [{ name: 'file totals.json', evidence: { openedAs: 'json' } }] },
  },
  'order-desk': {
    'order-status': { score: 1, trace: [{ tool: 'get_order', status: 'ok', result: { status: 'shipped' } }] },
    'cancel-order': {
      score: 0,
      trace: [{ arguments: { order: '1002' }, status: 'invalid_arguments', error: 'arguments/order must be integer' }],
      checks: [
        { name: 'calls', score: 0, evidence: { made: ['cancel_order 1002 invalid_arguments'] } },
        { name: 'reply', score: 1 },
      ],
    },
    'unknown-order': { score: 0, trace: [{ tool: 'cancel_order', status: 'not_offered' }] },
  },
};

/** Checks the report and the grading.json texts of the examinee's run over an example's first three tasks. */
export function expectGrades(id, report, texts) {
  const expected = Object.entries(GRADINGS[id]);
  const [cell] = report.cells;
  expect(report.status).toBe('complete');
  expect(Object.fromEntries(cell.tasks.map((task) => [task.id, task.passes]))).toEqual(
    Object.fromEntries(expected.map(([task, { score }]) => [task, score])),
  );
  expect(cell.runs[0].counts.pass + cell.runs[0].counts.fail).toBe(3);
  expect(Object.fromEntries(texts.map((text) => JSON.parse(text)).map((each) => [each.task, each]))).toMatchObject(
    GRADINGS[id],
  );
}
