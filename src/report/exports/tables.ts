import { compareText, unique } from '../../collections.ts';
import { type Section, table } from '../document.ts';
import { renderMarkdown } from '../markdown.ts';
import { type Merged, reportSections } from '../report.ts';
import type { Report } from '../report-schema.ts';

/** The whole report, never cut to fit a job summary, and then every task's passes in every cell. */
export function renderTables({ report }: Merged): string {
  return renderMarkdown([...reportSections(report), taskSection(report)]);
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
