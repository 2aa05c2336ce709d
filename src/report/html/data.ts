import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { maxOf, unique } from '../../collections.ts';
import { listSome } from '../../errors.ts';
import { splitName } from '../../format.ts';
import { type Entry, entriesOf, type Ledger, type LedgerSlot, type Verdict } from '../../model/ledger.ts';
import { workflowRunOf } from '../../model/receipt.ts';
import type { Trial } from '../../model/trial.ts';
import type { Block, Section, SectionId } from '../document.ts';
import { type Merged, reportSections } from '../report.ts';
import type { Report } from '../report-schema.ts';
import { verdictBlock } from '../sections/comparison.ts';
import { type PassCost, passCosts } from './pass-cost.ts';
import { type Timeline, timelinesOf } from './timelines.ts';
import { type PhaseSeconds, utcMinute } from './times.ts';

/** The most bytes of trials' output on one page. The trials share them, so that a large run still opens quickly. */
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
  /** The sentences of the report's section on harnesses and models, which stand above their chart. */
  matrixAnswer: Block[];
  passCosts: PassCost[];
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
    Pick<Trial, 'startedAt' | 'finishedAt' | 'reward' | 'tokens'> {
  name: string;
  /** The exception's type. A trial that passed can have one too. */
  exception: string | null;
  seconds: PhaseSeconds;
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
    title:
      splitName(report) ??
      (listSome(
        report.cells.map(({ id }) => id),
        3,
      ) ||
        'No results'),
    facts: factsOf(ledger, finishedAt),
    finishedAt,
    report,
    ...wordsOf(report),
    passCosts: passCosts(ledger, report),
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

function wordsOf(report: Report): Pick<PageData, 'verdict' | 'caveats' | 'notes' | 'matrixAnswer'> {
  const sections = reportSections(report);
  const among = (ids: SectionId[]) => sections.filter(({ id }) => ids.includes(id));
  // With several comparisons, "B is better" would not say which B.
  const answer = report.comparisons.length === 1 ? report.comparisons.map(verdictBlock) : [];
  const isMatrixAnswer = (id: SectionId, block: Block): boolean => id === 'matrix' && block.kind !== 'table';
  return {
    verdict: [...among(VERDICT).flatMap(({ blocks }) => blocks), ...answer],
    caveats: among(CAVEATS),
    matrixAnswer: sections.flatMap(({ id, blocks }) => blocks.filter((block) => isMatrixAnswer(id, block))),
    // The page draws the scores itself.
    notes: sections
      .filter(({ id }) => ![...VERDICT, ...CAVEATS, 'scores'].includes(id))
      .map((section) => ({ ...section, blocks: section.blocks.filter((block) => !isMatrixAnswer(section.id, block)) })),
  };
}

function factsOf({ cells, launches }: Ledger, end: number | null): string[] {
  return unique([
    ...cells.flatMap(({ protocol }) => protocol?.dataset.replace(/\b([0-9a-f]{12})[0-9a-f]{28,}/, '$1') ?? []),
    ...launches.flatMap(({ commit }) => (commit ? `commit ${commit.slice(0, 7)}` : [])),
    ...(end ? [`${utcMinute(end)} UTC`] : []),
  ]);
}

function pageTrial({ trial, detail, ...entry }: Entry, room: number): PageTrial {
  const { startedAt, finishedAt, reward, tokens } = trial;
  const output = trial.evidence?.verifierTail ?? '';
  const share = detail && output ? room / 2 : room;
  return {
    ...entry,
    ...{ startedAt, finishedAt, reward, tokens },
    name: basename(trial.folder),
    exception: trial.exception?.type ?? null,
    seconds: secondsOf(trial),
    detail: detail && ending(detail, share),
    verifierTail: ending(output, share),
    logs: logsOf(trial),
  };
}

function secondsOf({ seconds, startedAt, receipt }: Trial): PhaseSeconds {
  const harbor = receipt && startedAt !== null ? (startedAt - Date.parse(receipt.startedAt)) / 1000 : 0;
  return { harbor: harbor > 0 ? harbor : null, ...seconds };
}

/** JSON that cannot end the script element that holds it. */
export function embedded(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** As much of the output's end as takes `room` bytes of the page, where one character can take six. */
function ending(output: string, room: number): string {
  const text = stripVTControlCharacters(output);
  let kept = text.slice(-Math.ceil(room));
  const excess = (): number => Buffer.byteLength(embedded(kept)) - '""'.length - room;
  for (let over = excess(); over > 0; over = excess()) kept = kept.slice(Math.ceil(over / 6));
  return kept === text ? text : `…${kept}`;
}

function logsOf({ folder, receipt }: Trial): PageTrial['logs'] {
  const workflowRun = receipt && workflowRunOf(receipt.origin);
  if (!receipt || !workflowRun) return { folder };
  const { wave, shard } = receipt.origin;
  const name = basename(folder);
  return {
    folder: name === receipt.id ? name : `${receipt.id}/${name}`,
    artifact: `flotilla-*-logs-w${wave}-s${shard}-*`,
    workflowRun,
  };
}
