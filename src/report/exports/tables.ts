import { compareText, unique } from '../../collections.ts';
import { type Ledger, scoredEntry } from '../../model/ledger.ts';
import { describeRewards, failedTests, testsPassed } from '../../model/trial-text.ts';
import { diagnose, UNEXPLAINED } from '../../stats/failure-kinds.ts';
import { type Section, table } from '../document.ts';
import { renderMarkdown } from '../markdown.ts';
import { type Merged, reportSections } from '../report.ts';
import type { Report } from '../report-schema.ts';

/** The whole report, never cut to fit a job summary, and then every task's passes and every failed trial. */
export function renderTables({ ledger, report }: Merged): string {
  return renderMarkdown(reportSections(report, [taskSection(report), ...failedTrialSections(ledger)]));
}

function taskSection({ cells }: Report): Section {
  const tallies = cells.map((cell) => new Map(cell.tasks.map((task) => [task.id, task])));
  const ids = unique(tallies.flatMap((tally) => [...tally.keys()])).sort(compareText);
  const rows = ids.map((id) => [
    id,
    ...tallies.map((tally) => {
      const task = tally.get(id);
      return task?.trials ? `${task.passes}/${task.trials}` : '–';
    }),
  ]);
  return { id: 'tasks', title: 'Passes by task', blocks: [table(['Task', ...cells.map((cell) => cell.id)], rows)] };
}

function failedTrialSections({ cells }: Ledger): Section[] {
  const rows = cells.flatMap((cell) =>
    [...diagnose(cell)].flatMap(([slot, { kind, evidence }]) => {
      const trial = scoredEntry(slot)?.trial;
      if (!trial || (kind === UNEXPLAINED && !evidence)) return [];
      const tests = failedTests(trial);
      const figures = [testsPassed(trial.synopsis?.tests), describeRewards(trial)];
      const isOfTests = trial.synopsis?.tests?.failures.some(({ name }) => evidence.includes(name));
      const lines = unique([...figures, isOfTests ? '' : evidence, ...tests]).filter(Boolean);
      return [[cell.id, slot.task, kind, lines.join('\n')]];
    }),
  );
  const columns = ['Cell', 'Task', 'Kind', 'Evidence'].map((title) => ({ title }));
  return rows.length > 0 ? [{ id: 'trials', title: 'Failed trials', blocks: [{ kind: 'table', columns, rows }] }] : [];
}
