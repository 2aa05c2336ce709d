import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { regularFiles } from '../../src/untrusted-files.ts';
import { readAll } from '../support/bundled-cli.ts';
import { ends, faultyProject } from '../support/faulty-run.ts';
import { REAL_KEY } from '../support/metered.ts';
import { type ModelReply, startModelServer } from '../support/model-server.ts';
import { planOf } from '../support/project.ts';

const FAIL = ends({ reward: 0 });
const ANSWER = { content: 'done' };
const USD = (800 * 10 + 200 * 1 + 50 * 100) / 1e6;
const METER = { url: '${PROVIDER_URL}', key: '${PROVIDER_KEY}' };
const ACCESS = { MODEL_URL: '{{meter.url}}', MODEL_KEY: '{{meter.key}}' };

/** A project whose agent asks a model on loopback, swallows every error and reports nothing. */
async function metered(script: Record<string, object[]>, env = {}, reply: () => ModelReply = () => ANSWER, agent = {}) {
  const provider = await startModelServer(reply);
  onTestFinished(provider.close);
  const keys = {
    models: { m: { price: { input: 10, cached: 1, output: 100 } } },
    agents: { bot: { harbor: 'bot', model: 'm', meter: METER, env: { ...ACCESS, ...env }, ...agent } },
  };
  const host = { PROVIDER_URL: provider.url, PROVIDER_KEY: REAL_KEY };
  const project = faultyProject(script, keys, host, 'asking-harbor.mjs');
  const run = async (...args: string[]) => {
    const { stdout, stderr, exitCode } = await project.run(...args);
    const report = JSON.parse(stdout);
    return { report, cell: report.cells?.[0], stderr, exitCode };
  };
  return { project, provider, run };
}

describe('an agent that swallows every error and reports nothing', () => {
  test('is priced exactly, and the key reaches only the provider', async () => {
    const { project, provider, run } = await metered({ a: [FAIL], b: [FAIL] }, { ASKS: 3 });
    const { cell, report } = await run();
    expect(cell).toMatchObject({
      tokens: { input: 6000, cached: 1200, output: 300 },
      cost: { usd: expect.closeTo(6 * USD, 9), trialsPriced: 2, sources: ['list'] },
      meter: { requests: 6, sent: [{ model: 'm', requests: 6 }] },
    });
    expect(report.warnings).toEqual([]);
    expect(provider.requests[0]?.headers.authorization).toBe(`Bearer ${REAL_KEY}`);
    expect(new Set(project.starts().map(({ env }) => env.MODEL_KEY)).size).toBe(2);
    expect(regularFiles(project.cwd).filter((file) => readFileSync(file, 'utf8').includes(REAL_KEY))).toEqual([]);
  });

  test('stops its cell on an empty account', async () => {
    const { project, run } = await metered({ a: [FAIL], b: [FAIL] }, {}, () => ({ status: 402, message: 'No money' }));
    const { cell, exitCode } = await run();
    expect([exitCode, project.starts().length]).toEqual([4, 1]);
    expect(cell.halted).toEqual({ cause: 'credit', detail: 'HTTP 402: No money' });
  });

  test('is ended at max_trial_cost, as its own failure, though it would ask for ever', async () => {
    const { provider, run } = await metered({ a: [FAIL] }, { ASKS: 'Infinity' });
    const { cell, exitCode } = await run('--max-trial-cost', String(2.5 * USD));
    expect([exitCode, provider.requests.length]).toEqual([0, 3]);
    expect(cell).toMatchObject({ runs: [{ counts: { error: 1 } }], protocol: { maxTrialCost: 2.5 * USD } });
    expect(cell.cost.usd).toBeCloseTo(3 * USD, 9);
  });

  test('is priced for a trial during which Flotilla was killed, and that trial is run again', async () => {
    const { project, run } = await metered({ a: [{ hang: true, onTerm: FAIL }, FAIL] });
    const first = project.run();
    await vi.waitUntil(() => readAll(project.jobsDir, '**/flotilla.json').join().includes('"answered"'), 60_000);
    await vi.waitUntil(() => project.starts().length === 1, 60_000);
    first.kill('SIGKILL');
    await first;
    const { cell } = await run();
    expect(cell).toMatchObject({ replaced: { interrupted: 1 }, cost: { usd: expect.closeTo(2 * USD, 9) } });
  });
});

