import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { mergeFolders } from '../../src/commands/merge.ts';
import { renderBadge } from '../../src/report/exports/badge.ts';
import { renderCsv } from '../../src/report/exports/csv.ts';
import { writeReportFiles } from '../../src/report/exports/files.ts';
import { renderJunit } from '../../src/report/exports/junit.ts';
import { renderTables } from '../../src/report/exports/tables.ts';
import { frontierOf } from '../../src/report/html/browser/charts/frontier.ts';
import { MARKUP, writeMixedRun } from '../support/mixed-run.ts';
import { writeResults } from '../support/planned-results.ts';
import { scratch, tasksNamed, write } from '../support/project.ts';

const mixed = mergeFolders({ folders: [writeMixedRun()] });

function merged(tasks: string[], tries, request = {}, options = {}) {
  const jobs = writeResults(scratch(), { suite: { tasks: tasksNamed(...tasks) }, request, tries });
  return mergeFolders({ folders: [jobs], ...options });
}

describe('CSV', () => {
  const rowsOf = (result) => parse(renderCsv(result), { bom: true, columns: true });

  test('has a row for every trial, replaced ones too, and for a slot without one', () => {
    const rows = rowsOf(mixed);
    expect(rows).toHaveLength(13);
    expect(rows.filter((row) => row.task === 'rerun' && row.run === '1')).toMatchObject([
      { role: 'replaced', outcome: 'infra', cause: 'registry', wave: '0', reward: '' },
      { role: 'scored', outcome: 'pass', wave: '1', reward: '1', agent_sec: '420', input_tokens: '120000', usd: '0.5' },
    ]);
    expect(rows.filter((row) => row.trial === '')).toMatchObject([{ task: 'lost', run: '2', outcome: 'missing' }]);
  });

  test('adds up to the cost in the report, and leaves an unknown cost empty', () => {
    const rows = rowsOf(mixed);
    expect(rows.reduce((sum, row) => sum + Number(row.usd), 0)).toBe(mixed.report.cells[0].cost.usd);
    expect(rows.filter((row) => row.task === MARKUP).map((row) => row.usd)).toEqual(['', '']);
  });

  test('a spreadsheet finds no formula, and a negative number stays a number', () => {
    const rows = rowsOf(merged(['=1+1', '+a', '-b', '@c', '任务,"d"'], () => [{ reward: -1 }]));
    expect(rows.map((row) => row.task).sort()).toEqual(["'+a", "'-b", "'=1+1", "'@c", '任务,"d"']);
    expect(rows[0].reward).toBe('-1');
  });

  test('starts with a BOM, and quotes what other separators would split', () => {
    const text = renderCsv(merged(['a;=1+1'], () => [{ reward: 1 }]));
    expect(text).toMatch(/^\uFEFFcell,/);
    expect(text).toContain(',"a;=1+1",');
  });
});

describe('JUnit', () => {
  function read(result) {
    const xml = renderJunit(result);
    expect(XMLValidator.validate(xml)).toBe(true);
    const isArray = (name) => ['testsuite', 'testcase'].includes(name);
    return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray }).parse(xml).testsuites;
  }

  test("the agent's faults are failures, and an unmeasured slot is an error", () => {
    const all = read(mixed);
    expect(all).toMatchObject({ name: 'catalog', tests: '12', failures: '5', errors: '1', skipped: '0' });
    expect(all.testsuite.map((suite) => suite.name)).toEqual(['solver@acme/small, run 1', 'solver@acme/small, run 2']);
    const cases = Object.fromEntries(all.testsuite[1].testcase.map((each) => [each.name, each]));
    expect(cases.steady).toEqual({ name: 'steady', classname: 'solver@acme/small, run 2', time: '600.000' });
    expect(cases.flaky.failure).toMatchObject({ type: 'fail', '#text': 'expected 42, got 41' });
    expect(cases.slow.failure.type).toBe('timeout');
    expect(cases.lost.error.type).toBe('missing');
    expect(cases[MARKUP].failure['#text']).toContain(MARKUP);
  });

  test('attempts have names of their own, and what XML cannot hold is dropped', () => {
    const all = read(merged(['a'], () => [{ reward: 0, verifierTail: 'x\u0000\uD800]]>😀' }], { attempts: 2 }));
    const cases = all.testsuite[0].testcase;
    expect(cases.map((each) => each.name)).toEqual(['a, attempt 1', 'a, attempt 2']);
    expect(cases[0].failure['#text']).toBe('x]]>😀');
  });
});

test("Markdown holds the verdict and every task's passes, with markup as text", () => {
  const markdown = renderTables(mixed);
  expect(markdown).toContain('Incomplete: 11 of 12 slots measured');
  expect(markdown).toContain('| flaky | 1/2 |\n| lost | 1/1 |');
  const html = new MarkdownIt({ html: true }).render(markdown);
  expect(html).toContain('<td>&lt;/script&gt;&lt;img src=x');
  expect(html).not.toMatch(/<img|<b>/);
});

describe('the badge', () => {
  const half = ({ task }) => [{ reward: Number(task === 'a') }];
  const byModel = ({ cell }) => [{ reward: Number(cell.endsWith('big')) }];

  test.for([
    ['no gate', () => merged(['a', 'b'], half), '50.0%', 'blue'],
    ['a gate met', () => merged(['a', 'b'], half, {}, { requireMean: 0.5 }), '50.0%', 'brightgreen'],
    ['a gate missed', () => merged(['a', 'b'], half, {}, { requireMean: 0.6 }), '50.0%', 'red'],
    ['open slots', () => mixed, '50.0%, incomplete', 'yellow'],
    ['several cells', () => merged(['a'], byModel, { models: ['big', 'small'] }), '0.0% to 100.0% in 2 cells', 'blue'],
    ['an invalid result', () => ({ ...mixed, report: { ...mixed.report, status: 'invalid' } }), 'invalid', 'red'],
  ])('with %s', ([, result, message, color]) => {
    expect(JSON.parse(renderBadge(result()))).toEqual({ schemaVersion: 1, label: 'catalog', message, color });
  });
});

test('a file that cannot be written, or is named twice, does not cost the others', () => {
  const folder = scratch();
  const [blocked, shared, badge] = ['file/a.csv', 'report', 'new/badge.json'].map((name) => join(folder, name));
  write(join(folder, 'file'), '');
  expect(() => writeReportFiles(mixed, { csv: blocked, junit: shared, markdown: shared, badge })).toThrow(
    /a\.csv: cannot write the file[\s\S]*--markdown names .* as --junit does/,
  );
  expect(readFileSync(shared, 'utf8')).toMatch(/^<\?xml/);
  expect(existsSync(badge)).toBe(true);
});

test('the frontier leaves out beaten cells', () => {
  const point = (usd, mean) => ({ usd, mean });
  const [cheap, best] = [point(1, 0.5), point(9, 0.9)];
  expect(frontierOf([best, point(9, 0.8), point(2, 0.5), cheap])).toEqual([cheap, best]);
});
