import { mostLanes, type Needs } from '../model/lanes.ts';
import type { Plan } from '../model/plan.ts';
import type { Protocol } from '../model/protocol.ts';
import type { RunSettings } from '../suite/schema.ts';

const DEFAULT_MAX_PARALLEL = 20;

/**
 * Lowers the jobs at once until all their lanes are within `max_concurrent`. A shard's lanes are lowered only if one
 * shard alone is over it, because they are part of the protocol.
 */
export function fitToCap(asked: Protocol, tasks: Needs[], settings: RunSettings): Pick<Plan, 'protocol' | 'packing'> {
  const { shards = 1, max_parallel: maxParallel = DEFAULT_MAX_PARALLEL, max_concurrent: cap } = settings;
  if (cap === undefined) return { protocol: asked, packing: { shards, maxParallel } };
  const lanes = mostLanes(asked, tasks);
  const lowered = asked.concurrency === 'auto' ? { maxLanes: cap } : { concurrency: cap };
  return {
    protocol: lanes > cap ? { ...asked, ...lowered } : asked,
    packing: { shards, maxParallel: Math.min(maxParallel, Math.max(1, Math.floor(cap / lanes))), maxConcurrent: cap },
  };
}
