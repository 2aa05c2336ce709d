import { notice, setOutput, warning } from '@actions/core';
import { sumBy } from '../collections.ts';
import { readLedger } from '../commands/merge.ts';
import { planRequest } from '../commands/plan.ts';
import { UserError } from '../errors.ts';
import { counted } from '../format.ts';
import { uploadFolder } from '../github/artifacts.ts';
import { fewestForEveryResult } from '../github/gather.ts';
import { artifactsOfRun, describeRun } from '../github/rest.ts';
import type { Plan } from '../model/plan.ts';
import { startCard } from '../notify/announcements.ts';
import { listSection, type Section } from '../report/document.ts';
import { planSections } from '../report/sections/plan.ts';
import { CATALOG } from '../suite/suite.ts';
import { nextWave } from '../waves/next-wave.ts';
import { type Inputs, requestOf } from './inputs.ts';
import type { Job } from './job.ts';
import { notify, show } from './publish.ts';
import { downloadResults } from './results.ts';
import { beginLaunch, downloadWave, type Launch, uploadWave, withBudget } from './wave-artifact.ts';

/** These come too often for a card at both ends. */
const QUIET_EVENTS = /^(push|pull_request)/;

/** Plans a wave: the first of a request, the first of an earlier run's open slots, or the one after `after-wave`. */
export async function plan(job: Job, inputs: Inputs): Promise<void> {
  const ended = inputs['after-wave'];
  if (ended !== undefined) return show(await planWave(job, await downloadWave(job, 0, job.artifacts), ended + 1));

  const launch =
    inputs.finish === undefined ? await begin(job, inputs) : await takeOver(job, inputs.finish, inputs['max-cost']);
  if (!launch) return setOutput('status', 'skipped');
  const sections = [...(await planWave(job, launch, 0)), ...planSections(launch.plan)];
  show(sections);
  // The table of shards, which comes last, is of no use on a phone.
  if (!QUIET_EVENTS.test(job.event)) await notify(job, startCard(launch.plan, sections.slice(0, -1), job.link));
}

async function begin(job: Job, inputs: Inputs): Promise<Launch | null> {
  let plan: Plan;
  try {
    plan = await planRequest(requestOf(inputs), job.env);
  } catch (error) {
    if (!(error instanceof UserError && error.details.skipped && inputs['if-all-skipped'] === 'skip')) throw error;
    notice(error.message);
    show(listSection('Skipped', error.problems));
    return null;
  }
  if (job.event.startsWith('pull_request') && plan.split === CATALOG && !plan.partial) {
    throw new UserError('The catalog never runs on a pull request. Name a smaller split, or dispatch it by hand.');
  }
  return beginLaunch(job, plan);
}

/** Copies an earlier run's results into this one, so that the last of any number of runs holds them all. */
async function takeOver(job: Job, runId: number, maxCost: number | undefined): Promise<Launch> {
  const earlier = artifactsOfRun(job.repository, runId);
  const launch = await downloadWave(job, 0, earlier);
  const { isRunning, isFromFork } = await describeRun(job.repository, runId);
  if (isFromFork) {
    throw new UserError(`Run ${runId} is of a fork, whose code would get this repository's keys. Re-run it instead.`);
  }
  if (isRunning) {
    throw new UserError(`Run ${runId} is still running, so its trials would be paid for twice. Wait, or cancel it.`);
  }
  const { folder, unread } = await downloadResults(job, earlier, fewestForEveryResult);
  if (unread.length > 0)
    throw new UserError([...unread, 'Going on would pay for those trials twice. Try again later.']);
  await uploadFolder(folder, job.labels('results'));
  return maxCost === undefined ? launch : withBudget(launch, maxCost);
}

async function planWave(job: Job, launch: Launch, wave: number): Promise<Section[]> {
  const { plan, id } = launch;
  const { folder, unread } = await downloadResults(job, job.artifacts);
  for (const sentence of unread) warning(`${sentence} Its slots count as open.`);
  const { shards, held } = nextWave(plan, readLedger({ folders: [folder], plan, launch: id }), job.dispatch);
  // The merge finds the plan in wave 0, so that one goes up even when it is empty.
  if (wave === 0 || shards.length > 0) await uploadWave(job, launch, wave, shards);

  setOutput('status', 'planned');
  // Numbers alone: the runner drops an output in which it finds a secret's value, and a model's name can be one.
  setOutput('shards', shards.length > 0 ? shards.map(({ index }) => index) : '');
  setOutput('commit', plan.commit);
  setOutput('job-minutes', Math.ceil(plan.jobMinutes));
  setOutput('max-parallel', plan.packing.maxParallel);

  const slots = counted(
    sumBy(shards, (shard) => shard.slots.length),
    'slot',
  );
  const work = shards.length > 0 ? `${slots} in ${counted(shards.length, 'shard')}` : 'nothing to run';
  const text = `Wave ${wave}${id === job.launch ? '' : `, finishing run ${id}`}: ${work}.`;
  return [
    { blocks: [{ kind: 'text', text }] },
    ...listSection(
      'Held back',
      held.map(({ cell, reason }) => `${cell}: ${reason}`),
      'warn',
    ),
  ];
}
