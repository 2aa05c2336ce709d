import { join } from 'node:path';
import { setFailed, setOutput, warning } from '@actions/core';
import { sumBy } from '../collections.ts';
import { recordResult } from '../commands/record.ts';
import { EXIT, messageOf } from '../errors.ts';
import { writeJson } from '../files.ts';
import { uploadFolder } from '../github/artifacts.ts';
import { resultCard } from '../notify/announcements.ts';
import { listSection, type Section } from '../report/document.ts';
import { writeReportFiles } from '../report/exports/files.ts';
import { type Merged, reportSections } from '../report/report.ts';
import { exitCodeOf } from '../stats/score.ts';
import { nextWave } from '../waves/next-wave.ts';
import { DEFAULT_NAME, type Inputs } from './inputs.ts';
import type { Job } from './job.ts';
import { comment, log, notify, show } from './publish.ts';
import { downloadResults, mergeResults } from './results.ts';
import { downloadWave, type Launch } from './wave-artifact.ts';

/** Scores all attempts of all shards, reports, and decides the run's conclusion. */
export async function merge(job: Job, inputs: Inputs): Promise<void> {
  const launch = await downloadWave(job, 0, job.artifacts);
  const results = await downloadResults(job, job.artifacts);
  const merged = mergeResults(launch, results, inputs);
  const { report } = merged;
  const sections = reportSections(report).toSpliced(2, 0, ...howToFinish(job, launch, merged));
  show(sections);

  const costs = report.cells.flatMap(({ cost }) => cost.usd ?? []);
  setOutput('status', report.status);
  setOutput('mean', report.cells[0]?.mean);
  setOutput('cost', costs.length > 0 ? sumBy(costs, Number) : '');
  const keep = (upload: Promise<unknown>) =>
    upload.catch((error) => warning(`An artifact was not uploaded: ${messageOf(error)}`));
  await Promise.all([
    keep(uploadFolder(writeReport(job, merged, inputs), job.labels('report'))),
    // Later readers take this in place of the shards' artifacts, so it must lack nothing.
    results.unread.length === 0 && keep(uploadFolder(results.folder, job.labels('merged'))),
    notify(job, resultCard(report, sections, job.link)),
    comment(job, sections),
  ]);

  if (exitCodeOf(report, inputs['allow-incomplete']) === EXIT.done) return;
  setFailed((sections[0]?.blocks ?? []).flatMap((block) => (block.kind === 'text' ? block.text : [])).join('\n'));
}

function howToFinish(job: Job, { plan }: Launch, { ledger, report }: Merged): Section[] {
  if (report.status === 'complete') return [];
  const { held } = nextWave(plan, ledger, job.dispatch);
  // The dispatch form finishes only the eval of the default name, and so no canary.
  const dispatch = job.name === DEFAULT_NAME ? `, or dispatch the workflow with finish set to ${job.runId}` : '';
  return listSection('To finish', [
    ...held.map(({ cell, reason }) => `${cell} is held back: ${reason}.`),
    `Re-run the failed jobs${dispatch}. Only the open slots will run.`,
    ...(plan.maxCost === null ? [] : ['The budget goes on counting; raise it with max-cost beside finish.']),
  ]);
}

function writeReport(job: Job, merged: Merged, { history }: Inputs): string {
  const folder = job.folder();
  const write = (output: string, file: string, to: (path: string) => void): void => {
    try {
      to(join(folder, file));
      setOutput(output, join(folder, file));
    } catch (error) {
      // A result that cannot be recorded is ordinary, and no file is worth the card and the verdict.
      log(`There is no ${file}: ${messageOf(error)}`);
    }
  };
  write('report', 'report.json', (path) => writeJson(path, merged.report));
  write('html', 'report.html', (html) => writeReportFiles(merged, { html }));
  write('history', 'history.json', (out) => recordResult({ ...merged, history, out }));
  return folder;
}
