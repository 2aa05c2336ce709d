import { expect, onTestFinished, test } from 'vitest';
import { resultAnnouncement } from '../../src/notify/announcements.ts';
import { deliver } from '../../src/notify/deliver.ts';
import { destinationsFrom } from '../../src/notify/notifiers.ts';
import { merge, writeJob } from '../support/experiments.ts';
import { serve } from '../support/loopback.ts';
import { flotilla } from '../support/project.ts';

/** An incoming webhook that holds a message to Slack's limits. `replies` answer the first requests in its place. */
async function startSlack(...replies) {
  const messages = [];
  const server = await serve(({ body }) => {
    if (replies.length > 0) return replies.shift();
    const message = JSON.parse(body);
    const fits = ({ type, text: { text } }) => text !== '' && text.length <= (type === 'header' ? 150 : 3000);
    if (message.blocks.length > 50 || !message.blocks.every(fits)) return { status: 400, body: 'invalid_blocks' };
    messages.push(message);
    return { body: 'ok' };
  });
  onTestFinished(server.close);
  return { messages, env: { SLACK_WEBHOOK_URL: `${server.url}/services/token-of-the-hook` } };
}

async function send({ env }, blocks = [], label = 'catalog') {
  const pauses = [];
  const announcement = {
    headline: { event: 'failure', label },
    sections: [{ blocks }],
    link: 'https://example.test/1',
  };
  const destinations = destinationsFrom(({ variable }) => env[variable]);
  return { warnings: await deliver(destinations, announcement, async (ms) => pauses.push(ms)), pauses };
}

test('a result that misses its gate is announced as failed, with its mean', async () => {
  const { messages, env } = await startSlack();
  const { report } = merge([writeJob({ a: [1, 2] })], { requireMean: 0.9 });
  await deliver(
    destinationsFrom(({ variable }) => env[variable]),
    resultAnnouncement(report, []),
  );
  expect(messages[0].text).toMatch(/^Failed .* 50\.0%$/);
});

test("a task's name can neither call people nor make a link", async () => {
  const slack = await startSlack();
  await send(slack, [{ kind: 'text', text: '<!channel> & <https://a.test|b>' }], '<!here>');
  expect(JSON.stringify(slack.messages)).not.toMatch(/<!|<https:\/\/a/);
  expect(slack.messages[0].blocks[1].text.text).toBe('&lt;!channel&gt; &amp; &lt;https://a.test|b&gt;');
});

test.for([
  [
    'many lines',
    { kind: 'list', items: Array.from({ length: 5000 }, (_, index) => `task <${index}> ${'x'.repeat(60)}`) },
  ],
  ['one long line', { kind: 'text', text: '😀<'.repeat(1200) }],
])("a report of %s fits Slack's limits and keeps its link", async ([, block]) => {
  const slack = await startSlack();
  expect((await send(slack, [block], 'x'.repeat(500))).warnings).toEqual([]);
  expect(slack.messages[0].blocks.length).toBeGreaterThan(3);
  expect(slack.messages[0].blocks.at(-1).text.text).toBe('<https://example.test/1|Open the run>');
});

test('a throttled message waits as long as Slack asks, up to a minute', async () => {
  const slack = await startSlack(...['7', '9999'].map((wait) => ({ status: 429, headers: { 'retry-after': wait } })));
  expect(await send(slack)).toEqual({ warnings: [], pauses: [7000, 60_000] });
});

test('a sign-in page with status 200 is not a delivery', async () => {
  expect((await send(await startSlack({ body: '<html>' }))).warnings).toEqual([expect.stringContaining("not Slack's")]);
});

test('a refusal is a warning without the URL, and does not fail the merge', async () => {
  const { env } = await startSlack({ status: 404, body: 'no_service' });
  const { exitCode, stderr } = await flotilla(['merge', writeJob({ a: [1, 1] }), '--notify'], { env });
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: expect.stringContaining('Check SLACK_WEBHOOK_URL') });
  expect(stderr).not.toContain('token-of-the-hook');
});
