import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { maxOf, unique } from '../../collections.ts';
import { splitName } from '../../format.ts';
import { type Entry, entriesOf, type Ledger, type LedgerSlot, type Verdict } from '../../model/ledger.ts';
import type { Trial } from '../../model/trial.ts';
import type { Block, Section, SectionId } from '../document.ts';
import { type Merged, reportSections } from '../report.ts';
import type { Report } from '../report-schema.ts';
import { verdictBlock } from '../sections/comparison.ts';
import { type Timeline, timelinesOf } from './timelines.ts';

/** The most characters of trials' output on one page. The trials share them, so that a large run still opens quickly. */
const OUTPUT_BUDGET = 2_000_000;

const VERDICT: SectionId[] = ['headline', 'alarms'];
const CAVEATS: SectionId[] = ['unmeasured', 'warnings'];

/** The data for the page's script. It needs no schema version, because each page holds both data and script. */
export interface PageData {
  title: string;
  /** Dataset, commit and date, as far as they are known. */
  facts: string[];
  /** When the last trial ended. */
  finishedAt: number | null;
  report: Report;
  /** The report's text: `verdict` goes above the scores, `caveats` below them, and `notes` at the end. */
  verdict: Block[];
  caveats: Section[];
  notes: Section[];
  /** The grid's columns: every run of every cell. */
  runs: PageRun[];
  timelines: Timeline[];
  /** Append a workflow run's id to get its page. Null outside Actions. */
  runsUrl: string | null;
}

export interface PageRun {
  cell: string;
  id: string;
  slots: PageSlot[];
}

export interface PageSlot extends Omit<LedgerSlot, 'entries'> {
  trials: PageTrial[];
}

export interface PageTrial
  extends Verdict,
    Pick<Entry, 'role' | 'usd' | 'priceSource'>,
    Pick<Trial, 'id' | 'startedAt' | 'finishedAt' | 'seconds' | 'reward' | 'tokens'> {
  verifierTail: string;
  logs: { folder: string; artifact?: string; workflowRun?: string };
}

export function pageData({ ledger, report }: Merged, env: NodeJS.ProcessEnv): PageData {
  const entries = ledger.cells.flatMap(entriesOf);
  const passes = entries.filter((entry) => entry.outcome === 'pass').length;
  // Trials that did not pass get most of the room, because their output is what people read.
  const room = { pass: OUTPUT_BUDGET / 4 / passes, other: (OUTPUT_BUDGET * 3) / 4 / (entries.length - passes) };
  const finishedAt = maxOf(entries, ({ trial }) => trial.finishedAt ?? 0) || null;
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = env;
  return {
    title: splitName(report) ?? 'Harbor results',
    facts: factsOf(ledger, finishedAt),
    finishedAt,
    report,
    ...wordsOf(report),
    runs: ledger.cells.flatMap((cell) =>
      cell.runs.map((run) => ({
        cell: cell.id,
        id: run.id,
        slots: run.slots.map(({ entries, ...slot }) => ({
          ...slot,
          trials: entries.map((entry) => pageTrial(entry, entry.outcome === 'pass' ? room.pass : room.other)),
        })),
      })),
    ),
    timelines: timelinesOf(ledger),
    runsUrl: server && repository ? `${server}/${repository}/actions/runs/` : null,
  };
}

function wordsOf(report: Report): Pick<PageData, 'verdict' | 'caveats' | 'notes'> {
  const sections = reportSections(report);
  const among = (ids: SectionId[]) => sections.filter(({ id }) => ids.includes(id));
  // With several comparisons, "B is better" would not say which B.
  const answer = report.comparisons.length === 1 ? report.comparisons.map(verdictBlock) : [];
  return {
    verdict: [...among(VERDICT).flatMap(({ blocks }) => blocks), ...answer],
    caveats: among(CAVEATS),
    // The page draws the scores itself.
    notes: sections.filter(({ id }) => ![...VERDICT, ...CAVEATS, 'scores'].includes(id)),
  };
}

function factsOf({ cells, launches }: Ledger, end: number | null): string[] {
  return unique([
    ...cells.flatMap(({ protocol }) => protocol?.dataset.replace(/\b([0-9a-f]{12})[0-9a-f]{28,}/, '$1') ?? []),
    ...launches.flatMap(({ commit }) => (commit ? `commit ${commit.slice(0, 7)}` : [])),
    ...(end ? [`${new Date(end).toISOString().slice(0, 16).replace('T', ' ')} UTC`] : []),
  ]);
}

function pageTrial({ trial, detail, ...entry }: Entry, room: number): PageTrial {
  const { id, startedAt, finishedAt, seconds, reward, tokens } = trial;
  return {
    ...entry,
    ...{ id, startedAt, finishedAt, seconds, reward, tokens },
    detail: detail && ending(detail, room),
    verifierTail: ending(trial.evidence?.verifierTail ?? '', room),
    logs: logsOf(trial),
  };
}

function ending(output: string, room: number): string {
  const text = stripVTControlCharacters(output);
  return text.length > room ? `…${text.slice(-Math.ceil(room))}` : text;
}

/** On Actions a dispatch's id is RUN_ID, or RUN_ID-ATTEMPT after a re-run. A local one is a timestamp of 14 digits. */
function logsOf({ folder, receipt }: Trial): PageTrial['logs'] {
  const workflowRun = /^(\d{1,13})(?:-\d+)?$/.exec(receipt?.origin.dispatch ?? '')?.[1];
  if (!receipt || !workflowRun) return { folder };
  const { wave, shard } = receipt.origin;
  const name = basename(folder);
  return {
    folder: name === receipt.id ? name : `${receipt.id}/${name}`,
    artifact: `flotilla-*-logs-w${wave}-s${shard}-*`,
    workflowRun,
  };
}
