import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stratify } from '../../src/commands/stratify.ts';
import { pickSmoke } from '../../src/stats/smoke.ts';
import { strataOf } from '../../src/stats/strata.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { launch, merge, planOn, writeJob, writeRuns } from '../support/experiments.ts';
import { flotilla, planOf, scratch, write, writeSuite } from '../support/project.ts';

const OUTCOMES = { a: '111', b: '110', c: '011', d: '000' };
const HEAD = 'dataset: { name: acme/bench, ref: "sha256:abc" }\nagents:\n  bot: { harbor: bot, model: m }\n';

function rebuild(text, outcomes = OUTCOMES) {
  const suite = write(join(scratch(), 'suite.yaml'), text);
  const { warnings } = stratify({ folders: writeRuns(outcomes), suite, write: true });
  return { text: readFileSync(suite, 'utf8'), suite: loadSuite(suite), warnings };
}

describe('stratify', () => {
  test('sorts plain Harbor output, with no suite, and leaves out what was not measured', async () => {
    const folders = writeRuns({ ...OUTCOMES, e: '1-1' });
    const { stdout } = await flotilla(['stratify', ...folders, '--json']);
    expect(JSON.parse(stdout)).toMatchObject({
      schemaVersion: 1,
      green: ['a', 'e'],
      flaky: ['b', 'c'],
      red: ['d'],
      smoke: [],
    });
    expect((await flotilla(['stratify', ...folders])).stdout).toMatch(/leave out 1 unmeasured slot.*2\/3: b, c/s);
  });

  test('refuses a single run, and rebuilds only from several', () => {
    const suite = writeSuite();
    expect(() => stratify({ folders: writeRuns({ a: '1', b: '0' }), suite })).toThrow('a single run');
    const folders = [writeJob({ a: [2, 3], b: [3, 3] })];
    expect(stratify({ folders, suite }).flaky).toEqual(['a']);
    expect(() => stratify({ folders, suite, write: true })).toThrow('a single run');
  });

  test('spells a task as the suite does', () => {
    const suite = writeSuite({ tasks: { 'x-3.11': {} } });
    expect(stratify({ folders: writeRuns({ 'x-3-11': '10' }), suite }).flaky).toEqual(['x-3.11']);
  });

  const pass = () => ({ reward: 1 });

  test('warns of mixed commits, and refuses mixed protocols', () => {
    const run = (id, request) => launch(planOn(['a'], request), pass, { launch: id, commit: id }).folder;
    const suite = writeSuite();
    expect(stratify({ folders: [run('c1'), run('c2')], suite }).warnings).toEqual([
      expect.stringContaining('different commits'),
    ]);
    expect(() => stratify({ folders: [run('c1'), run('c2', { concurrency: 1 })], suite })).toThrow('concurrency');
  });

  const agents = { bot: { harbor: 'bot', model: 'm', context_log: { file: 'log.txt', key: 'peak', window: 1000 } } };
  const peaks = { a: 990, b: 900, c: 899 };

  test("counts the failures near the window, from plain Harbor output's logs", () => {
    const folders = writeRuns({ a: '11', b: '00', c: '01', d: '00' });
    for (const job of folders.map((folder) => join(folder, 'job'))) {
      for (const trial of readdirSync(job))
        write(join(job, trial, 'agent/log.txt'), `${JSON.stringify({ peak: peaks[trial[0]] })}\n`);
    }
    const { context } = stratify({ folders, suite: writeSuite({ agents }) });
    expect(context).toEqual({ window: 1000, failures: 3, nearWindow: 2, tasks: ['b'] });
  });

  test("a planned run's report counts them from its receipts", () => {
    const evidence = (task) => ({ agentLastWords: '', providerError: '', verifierTail: '', peakContext: peaks[task] });
    const { folder } = launch(planOf({ agents }), ({ task }) => ({ reward: 0, receipt: { evidence: evidence(task) } }));
    expect(merge([folder]).text).toContain(
      '2 of 2 failures with a known peak context reached 90% of the window of 1,000',
    );
  });
});

