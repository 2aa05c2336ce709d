import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { startArtifactServer } from '../support/artifact-server.ts';
import { distFile } from '../support/dist.ts';
import { startFeishuServer } from '../support/feishu-server.ts';
import { scratch, write, writeSuite } from '../support/project.ts';
import { startRestServer } from '../support/rest-server.ts';

/** Runs steps of the built action on a pull request at the commit `first`. */
async function pullRequest({ onTestFinished }) {
  const [cwd, artifacts, feishu] = [scratch(), await startArtifactServer(), await startFeishuServer()];
  const rest = await startRestServer(artifacts);
  for (const server of [artifacts, rest, feishu]) onTestFinished(server.close);
  writeSuite({ splits: { canary: ['a'] } }, cwd);
  const event = write(join(cwd, 'event.json'), { pull_request: { number: 3, head: { sha: 'first' } } });
  const bot = { 'feishu-webhook': feishu.env.FEISHU_BOT_WEBHOOK, 'feishu-secret': feishu.env.FEISHU_BOT_SECRET };
  const step = (inputs) => {
    const given = Object.entries({ 'github-token': 'token', split: 'canary', ...bot, ...inputs });
    const env = {
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...{ ...artifacts.env(1), ...rest.env, PATH: process.env.PATH, RUNNER_TEMP: cwd },
      ...{ GITHUB_RUN_ID: '1', GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: event },
    };
    return execa(process.execPath, [distFile('action.js')], { cwd, env, extendEnv: false, reject: false });
  };
  return { step, rest, cards: feishu.cards };
}

test('a mistyped input sends a failure card that names it', async (context) => {
  const { step, cards } = await pullRequest(context);
  expect((await step({ command: 'plan', runs: 'tree' })).exitCode).toBe(1);
  expect(cards).toEqual([{ title: '失败 canary', colour: 'red', text: expect.stringMatching(/runs must be.*tree/) }]);
});

test('a canary that did not finish sends a card, unless a newer push superseded it', {
  timeout: 120_000,
}, async (context) => {
  const { step, rest, cards } = await pullRequest(context);
  expect(await step({ command: 'plan' })).toMatchObject({ exitCode: 0 });
  rest.head = 'second';
  expect((await step({ command: 'merge' })).stdout).toContain('has a newer commit');
  expect(cards).toEqual([]);
  rest.head = 'first';
  await step({ command: 'merge' });
  expect(cards).toMatchObject([{ title: expect.stringContaining('失败 canary (incomplete)') }]);
});