describe('the report warns', () => {
  test('of an effort that was not sent, and of arms that sent the same', async () => {
    const { run } = await metered({ a: [FAIL] }, { EFFORT: 'low', IGNORED: '{{effort}}' });
    expect((await run('--effort', 'low', '--arm-b', 'effort=high')).report.warnings).toEqual([
      'bot@m:high+b: the effort should be high, but 1 of 1 request sent low.',
      'bot@m:low+a and bot@m:high+b should differ in effort, but both sent low. This A/B does not test it.',
    ]);
  });

  test('of an agent that made no request through the meter', async () => {
    const { cell, report } = await (await metered({ a: [FAIL] }, { ASKS: 0 })).run();
    expect(report.warnings).toEqual([expect.stringContaining('the agent ran but made no request through the meter')]);
    expect(cell.cost.usd).toBeNull();
  });

  test.for([
    [1.04, []],
    [1.06, [expect.stringContaining("6.0% more than the meter's")]],
  ] as const)('of a reported cost that is %s times the metered one only past 5%', async ([times, warnings]) => {
    const { run } = await metered({ a: [ends({ reward: 0, usage: { cost_usd: times * USD } })] });
    expect((await run()).report.warnings).toEqual(warnings);
  });
});

describe("the agent gets the provider's URL and the real key", () => {
  test.for([
    [['--no-meter'], /^(?!.*without the meter)/s],
    [['--environment', 'daytona'], /bot@m runs without the meter, because sandboxes of daytona cannot reach/],
  ] as const)('with %j', async ([flags, said]) => {
    const { project, provider, run } = await metered({ a: [FAIL] });
    const { stderr, exitCode } = await run(...flags);
    expect([exitCode, stderr]).toEqual([0, expect.stringMatching(said)]);
    expect(project.starts()).toMatchObject([{ env: { MODEL_URL: provider.url, MODEL_KEY: REAL_KEY } }]);
  });

  test("but not in a cloud sandbox's run if it calls its model from Harbor's process", async () => {
    const { run } = await metered({ a: [FAIL] }, {}, undefined, { env: {}, host_env: ACCESS });
    expect((await run('--environment', 'daytona')).cell.meter).toMatchObject({ requests: 1, unmetered: 0 });
  });
});

describe('a suite', () => {
  const plan = async (agent: object, request = {}) =>
    planOf({ agents: { bot: { harbor: 'bot', model: 'm', ...agent } } }, { assumeKeys: true, ...request });

  test.for([
    [{ env: ACCESS }, 'this needs `meter: { url, key }`'],
    [{ meter: METER }, 'the agent is never given "{{meter.url}}"'],
    [{ meter: METER, env: { ...ACCESS, X: '{{meter.token}}' } }, 'there is no "{{meter.token}}"'],
    [{ meter: METER, env: { ...ACCESS, X: '${PROVIDER_KEY}' } }, 'this would hand the real key to the agent'],
    [{ meter: { ...METER, key: 'sk-pasted' }, env: ACCESS }, 'name the variable that holds the key'],
    [{ meter: { ...METER, url: 'api.example.com' }, env: ACCESS }, 'expected a URL'],
  ] as const)('with %j is refused', async ([agent, message]) => {
    await expect(plan(agent)).rejects.toThrow(message);
  });

  test('cannot limit the cost of a trial without the meter', async () => {
    await expect(plan({}, { maxTrialCost: 1 })).rejects.toThrow('Give its agent a `meter`');
    await expect(plan({ meter: METER, env: ACCESS }, { maxTrialCost: 1, meter: false })).rejects.toThrow(
      'Leave the meter on',
    );
  });

  test('keeps its protocol when it gains a meter', async () => {
    expect((await plan({ meter: METER, env: ACCESS })).protocol).toStrictEqual((await plan({})).protocol);
  });
});
