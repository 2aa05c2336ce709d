import type { RunSettings, SuiteFile } from './schema.ts';

/** The cap of GitHub's hosted runners. */
export const HOSTED_JOB_MINUTES = 360;

export interface JobLimits {
  jobMinutes: number;
  /** Most time that an agent gets on any task. */
  allowanceMinutes: number;
  /** What must remain of the job beyond a trial's allowance, for the other phases and the upload. */
  reserveMinutes: number;
}

/** The suite's `run` section. If the runner's cap is under 360 minutes, `job_minutes` defaults to that cap. */
export function runSection({ run = {}, runner }: SuiteFile): NonNullable<SuiteFile['run']> {
  const cap = runner?.max_job_minutes ?? HOSTED_JOB_MINUTES;
  return cap < HOSTED_JOB_MINUTES ? { job_minutes: cap, ...run } : run;
}

export function jobLimits(settings: RunSettings): JobLimits {
  const jobMinutes = settings.job_minutes ?? HOSTED_JOB_MINUTES;
  return {
    jobMinutes,
    allowanceMinutes: settings.allowance_minutes ?? (jobMinutes * 3) / 4,
    reserveMinutes: settings.reserve_minutes ?? jobMinutes / 6,
  };
}

/** Why no trial could run under these limits, if that is so. */
export function jobMisfit(limits: JobLimits, maxJobMinutes: number): string | undefined {
  const { jobMinutes, allowanceMinutes, reserveMinutes } = limits;
  if (jobMinutes > maxJobMinutes) {
    return `a job of ${jobMinutes} minutes is over the runner's cap of ${maxJobMinutes}. Shorten it, or set runner.max_job_minutes for a self-hosted runner.`;
  }
  if (allowanceMinutes + reserveMinutes >= jobMinutes) {
    return `an allowance of ${allowanceMinutes} minutes and a reserve of ${reserveMinutes} leave no time to start in a job of ${jobMinutes}. Lower one of them, or lengthen the job.`;
  }
  return undefined;
}
