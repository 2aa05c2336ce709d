import { createHash } from 'node:crypto';

type Keys = Record<string, unknown>;

/** Where a plan was made, and its budget and gate: a launch can go on under other ones. */
const CIRCUMSTANCES = ['digest', 'root', 'suiteFile', 'commit', 'skipped', 'warnings', 'maxCost', 'requireMean'];
/** How the slots are spread over jobs, and what that is expected to take and to show. */
const PACKING = [
  'shards',
  'packing',
  'jobMinutes',
  'reserveMinutes',
  'floorMinutes',
  'runnerUsdPerMinute',
  'comparisons',
];
const CELL_ESTIMATES = ['price', 'usdPerTrial', 'minutes', 'trialVariance'];
/** These only guide the packer and the watchdog. The limits that bind are the dataset's, which the protocol pins. */
const TASK_ESTIMATES = ['minutes', 'agentSec', 'stepSec', 'verifierSec', 'buildSec', 'cpus', 'memoryMb'];

/**
 * A plan's identity: the digest of what it measures. The lists above name what is left out,
 * so a key that is added to the plan counts until somebody decides that it does not.
 */
export function digestPlan(document: object): string {
  const plan = document as Keys & { cells: Keys[]; tasks: Keys[] };
  if (plan.schemaVersion === 1) return digestOf(without(plan, CIRCUMSTANCES));
  return digestOf({
    ...without(plan, [...CIRCUMSTANCES, ...PACKING]),
    cells: plan.cells.map((cell) => without(cell, CELL_ESTIMATES)),
    tasks: plan.tasks.map((task) => without(task, TASK_ESTIMATES)),
  });
}

/** The same for equal JSON values, whatever the order of their keys. */
export function digestOf(value: unknown): string {
  return `sha256:${createHash('sha256').update(JSON.stringify(value, sortKeys)).digest('hex')}`;
}

function without(keys: Keys, names: string[]): Keys {
  return Object.fromEntries(Object.entries(keys).filter(([name]) => !names.includes(name)));
}

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
