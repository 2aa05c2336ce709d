import { afterEach, beforeEach, expect, test } from 'vitest';
import { deliver } from '../../src/notify/deliver.ts';
import { sign } from '../../src/notify/feishu.ts';
import { destinationsFrom } from '../../src/notify/notifiers.ts';
import { startFeishuServer } from '../support/feishu-server.ts';

let feishu;
beforeEach(async () => {
  feishu = await startFeishuServer();
});
afterEach(() => feishu.close());

async function send(blocks = [], env = {}) {
  const pauses = [];
  const headline = { event: 'result', succeeded: true, status: 'complete', split: 'catalog', cells: [] };
  const announcement = { headline, sections: [{ blocks }], link: 'https://example.test/runs/1' };
  const destinations = destinationsFrom(({ variable }) => ({ ...feishu.env, ...env })[variable]);
  const [warning = null] = await deliver(destinations, announcement, async (ms) => pauses.push(ms));
  return { warning, pauses };
}

test("the signature matches Feishu's own example", () => {
  expect(sign('1599360473', 'demo')).toBe('l1N0gAcBjdwBvGm1xMjOF0XSyaLRpR7tuO5dHfhAYc8=');
});

test('a signed card is delivered with its rows as lines and its link', async () => {
  const columns = [{ title: 'Cell' }, { title: 'Mean' }];
  expect(await send([{ kind: 'table', columns, rows: [['oracle', '100.0%']] }])).toEqual({ warning: null, pauses: [] });
  const text = '• oracle · Mean 100.0%\n\n[Open the run](https://example.test/runs/1)';
  expect(feishu.cards).toEqual([{ title: '成功 catalog', colour: 'green', text }]);
});

test('a wrong signature draws a warning without the webhook, and no retry', async () => {
  const { warning } = await send([], { FEISHU_BOT_SECRET: 'wrong' });
  expect(warning).toMatch(/signature is wrong.*19021/);
  expect(warning).not.toMatch(/127\.0\.0\.1|token-of-the-hook/);
  expect(feishu.requests).toHaveLength(1);
});

test('a throttled card is sent again after a pause', async () => {
  feishu.replies.push({ body: { code: 11232, msg: 'frequency limited' } });
  expect(await send()).toEqual({ warning: null, pauses: [1000] });
  expect(feishu.requests).toHaveLength(2);
  expect(feishu.cards).toHaveLength(1);
});

test('an HTML page with status 200 is not a delivery', async () => {
  feishu.replies.push({ body: '<html>Sign in to the network</html>' });
  expect((await send()).warning).toBe("Feishu did not get the card: the reply (HTTP 200) is not Feishu's.");
});

test('a webhook that keeps dropping the connection is given up after four tries', async () => {
  feishu.replies.push(...Array(9).fill('reset'));
  expect((await send()).warning).toContain('did not answer');
  expect(feishu.requests).toHaveLength(4);
});

test('a webhook that is no URL is not quoted', async () => {
  const { warning } = await send([], { FEISHU_BOT_WEBHOOK: 'token-of-the-hook' });
  expect(warning).toBe('Feishu did not get the card: FEISHU_BOT_WEBHOOK is not a URL.');
});

test('a long card shrinks to the limit and keeps its link', async () => {
  await send([{ kind: 'list', items: Array.from({ length: 5000 }, (_, index) => `失败的任务 <${index}>`) }]);
  expect(feishu.cards[0].text).toMatch(/4,500 more items left out.*Open the run/s);
});

test("a task's name can neither mention people nor make a link", async () => {
  await send([{ kind: 'text', text: '<at id=all></at> [a](b) **c**' }]);
  expect(feishu.cards[0].text.split('\n')[0]).toBe(
    '&#60;at id=all&#62;&#60;/at&#62; &#91;a&#93;(b) &#42;&#42;c&#42;&#42;',
  );
});
