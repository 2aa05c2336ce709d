import { unique } from '../collections.ts';
import type { Cell } from '../model/cell.ts';
import { type Access, fillInAccess, meterPlaceholders } from '../model/meter.ts';
import { resolveProvider, resolveVariables } from '../model/secrets.ts';

/** A cell, and the host whose variables it refers to. */
export interface Connected {
  cell: Cell;
  host: NodeJS.ProcessEnv;
}

/**
 * Fills in "{{meter.url}}" and "{{meter.key}}". Variables carry them by reference, so that they reach no file.
 * `inContainer` is for `env`, where containers know this machine by another name.
 */
export function connect({ cell, host }: Connected, access: Access, inContainer = access): Connected {
  const added: NodeJS.ProcessEnv = {};
  const byReference = (variables: Record<string, string>, prefix: string, given: Access): Record<string, string> =>
    mapValues(variables, (value, name) => {
      if (meterPlaceholders(value).length === 0) return value;
      added[prefix + name] = fillInAccess(value, given);
      return `\${${prefix}${name}:-}`;
    });
  const env = byReference(cell.env, 'FLOTILLA_ENV_', inContainer);
  const hostEnv = byReference(cell.hostEnv, 'FLOTILLA_HOST_ENV_', access);
  const kwargs = JSON.parse(JSON.stringify(cell.kwargs), (_, value) =>
    typeof value === 'string' ? fillInAccess(value, access) : value,
  );
  return { cell: { ...cell, env, hostEnv, kwargs }, host: { ...host, ...added } };
}

/** Gives an agent the meter's URL and token. Any other variable that holds the real key gets the token too. */
export function connectToMeter({ cell, host }: Connected, access: Access, realKey: string, alias?: string): Connected {
  const inContainer = alias ? { ...access, url: access.url.replace(new URL(access.url).hostname, alias) } : access;
  const keyless = mapValues(host, (value) => (realKey && value?.trim() === realKey ? access.key : value));
  const env = { ...cell.env, ...bypassProxy({ ...host, ...resolveVariables(cell, host) }, [access, inContainer]) };
  return connect({ cell: { ...cell, env }, host: keyless }, access, inContainer);
}

/** The cell as the preflight and a dry run show it: with a URL and a key that lead nowhere. */
export function withStandIn(cell: Cell, host: NodeJS.ProcessEnv): Connected {
  if (!cell.meter) return { cell, host };
  const standIn = { url: 'http://meter.invalid/v1', key: 'flotilla-token' };
  return connectToMeter({ cell, host }, standIn, resolveProvider(cell.meter, host).key);
}

/** A proxy for plain HTTP could not reach the meter, which is on this machine. */
function bypassProxy(variables: NodeJS.ProcessEnv, meter: Access[]): Record<string, string> {
  if (!Object.entries(variables).some(([name, value]) => value && /^(http|all)_proxy$/i.test(name))) return {};
  const hosts = variables.no_proxy || variables.NO_PROXY;
  const list =
    hosts === '*'
      ? hosts
      : unique([hosts, ...meter.map(({ url }) => new URL(url).hostname)])
          .filter(Boolean)
          .join(',');
  return { NO_PROXY: list, no_proxy: list };
}

function mapValues<T>(record: Record<string, T>, map: (value: T, name: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));
}
