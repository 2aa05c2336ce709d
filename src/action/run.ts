import { availableParallelism } from 'node:os';
import { setFailed, warning } from '@actions/core';
import { readLedger } from '../commands/merge.ts';
import { runShard } from '../commands/shard.ts';
import { listSome, messageOf, UserError } from '../errors.ts';
import { counted } from '../format.ts';
import { headCommit } from '../git.ts';
import { uploadFolder } from '../github/artifacts.ts';
import { fewestForEveryResult } from '../github/gather.ts';
import type { Shard } from '../model/plan.ts';
import { openSlotsOf, shardSections } from '../report/sections/shard.ts';
import { appendSummary } from '../report/summary.ts';
import { scrubberFor } from '../run/scrub.ts';
import { type Staging, stageLogs, stageResults } from '../run/stage.ts';
import { nextWave, stillDue } from '../waves/next-wave.ts';
import { startCheckpoints } from './checkpoints.ts';
import { fetchHarbor } from './harbor-cache.ts';
import type { Inputs } from './inputs.ts';
import { type Job, jobStartedAt } from './job.ts';
import { log } from './publish.ts';
import { downloadResults } from './results.ts';
import { runnerWarning } from './runner-size.ts';
import { failBeforeTimeout, signalOnCancel } from './time-limits.ts';
import { downloadWave, type Launch } from './wave-artifact.ts';

/** Runs one shard and keeps its results uploaded. Fails when slots stay open, so that a re-run comes back to them. */
export async function run(job: Job, { wave, shard: index }: Inputs): Promise<void> {
  const signal = signalOnCancel();
  const launch = await downloadWave(job, wave, job.artifacts);
  const { plan } = launch;
  const startedAt = jobStartedAt(job.env);
  failBeforeTimeout(plan, startedAt);
  const planned = launch.shards.find((shard) => shard.index === index);
  if (!planned)
    throw new UserError(
      `The input shard must be one of wave ${wave}'s ${counted(launch.shards.length, 'shard')}, counted from 0.`,
    );
  const commit = headCommit(plan.root);
  if (commit !== plan.commit) {
    throw new UserError(
      `The plan is of commit ${plan.commit}, but this job has ${commit}. Check out the plan's \`commit\` output.`,
    );
  }
  const shard = job.runAttempt > 1 ? await stillOpen(job, launch, planned) : planned;
  if (shard.slots.length === 0) return log('No slot of this shard is due: they are measured, or held back.');

  // Every shard has the same runner, and the run's page lists the warnings of all.
  const tooSmall = shard.index === 0 && runnerWarning(plan, availableParallelism());
  if (tooSmall) warning(tooSmall);

  const install = { environment: plan.environment.harbor, host: job.env, log, signal };
  await fetchHarbor(plan.protocol.harborVersion, { ...install, saves: shard.index === 0 });

  const place = { wave, shard: shard.index };
  const jobFolders: string[] = [];
  const staging = { jobsDir: job.folder(), jobFolders, into: job.folder(), scrubber: scrubberFor(plan, job.env) };
  const checkpoints = startCheckpoints({
    nextLabel: job.labels('results', place),
    jobMinutes: plan.jobMinutes,
    stage: resultStager(staging),
  });
  try {
    const worked = await runShard({
      plan,
      shard,
      origin: { launch: launch.id, dispatch: job.dispatch, commit, wave },
      jobsDir: staging.jobsDir,
      jobStartedAt: startedAt,
      host: job.env,
      signal,
      log,
      onTrial(jobFolder) {
        jobFolders.push(jobFolder);
        checkpoints.request();
      },
    });
    appendSummary(shardSections(wave, shard, worked), job.env);
    const open = openSlotsOf(shard, worked).length;
    if (open > 0) setFailed(`${counted(open, 'slot')} left open. The merge says whether a later wave filled them.`);
  } finally {
    // Results go first: there may be time for nothing else.
    await checkpoints.finish().finally(() => uploadLogs(job, { ...staging, into: job.folder() }, place));
  }
}

/** On a re-run, the shard's own earlier try and later waves may have filled its slots, or spent the budget. */
async function stillOpen(job: Job, { plan, id }: Launch, shard: Shard): Promise<Shard> {
  const { folder, unread } = await downloadResults(job, job.artifacts, fewestForEveryResult);
  for (const sentence of unread) warning(sentence);
  const { shards } = nextWave(plan, readLedger({ folders: [folder], plan, launch: id }), job.dispatch);
  return stillDue(plan, shard, shards);
}

/** Stages each job folder once, however often it is called. */
function resultStager(staging: Staging): () => Promise<string> {
  let staged = 0;
  return async () => {
    const jobFolders = staging.jobFolders.slice(staged);
    staged += jobFolders.length;
    const { leftOut } = await stageResults({ ...staging, jobFolders });
    if (leftOut.length > 0) warning(`These results cannot be read: ${listSome(leftOut)}.`);
    return staging.into;
  };
}

async function uploadLogs(job: Job, staging: Staging, place: { wave: number; shard: number }): Promise<void> {
  try {
    const { leftOut } = await stageLogs(staging);
    if (leftOut.length > 0) log(staging.scrubber.text(`Left out of the logs: ${listSome(leftOut)}.`));
    await uploadFolder(staging.into, job.labels('logs', place));
  } catch (error) {
    warning(staging.scrubber.text(`The logs were not uploaded: ${messageOf(error)}`));
  }
}
