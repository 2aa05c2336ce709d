import { stripVTControlCharacters } from 'node:util';
import XMLBuilder from 'fast-xml-builder';
import { sumBy } from '../../collections.ts';
import { type LedgerSlot, type Outcome, scoredEntry } from '../../model/ledger.ts';
import { qualified } from '../../model/qualifiers.ts';
import { describeRewards, failedTests, testsPassed } from '../../model/trial-text.ts';
import { type Diagnosis, diagnose } from '../../stats/failure-kinds.ts';
import type { Merged } from '../report.ts';
import { stepsAndCommand } from './steps.ts';

/** In JUnit a failure is the fault of what is tested, and an error is a test that could not be carried out. */
const ELEMENTS: Record<Outcome, 'failure' | 'error' | 'skipped' | null> = {
  pass: null,
  fail: 'failure',
  timeout: 'failure',
  error: 'failure',
  infra: 'error',
  missing: 'error',
  pending: 'skipped',
};

/** Characters that XML 1.0 cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** A test suite for each run of each cell, and a test case for each slot. */
export function renderJunit({ ledger, report }: Merged): string {
  const suites = ledger.cells.flatMap((cell) =>
    cell.runs.map(({ id, slots }) => ({ name: `${cell.id}, run ${id}`, slots })),
  );
  const diagnoses = new Map(ledger.cells.flatMap((cell) => [...diagnose(cell)]));
  const clean = (_name: string, value: unknown): string => stripVTControlCharacters(String(value)).replace(NOT_XML, '');
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
    tagValueProcessor: clean,
    attributeValueProcessor: clean,
  });
  return builder.build({
    '?xml': { '@version': '1.0', '@encoding': 'UTF-8' },
    testsuites: {
      '@name': qualified(report.split ?? 'flotilla', ...report.cells),
      ...totals(suites.flatMap(({ slots }) => slots)),
      testsuite: suites.map(({ name, slots }) => {
        const hasAttempts = slots.some((slot) => slot.attempt > 1);
        return {
          '@name': name,
          ...totals(slots),
          testcase: slots.map((slot) => testCase(slot, name, hasAttempts, diagnoses.get(slot))),
        };
      }),
    },
  });
}

function totals(slots: LedgerSlot[]): object {
  const count = (element: string): number => slots.filter((slot) => ELEMENTS[slot.outcome] === element).length;
  return {
    '@tests': slots.length,
    '@failures': count('failure'),
    '@errors': count('error'),
    '@skipped': count('skipped'),
    '@time': sumBy(slots, secondsOf).toFixed(3),
  };
}

function testCase(slot: LedgerSlot, classname: string, hasAttempts: boolean, diagnosis?: Diagnosis): object {
  const element = ELEMENTS[slot.outcome];
  const entry = scoredEntry(slot) ?? slot.entries.at(-1);
  const trial = entry?.trial;
  const kind = diagnosis?.evidence && diagnosis.kind;
  const found = trial ? [kind, testsPassed(trial.synopsis?.tests), describeRewards(trial)] : [];
  const problem = {
    '@message': slot.cause ? `${slot.outcome}: ${slot.cause}` : slot.outcome,
    '@type': element === 'skipped' ? undefined : slot.outcome,
    '#text': [
      found.filter(Boolean).join('; '),
      entry?.detail,
      ...(trial ? failedTests(trial) : []),
      trial?.evidence?.verifierTail,
      trial && stepsAndCommand(trial),
    ]
      .filter(Boolean)
      .join('\n\n'),
  };
  return {
    '@name': hasAttempts ? `${slot.task}, attempt ${slot.attempt}` : slot.task,
    '@classname': classname,
    '@time': secondsOf(slot).toFixed(3),
    ...(element && { [element]: problem }),
  };
}

function secondsOf(slot: LedgerSlot): number {
  const { startedAt, finishedAt } = scoredEntry(slot)?.trial ?? {};
  return startedAt && finishedAt ? (finishedAt - startedAt) / 1000 : 0;
}