describe('--write', () => {
  const before = `# Ours
${HEAD}
tasks:
  a: { minutes: 9 } # slow
  b:
    agent_sec: 60
  c:
  d: { exclusive: true, minutes: 4 }
splits:
  coins: # rebuilt weekly
    derive: flaky
    tasks:
      - c # since May
      - a
  losses: { derive: flaky-and-red, tasks: [a] }
  again: { derive: last-failed, tasks: [a] }
  quick: { derive: { smoke: 2, keep: [c] }, tasks: [d] }
  flaky: [a]
`;
  const after = `# Ours
${HEAD}
tasks:
  a: { minutes: 4 } # slow
  b:
    agent_sec: 60
    minutes: 4
  c: { minutes: 4 }
  d: { exclusive: true, minutes: 4 }
splits:
  coins: # rebuilt weekly
    derive: flaky
    tasks:
      - c # since May
      - b
  losses: { derive: flaky-and-red, tasks: [b, c, d] }
  again: { derive: last-failed, tasks: [b, d] }
  quick: { derive: { smoke: 2, keep: [c] }, tasks: [a, c] }
  flaky: [a]
`;

  test.each([
    ['LF', (text) => text],
    ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ])('changes only the derived lists and the minutes of a file with %s, and only once', (_, saved) => {
    expect(rebuild(saved(before)).text).toBe(saved(after));
    expect(rebuild(saved(after)).text).toBe(saved(after));
  });

  test("goes by the splits' names in Steerable's format", () => {
    const file = (minutes, flaky, loss) =>
      `${HEAD}run:\n  catalog_minutes:\n${minutes}splits:\n  catalog: [a, b, c, d]\n  flaky:\n${flaky}  loss-9: [${loss}]\n  by-hand: [a]\n`;
    const minutes = '    a: 4\n    b: 4\n    c: 4\n    d: 4\n';
    expect(rebuild(file('    a: 30\n', '    - a\n', 'd')).text).toBe(file(minutes, '    - b\n    - c\n', 'd, b, c'));
  });

  test('keeps the tasks that the results did not measure, and adds none from outside the catalog', () => {
    const { suite, warnings } = rebuild(before, { a: '11', b: '10', z: '01' });
    expect(['coins', 'quick'].map((name) => suite.splits.get(name).tasks)).toEqual([['c', 'b'], ['d']]);
    expect(warnings).toEqual([expect.stringMatching(/Not in the catalog .*: z/)]);
  });

  test('leaves a list that would be empty', () => {
    const { suite, warnings } = rebuild(before, { a: '11', b: '11', c: '11', d: '00' });
    expect(suite.splits.get('coins').tasks).toEqual(['c', 'a']);
    expect(warnings).toEqual(['No task meets the rule of coins, so its list stays.']);
  });

  test("never writes minutes that a split's job cannot hold", () => {
    const { suite, warnings } = rebuild(
      `${HEAD}tasks: { a: , b: }\nsplits:\n  short: { job_minutes: 3, tasks: [a] }\n`,
    );
    expect([...suite.tasks.values()]).toEqual([{ minutes: 3 }, { minutes: 4 }]);
    expect(warnings).toContainEqual(expect.stringContaining('cut to fit the job of a split for a'));
  });

  test('refuses to drop an item that an alias needs', () => {
    const text = `${HEAD}tasks: { a: , b: }\nsplits:\n  coins: { derive: flaky, tasks: [&first a] }\n  other: [*first]\n`;
    expect(() => rebuild(text)).toThrow('is left as it was');
  });

  test('keeps the anchor of an item that stays', () => {
    const file = (list) =>
      `${HEAD}tasks: { a: , b: }\nsplits:\n  coins: { derive: flaky, tasks: ${list} }\n  other: [*x]\n`;
    expect(rebuild(file('[a, &x b]')).text).toContain('tasks: [&x b] }');
  });
});

describe('the smoke rule', () => {
  const counts = { g1: 3, g2: 3, x1: 1, x2: 1, x3: 1, y1: 2, r1: 0 };
  const strata = strataOf(Object.entries(counts).map(([id, passes]) => ({ id, passes, trials: 3 })));
  const pick = (size, rule = {}) =>
    pickSmoke(strata, { size, keep: [], leaveOut: new Set(), minutes: new Map(), ...rule });

  test('picks from each band before it picks twice from any, quickest task first', () => {
    expect(pick(4, { minutes: new Map([['x3', 1]]) })).toEqual(['g1', 'x3', 'y1', 'r1']);
  });

  test('passes on the places of a stratum that has no candidate left', () => {
    expect(pick(4, { leaveOut: new Set(['r1', 'g1', 'g2']) })).toEqual(['x1', 'x2', 'x3', 'y1']);
  });

  test('picks the canary whatever its stratum', () => {
    expect(pick(1, { keep: ['r1'] })).toEqual(['r1']);
  });

  test('refuses a size that cannot be met', () => {
    expect(() => pick(8)).toThrow('only 7 measured tasks');
    expect(() => pick(1, { keep: ['g1', 'g2'] })).toThrow('too small');
  });
});
