import { plannedSlots } from '../model/plan.ts';
import type { Request } from '../model/request.ts';
import type { Section } from '../report/document.ts';
import type { Finding } from '../run/checks.ts';
import { datasetOf } from '../run/dataset.ts';
import type { Machine } from '../run/machine.ts';
import { preflight } from '../run/preflight.ts';
import { planSuite, suiteFor } from './plan.ts';
import { scrubberFor } from './scrubber.ts';

const TONES = { ok: 'good', warning: 'warn', error: 'bad' } as const;

/** The preflight of a whole request, with nothing run. */
export async function diagnose(request: Request, machine: Machine): Promise<Finding[]> {
  const suite = await suiteFor(request);
  const plan = planSuite(suite, { ...request, assumeKeys: true }, machine.host);
  const slots = plannedSlots(plan);
  const { findings } = await preflight({
    ...machine,
    plan,
    dataset: await datasetOf(plan),
    slots,
    jobsDir: suite.jobsDir,
    builds: new Map(),
  });
  const keys = findings.filter((finding) => finding.check === 'keys');
  const someCellRuns = keys.some((finding) => finding.level === 'ok');
  const scrubber = scrubberFor(plan, machine.host);
  return [
    // A run skips a cell without keys, and fails only if that is all of them.
    ...findings.map(
      (finding): Finding =>
        keys.includes(finding) && finding.level === 'error' && someCellRuns
          ? { ...finding, level: 'warning' }
          : finding,
    ),
    ...plan.skipped.map(
      ({ cell, reason }): Finding => ({ check: 'agents', level: 'warning', message: `${cell} is skipped: ${reason}.` }),
    ),
  ].map((finding) => ({ ...finding, message: scrubber.text(finding.message) }));
}

export function diagnosisSections(findings: Finding[]): Section[] {
  return [
    {
      id: 'checks',
      blocks: findings.map(({ check, level, message }) => ({
        kind: 'text',
        tone: TONES[level],
        text: `${level.padEnd(7)} ${check}: ${message}`,
      })),
    },
  ];
}
