import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { sumKnown, unique } from '../collections.ts';
import { readText, writeJson, writeText } from '../files.ts';
import type { Trial } from '../model/trial.ts';
import { RESULT_FILE } from './folders.ts';

/** Trials of many Harbor jobs, to be shown by `harbor view` as one. */
export interface ViewerJob {
  agent: string;
  model: string | null;
  /** How many slots were planned. The viewer shows those without a trial as pending. */
  slots: number;
  attempts?: number;
  /** Harbor's config of the dataset, where a plan pins one that Harbor can fetch. */
  dataset?: object;
  passRate: number | null;
  trials: Trial[];
}

const kwargs = z.record(z.string(), z.unknown()).optional();
/** A timeout or resource that is not the dataset's own, if it is set. Leaderboards look for these. */
const limit = z.number().nullish();

/** What the viewer needs of a result beyond what a Trial keeps. */
const labelsSchema = z
  .object({
    // The file is untrusted, so accept only a plain folder name.
    trial_name: z
      .string()
      .regex(/^\w[\w.-]{0,200}$/)
      .optional()
      .catch(undefined),
    source: z.string().nullish(),
    config: z
      .object({
        environment: z
          .object({
            type: z.string().nullish(),
            import_path: z.string().nullish(),
            override_cpus: limit,
            override_memory_mb: limit,
            override_storage_mb: limit,
            override_gpus: limit,
            override_tpu: z.unknown().optional(),
            kwargs,
          })
          .optional(),
        agent: z
          .object({
            name: z.string().nullish(),
            import_path: z.string().nullish(),
            model_name: z.string().nullish(),
            override_timeout_sec: limit,
            override_setup_timeout_sec: limit,
            max_timeout_sec: limit,
            kwargs,
          })
          .optional(),
        verifier: z.object({ override_timeout_sec: limit, max_timeout_sec: limit }).optional(),
        timeout_multiplier: limit,
        agent_timeout_multiplier: limit,
        verifier_timeout_multiplier: limit,
        agent_setup_timeout_multiplier: limit,
        environment_build_timeout_multiplier: limit,
      })
      .nullish(),
  })
  .catch({});

/** The name that Harbor gave the trial's folder, even if someone has renamed the folder since. */
export function trialName(trial: Trial): string {
  return labelsOf(trial).trial_name ?? basename(trial.folder);
}

/** `harbor analyze` knows a trial's folder by its trial.log, which results downloaded without their logs lack. */
export function markAsTrial(folder: string): void {
  appendFileSync(join(folder, 'trial.log'), '');
}

/**
 * Writes the JobConfig by which the viewer knows a job's folder, the JobResult from which it lists the job, and the
 * job.log by which `harbor analyze` knows it.
 */
export function writeJobFiles(folder: string, job: ViewerJob): void {
  const { agent, model, slots, attempts, dataset, passRate, trials } = job;
  writeText(join(folder, 'job.log'), 'Flotilla gathered these trials from the jobs that ran them.\n');
  const labels = trials.map(labelsOf);
  const sources = unique(labels.flatMap(({ source }) => source ?? []));
  // The trials' settings differ only in the cap, which is set where it binds.
  const { config } = labels.find((each) => each.config?.agent?.max_timeout_sec) ?? labels[0] ?? {};
  const { agent: settings, ...shared } = config ?? {};
  writeJson(join(folder, 'config.json'), {
    job_name: basename(folder),
    n_attempts: attempts,
    ...shared,
    agents: [{ ...settings, name: settings?.name ?? agent, model_name: settings?.model_name ?? model }],
    datasets: dataset ? [dataset] : sources.map((name) => ({ name })),
  });

  const times = trials.flatMap((trial) => [trial.startedAt ?? [], trial.finishedAt ?? []].flat()).sort((a, b) => a - b);
  const errors = trials.filter((trial) => trial.exception).length;
  const metrics = passRate === null ? [] : [{ pass_rate: passRate }];
  const key = [agent, model, sources[0] ?? 'adhoc'].filter(Boolean).join('__');
  writeJson(join(folder, RESULT_FILE), {
    id: randomUUID(),
    started_at: new Date(times[0] ?? Date.now()),
    finished_at: new Date(times.at(-1) ?? Date.now()),
    n_total_trials: slots,
    stats: {
      n_completed_trials: trials.length,
      n_errored_trials: errors,
      evals: { [key]: { n_trials: trials.length, n_errors: errors, metrics } },
      n_input_tokens: sumKnown(trials, ({ tokens }) => tokens?.input),
      n_cache_tokens: sumKnown(trials, ({ tokens }) => tokens?.cached),
      n_output_tokens: sumKnown(trials, ({ tokens }) => tokens?.output),
      cost_usd: sumKnown(trials, (trial) => trial.reportedUsd),
    },
  });
}

/** The trial was already read from this file, so we know that it is JSON and within the size limit. */
function labelsOf({ folder }: Trial): z.infer<typeof labelsSchema> {
  return labelsSchema.parse(JSON.parse(readText(join(folder, RESULT_FILE), 'result', Infinity)));
}
