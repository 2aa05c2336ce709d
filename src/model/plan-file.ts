import { createHash } from 'node:crypto';
import { UserError } from '../errors.ts';
import { readStored } from '../stored.ts';
import { type Plan, planSchema } from './plan.ts';

/** Where a plan was made is not part of what it measures. Nor are its budget and gate, so a run can go on under others. */
const OUTSIDE_DIGEST = new Set(['digest', 'root', 'commit', 'skipped', 'warnings', 'maxCost', 'requireMean']);

export function digestPlan(plan: object): string {
  const content = Object.fromEntries(Object.entries(plan).filter(([key]) => !OUTSIDE_DIGEST.has(key)));
  return `sha256:${createHash('sha256').update(JSON.stringify(content, sortKeys)).digest('hex')}`;
}

export function readPlan(file: string): Plan {
  const { value: plan, raw } = readStored(file, 'plan', planSchema);
  // Of the document as stored, so that defaults added to the format later leave old digests valid.
  if (digestPlan(raw) !== plan.digest) {
    throw new UserError(`${file}: the plan does not match its digest, so it was edited or damaged. Plan again.`);
  }
  return plan;
}

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
