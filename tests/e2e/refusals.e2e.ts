// @engine docker
// Each real agent against each way in which providers refuse. CI runs a few of the pairs; for the whole table:
//   ALL_REFUSALS=1 scripts/e2e refusals
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { importBaseImage, NO_RECORDING, readAll, shippedAgentsOn, startCli } from '../support/bundled-cli.ts';
import { type ModelReply, startModelServer } from '../support/model-server.ts';
import { preinstallAgents } from '../support/real-agents.ts';
import { needTool } from '../support/tools.ts';

const QUOTA = 'You exceeded your current quota, please check your plan and billing details.';
const IN_FLIGHT = 'This request would exceed your available credits given your current in-flight requests.';
const refuse = (status: number, message: string, fields = {}): ModelReply => ({
  status,
  message,
  fields,
  headers: { 'retry-after-ms': '1' },
});
const limitedBy = (limit_source: string) => ({ metadata: { limit_source } });

const REFUSALS: [name: string, reply: ModelReply, cause: string][] = [
  ['402 credits', refuse(402, 'Insufficient credits.', limitedBy('openrouter_credits')), 'credit'],
  ['402 key limit', refuse(402, 'This key cannot afford it.', limitedBy('openrouter_key_limit')), 'credit'],
  ['402 bare', refuse(402, 'This request requires more credits, or fewer max_tokens.'), 'credit'],
  ['402 in flight', refuse(402, IN_FLIGHT, limitedBy('openrouter_in_flight_budget')), 'provider'],
  ['429', refuse(429, 'Slow down.'), 'provider'],
  ['408', refuse(408, 'It took too long.'), 'provider'],
  ['502', refuse(502, 'The upstream gave no valid answer.'), 'provider'],
  ['503', refuse(503, 'Nobody can serve this now.'), 'provider'],
  ['401', refuse(401, 'User not found.'), 'key'],
  ['403', refuse(403, 'You may not do this.'), 'key'],
  ['429 quota', refuse(429, QUOTA, { type: 'insufficient_quota', code: 'insufficient_quota' }), 'credit'],
  [
    '429 per minute',
    refuse(429, `${QUOTA} Quota exceeded for metric: input_token_count. Please retry in 7s.`, {
      status: 'RESOURCE_EXHAUSTED',
    }),
    'provider',
  ],
  ['400 balance', refuse(400, 'Your credit balance is too low to access the Anthropic API.'), 'credit'],
  ['400 usage limits', refuse(400, 'You have reached your specified API usage limits.'), 'credit'],
  ['403 key limit', refuse(403, 'Key limit exceeded (total limit).'), 'credit'],
  ['404 model', refuse(404, 'model: z-ai/glm-5.3-flash', { type: 'not_found_error' }), 'model'],
  ['400 key', refuse(400, 'API key not valid. Please pass a valid API key.', { status: 'INVALID_ARGUMENT' }), 'key'],
  [
    '400 context',
    refuse(400, "This endpoint's maximum context length is 262144 tokens. However, you requested about 300000 tokens."),
    'context',
  ],
  ['error in stream', { midway: 'The upstream went away.' }, 'provider'],
  ['broken stream', { midway: null }, 'provider'],
];

/** The refusals that CI tries with each agent. */
const AGENTS: Record<string, string[]> = {
  'pi-glm': ['404 model', '403 key limit', 'broken stream'],
  'claude-code-glm': ['402 credits', '400 context'],
  'codex-glm': ['429 quota', 'error in stream'],
  'terminus-2': ['401'],
};

const PAIRS = REFUSALS.flatMap(([name, reply, cause]) =>
  Object.entries(AGENTS)
    .filter(([, inCi]) => process.env.ALL_REFUSALS || inCi.includes(name))
    .map(([agent]) => ({ agent, name, reply, cause })),
);

/** What one refused trial must come to. */
function expectedOf(cause: string) {
  if (cause === 'provider') return { counts: { infra: 1 }, halted: null };
  if (cause === 'context') return { exitCode: 0, counts: { error: 1 }, halted: null };
  return { exitCode: cause === 'credit' ? 4 : 2, counts: { infra: 1 }, halted: { cause } };
}

beforeAll(() => importBaseImage('tmux', '/usr/lib/locale/C.utf8', 'stdbuf', '/usr/libexec/coreutils'));

test.concurrent.for(PAIRS)('$agent on $name: $cause', async ({ agent, reply, cause }, context) => {
  const folder = shippedAgentsOn(context, ['fix-greeting']);
  preinstallAgents(join(folder, 'tasks/fix-greeting'), needTool(context, 'node24'));
  shortenRetries(join(folder, 'tasks/fix-greeting/environment'));
  const gateway = await startModelServer(() => reply);
  context.onTestFinished(gateway.close);
  const evidence = () => readAll(folder, 'jobs/*/flotilla.json').flatMap((text) => JSON.parse(text).evidence ?? []);

  const flags = ['--jobs-dir', 'jobs', '--json', '--agent', agent, ...(agent === 'terminus-2' ? NO_RECORDING : [])];
  const run = startCli(folder, ['run', ...flags], {
    STEERABLE_API_KEY: 'sk-or-v1-refusals-test-key',
    STEERABLE_BASE_URL: gateway.url,
    FLOTILLA_BACKOFF_SECONDS: '120',
  });
  if (cause === 'provider') {
    // Flotilla now waits to run the slot again, which the tests of faults follow to its end.
    await vi.waitUntil(() => evidence().length > 0, { timeout: 540_000, interval: 500 });
    run.kill('SIGINT');
  }
  const { exitCode, stdout } = await run;

  const [{ runs, halted, decided }] = JSON.parse(stdout).cells;
  expect(decided, JSON.stringify(evidence())).toMatchObject([{ cause, trials: 1 }]);
  expect({ exitCode, counts: runs[0].counts, halted }).toMatchObject(expectedOf(cause));
});

/** Leaves each agent one retry of its own. terminus-2 has no such setting. */
function shortenRetries(environment: string): void {
  const retries = ['request', 'stream'].map((kind) => `-c model_providers.gateway.${kind}_max_retries=1`).join(' ');
  writeFileSync(join(environment, 'codex'), `#!/bin/sh\nexec /opt/node_modules/.bin/codex ${retries} "$@"\n`, {
    mode: 0o755,
  });
  writeFileSync(join(environment, 'pi.json'), JSON.stringify({ retry: { maxRetries: 1, baseDelayMs: 10 } }));
  appendFileSync(
    join(environment, 'Dockerfile'),
    `COPY codex /opt/bin/
COPY pi.json /tmp/harbor-pi-agent/settings.json
ENV PATH=/opt/bin:$PATH CLAUDE_CODE_MAX_RETRIES=1
`,
  );
}
