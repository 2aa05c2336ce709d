import { setFailed, setOutput } from '@actions/core';
import { messageOf, UserError } from '../errors.ts';
import { failureAnnouncement } from '../notify/announcements.ts';
import { listSection } from '../report/document.ts';
import { appendSummary } from '../report/summary.ts';
import { build } from './build.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { type GitHubJob, openJob } from './job.ts';
import { merge } from './merge.ts';
import { plan } from './plan.ts';
import { comment, log, notify } from './publish.ts';
import { record } from './record.ts';
import { run } from './run.ts';

const COMMANDS = { plan, build, run, merge, record };

export async function runAction(): Promise<void> {
  let step: { job: GitHubJob; inputs: Inputs } | undefined;
  try {
    const inputs = readInputs();
    step = { job: openJob(inputs, process.env), inputs };
    await COMMANDS[inputs.command](step.job, inputs);
  } catch (error) {
    const isUsers = error instanceof UserError;
    if (!isUsers && error instanceof Error) log(error.stack ?? '');
    if (isUsers && error.details.status) setOutput('status', error.details.status);
    setFailed(messageOf(error));
    const sections = listSection('failure', 'Failed', isUsers ? error.problems : [messageOf(error)], 'bad');
    appendSummary(sections, process.env);
    if (step && endsTheEval(step.inputs)) {
      const { job, inputs } = step;
      await Promise.all([
        notify(job, failureAnnouncement(inputs.split ?? job.name, sections, job.link)),
        comment(job, sections),
      ]);
    }
  }
}

/** Whether no merge follows this step. If so, the step must report its own failure. */
function endsTheEval(inputs: Inputs): boolean {
  return inputs.command === 'merge' || (inputs.command === 'plan' && inputs['after-wave'] === undefined);
}
