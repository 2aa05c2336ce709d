import { uploadBuilds } from '../commands/workflow/builds.ts';
import { requireCheckoutOf } from '../commands/workflow/launch.ts';
import { downloadWave } from '../commands/workflow/wave-artifact.ts';
import type { GitHubJob } from './job.ts';
import { log } from './publish.ts';
import { signalOnCancel } from './time-limits.ts';

/** Builds each arm's agent once, and uploads the result for the shards. */
export async function build(job: GitHubJob): Promise<void> {
  const { plan } = await downloadWave(job, 0);
  requireCheckoutOf(plan);
  await uploadBuilds(job, plan, { host: job.env, signal: signalOnCancel(), log });
}
