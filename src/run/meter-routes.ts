import { listSome } from '../errors.ts';
import type { Engine, WayToHost } from '../harbor/docker.ts';
import { canListenOn, LOOPBACK } from '../meter/listen.ts';
import type { Cell } from '../model/cell.ts';
import { isMetered, meterPlaceholders, SCRIPTED } from '../model/meter.ts';
import type { Plan } from '../model/plan.ts';
import { missingSecrets, resolveProvider } from '../model/secrets.ts';
import type { Finding } from './checks.ts';

/** Its sandbox has no network, so an agent that calls a model there does so from Harbor's process. */
const BUBBLEWRAP = 'flotilla_adapters.bubblewrap:BubblewrapEnvironment';
const ON_LOOPBACK: WayToHost = { address: LOOPBACK };

/** What decides whether a trial's container can reach the meter. */
export interface MeterRoutes {
  /** How containers reach this machine, or why they cannot. */
  containers: WayToHost | { obstacle: string };
  /** Tasks whose network policy keeps the agent from reaching it. */
  restricted: string[];
}

export async function findRoutes(environment: string, engine: Engine | undefined): Promise<MeterRoutes['containers']> {
  if (environment !== 'docker' && environment !== BUBBLEWRAP)
    return { obstacle: `sandboxes of ${environment} cannot reach this machine` };
  if (!engine) return ON_LOOPBACK;
  const way = await engine.wayToHost();
  if (way && (await canListenOn(way.address))) return way;
  return { obstacle: 'the Docker engine has no bridge on this machine' };
}

/** Where the meter of a trial listens; undefined where the trial runs without one. */
export function routeFor(cell: Cell, task: string, { containers, restricted }: MeterRoutes): WayToHost | undefined {
  if (!isMetered(cell)) return undefined;
  // Harbor's process reaches the bridge too, and some of Harbor's agents pass `host_env` on to their container.
  if ('address' in containers && !restricted.includes(task)) return containers;
  return callsFromContainer(cell) ? undefined : ON_LOOPBACK;
}

/** Says, before any money is spent, which trials go unmetered, and refuses a limit or budget that could not be kept. */
export async function checkMeter(
  plan: Plan,
  cell: Cell,
  routes: MeterRoutes,
  host: NodeJS.ProcessEnv,
): Promise<Finding[]> {
  const { id, meter, model, price, usdPerTrial } = cell;
  const say = (level: Finding['level'], message: string): Finding[] => [{ check: 'meter', level, message }];
  const isLimited = plan.protocol.maxTrialCost !== undefined;
  if (!meter || missingSecrets({ meter }, host)) return [];

  const { url } = resolveProvider(meter, host);
  const obstacle = meter.off ? 'the request turns it off' : obstacleFor(cell, routes);
  if (obstacle) {
    const what = `${id} runs without the meter, because ${obstacle}.`;
    if (isLimited) return say('error', `${what} max_trial_cost cannot be kept without it. Remove that limit.`);
    if (url === SCRIPTED && callsFromContainer(cell))
      return say('error', `${what} Only the meter can reach the scripted model.`);
    return say(meter.off ? 'ok' : 'warning', `${what} The agent gets the provider's URL and the real key.`);
  }
  if (url === SCRIPTED) return say('ok', `${id} is metered. A script on loopback stands in for its model.`);
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    return say(
      'error',
      `${id}: meter.url, ${meter.url.join(' or ')}, must be a URL that begins with https:// or http://.`,
    );

  const [{ proxyProblem }, { listedPrice }] = await Promise.all([
    import('../meter/upstream.ts'),
    import('../suite/list-prices.ts'),
  ]);
  const problem = proxyProblem(new URL(url));
  if (problem)
    return say('error', `The meter cannot reach the provider of ${id}: ${problem}. Name one, or pass --no-meter.`);
  const needsPrice = isLimited || (plan.maxCost !== null && usdPerTrial === null);
  if (needsPrice && model !== null && !price && !listedPrice(model, url)) {
    const what = isLimited ? 'max_trial_cost' : 'The budget';
    return say(
      isLimited ? 'error' : 'warning',
      `${what} needs a price for ${model}, and none is bundled. Give it one under the suite's models.`,
    );
  }
  return say('ok', `${id} is metered.`);
}

function obstacleFor(cell: Cell, { containers, restricted }: MeterRoutes): string | undefined {
  if (!callsFromContainer(cell)) return undefined;
  if ('obstacle' in containers) return containers.obstacle;
  return restricted.length > 0 ? `a network policy shuts it out of ${listSome(restricted)}` : undefined;
}

/** Only `host_env` is sure to stay out of the container. */
function callsFromContainer({ env, kwargs }: Cell): boolean {
  return meterPlaceholders([env, kwargs]).length > 0;
}
