import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../errors.ts';
import { writeJson } from '../files.ts';
import { uploadFolder } from '../github/artifacts.ts';
import { type ArtifactSource, gather } from '../github/gather.ts';
import { type Plan, planSchema, type Shard, shardSchema } from '../model/plan.ts';
import { readPlan } from '../model/plan-file.ts';
import { readStored } from '../stored.ts';
import type { Job } from './job.ts';

const PLAN_FILE = 'plan.json';
const WAVE_FILE = 'wave.json';

const waveSchema = z.object({
  schemaVersion: z.literal(1),
  launch: z.string().describe('Named after the workflow run that began it.'),
  shards: z.array(shardSchema),
});

/** A launch, as it travels from job to job. The plan's file stays as first written, since its digest is of the file. */
export interface Launch {
  plan: Plan;
  id: string;
  folder: string;
}

export function beginLaunch(job: Job, plan: Plan): Launch {
  const folder = job.folder();
  writeJson(join(folder, PLAN_FILE), plan);
  return { plan, id: job.launch, folder };
}

/** The budget is outside the digest, so the plan stays the same plan. */
export function withBudget(launch: Launch, maxCost: number): Launch {
  const file = join(launch.folder, PLAN_FILE);
  writeJson(file, { ...readStored(file, 'plan', planSchema).raw, maxCost });
  return { ...launch, plan: readPlan(file) };
}

export async function uploadWave(job: Job, { id, folder }: Launch, wave: number, shards: Shard[]): Promise<void> {
  writeJson(join(folder, WAVE_FILE), { schemaVersion: 1, launch: id, shards } satisfies z.infer<typeof waveSchema>);
  await uploadFolder(folder, job.labels('plan', { wave }));
}

/** The wave as last planned: a re-run may have planned it again, or kept the one of an earlier attempt. */
export async function downloadWave(
  job: Job,
  wave: number,
  source: ArtifactSource,
): Promise<Launch & { shards: Shard[] }> {
  const folder = job.folder();
  const { read, unread } = await gather({
    source,
    name: job.name,
    choose: (all) => all.filter(({ label }) => label.kind === 'plan' && label.wave === wave).slice(-1),
    into: folder,
  });
  if (unread.length > 0) throw new UserError(unread);
  if (read === 0) {
    const advice = 'Check that a plan step of the same name ran there, and that its artifacts have not been deleted.';
    throw new UserError(`The workflow run has no plan for wave ${wave} of "${job.name}". ${advice}`);
  }
  const { launch, shards } = readStored(join(folder, WAVE_FILE), 'wave', waveSchema).value;
  return { plan: readPlan(join(folder, PLAN_FILE)), id: launch, folder, shards };
}
