import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergeFolders } from '../../src/commands/merge.ts';
import { readField } from '../../src/merge/field.ts';
import { reportSections } from '../../src/report/report.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { flotilla, scratch, write, writeSuite } from '../support/project.ts';
import { writeTrial } from '../support/results.ts';
import { needShared } from '../support/tools.ts';

const BROKEN = { exception: 'RuntimeError', failed: 'environment' };

/** Writes one agent's result. A task's text has a character for each trial: 1 passes, 0 fails and x is unmeasured. */
function result(folder: string, tasks: Record<string, string>, extra = {}): string {
  for (const [task, marks] of Object.entries(tasks)) {
    for (const mark of marks)
      writeTrial(folder, task, { ...(mark === 'x' ? BROKEN : { reward: Number(mark) }), extra });
  }
  return folder;
}

function fieldOf(agents: Record<string, Record<string, string>>): string {
  const parent = scratch();
  for (const [name, tasks] of Object.entries(agents)) result(join(parent, name), tasks);
  return parent;
}

function ranked(own: string, parent: string, options = {}) {
  const { report } = mergeFolders({ folders: [own], field: readField(parent), ...options });
  return { ...report.cells[0].field, report, text: renderTerminal(reportSections(report), { colour: false }) };
}

test('a cell is ranked on the tasks that it shares with each agent, and ties share a rank', () => {
  const own = result(scratch(), { a: '1', b: '0', 'c-1': '0', d: '0' });
  const parent = fieldOf({
    ahead: { a: '11', b: '10', 'c.1': '11', d: '00', hard: '00000000' },
    tied: { a: '0', b: '0', 'c-1': '1', d: '0', easy: '1' },
    partial: { a: '0', b: '1', 'c-1': '1' },
    elsewhere: { z: '1' },
  });
  const standing = ranked(own, parent);
  expect(standing).toMatchObject({ rank: 3, of: 4, gaps: ['c-1', 'b'], unsolved: ['d'] });
  expect(standing.others).toMatchObject([
    { id: 'ahead', sharedTasks: 4, mean: 5 / 8, cellMean: 1 / 4, datasetDiffers: false },
    { id: 'partial', sharedTasks: 3, mean: 2 / 3, cellMean: 1 / 3 },
    { id: 'tied' },
  ]);
  expect(standing.text).toMatch(
    /ranks 3 of 4.*it does not \(2\): c-1, b\n.*Nobody solves these \(1\): d\n- elsewhere is left/s,
  );
});

test('unmeasured slots count as the policy says, and are never a gap', () => {
  const own = result(scratch(), { a: '1', b: 'x' });
  const parent = fieldOf({ other: { a: '1', b: '1' } });
  expect(ranked(own, parent)).toMatchObject({ rank: 2, gaps: [], unsolved: [] });
  expect(ranked(own, parent, { policy: 'exclude' })).toMatchObject({ rank: 1, others: [{ sharedTasks: 1 }] });
});

test("the report says when the datasets differ, by name or by the tasks' files", () => {
  const own = result(scratch(), { a: '1' }, { source: 'bench-2', task_checksum: 'new' });
  const parent = scratch();
  result(join(parent, 'older'), { a: '1' }, { source: 'bench-1' });
  result(join(parent, 'edited'), { a: '1' }, { source: 'bench-2', task_checksum: 'old' });
  result(join(parent, 'same'), { a: '1' }, { source: 'bench-2', task_checksum: 'new' });
  expect(ranked(own, parent).text.match(/(?<=The datasets differ: )[^.]*/g)).toEqual([
    'edited ran other versions of 1 task',
    'older ran bench-1, and this cell bench-2',
  ]);
});

test("links are followed, while files, empty folders and the cell's own trials are left out", () => {
  const parent = fieldOf({ mine: { a: '1' } });
  symlinkSync(result(scratch(), { a: '0' }), join(parent, 'linked'));
  write(join(parent, 'README.md'), '');
  write(join(parent, 'notes', 'todo.txt'), '');
  const standing = ranked(join(parent, 'mine'), parent);
  expect(standing).toMatchObject({ rank: 1, of: 2, leftOut: [{ id: 'mine', reason: 'same trials' }] });
  expect(standing.report.warnings).toEqual([expect.stringContaining('notes holds no trial')]);
});

test("a field that is empty, or is one agent's job, is refused with the layout to use", () => {
  expect(() => readField(scratch())).toThrow(/no folder in it holds a trial.*one folder of results for each/);
  expect(() => readField(result(scratch(), { a: '1' }))).toThrow(/is a single trial/);
});

test('merge takes --field, and run refuses a missing one before any trial', async () => {
  const own = result(scratch(), { a: '0' });
  const [merge, run] = await Promise.all([
    flotilla(['merge', own, '--field', fieldOf({ other: { a: '1' } }), '--json']),
    flotilla(['run', '--suite', writeSuite(), '--agent', 'bot', '--field', 'absent', '--harbor', 'absent']),
  ]);
  expect(JSON.parse(merge.stdout).cells[0].field).toMatchObject({ rank: 2, of: 2, gaps: ['a'] });
  expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('--field absent: cannot open') });
});

test('among the published runs, mixdog comes first, on another dataset than the rest', (context) => {
  const runs = needShared(context, 'data', 'runs');
  const standing = ranked(join(runs, 'mixdog'), runs);
  expect(standing).toMatchObject({ rank: 1, of: 4 });
  expect(standing.others[0]).toMatchObject({ id: 'anode', sharedTasks: 89, mean: 73 / 89, cellMean: 80 / 89 });
  expect(standing.text).toContain(
    'anode ran terminal-bench/terminal-bench-2, and this cell terminal-bench/terminal-bench-2-1',
  );
});
