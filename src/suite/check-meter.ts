import { meterPlaceholders, type Provider, SCRIPTED } from '../model/meter.ts';
import { parseReference } from '../model/secrets.ts';
import type { KeyPath, Problem } from './problem.ts';
import type { Agent } from './schema.ts';

export function providerOf({ meter }: Pick<Agent, 'meter'>): Provider | undefined {
  return meter && { url: [meter.url].flat(), key: [meter.key ?? []].flat() };
}

/** Finds what would leave an agent unmetered, or put the real key where the meter is meant to keep it out. */
export function* checkMeterSettings(agent: Agent, path: KeyPath): Generator<Problem> {
  const provider = providerOf(agent);
  const keys = provider?.key.flatMap((value) => parseReference(value)?.name ?? []) ?? [];
  for (const section of ['env', 'host_env', 'kwargs'] as const) {
    for (const [name, value] of Object.entries(agent[section] ?? {})) {
      const message = misuseOf(value, provider, keys);
      if (message) yield { path: [...path, section, name], message };
    }
  }
  if (!provider) return;

  const problem = (message: string, ...key: string[]): Problem => ({ path: [...path, 'meter', ...key], message });
  // The messages leave the values out, in case one is a key.
  if (keys.length < provider.key.length) yield problem('name the variable that holds the key, as "${NAME}".', 'key');
  if (!provider.url.every(isUrl))
    yield problem('expected a URL that begins with https:// or http://, or "${NAME}".', 'url');
  const used = meterPlaceholders([agent.env, agent.host_env, agent.kwargs]);
  for (const name of ['url', 'key'].filter((each) => !used.includes(each)))
    yield problem(`the agent is never given "{{meter.${name}}}". Put that in its env, host_env or kwargs.`);
}

function misuseOf(value: unknown, provider: Provider | undefined, keys: string[]): string | undefined {
  const names = meterPlaceholders(value);
  const unknown = names.find((name) => name !== 'url' && name !== 'key');
  if (unknown !== undefined) return `there is no "{{meter.${unknown}}}". Use "{{meter.url}}" or "{{meter.key}}".`;
  if (names.length > 0 && !provider)
    return 'this needs `meter: { url, key }` on the agent, to say where its requests go.';
  const isKey = keys.includes(parseReference(String(value))?.name ?? '');
  return isKey ? 'this would hand the real key to the agent. Write "{{meter.key}}".' : undefined;
}

function isUrl(value: string): boolean {
  if (value === SCRIPTED || parseReference(value)) return true;
  return /^https?:\/\//i.test(value) && URL.canParse(value) && !/\$\{|\{\{/.test(value);
}
