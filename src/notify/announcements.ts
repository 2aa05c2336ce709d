import { percent, splitName } from '../format.ts';
import type { Plan } from '../model/plan.ts';
import type { Section } from '../report/document.ts';
import type { Report } from '../report/report-schema.ts';
import type { Card } from './card.ts';

const SUCCESS = '成功';
const FAILURE = '失败';

export function startCard(plan: Plan, sections: Section[], link: string): Card {
  return {
    title: `开始 ${plan.split} · ${plan.cells.map(({ id }) => id).join(' · ')}`,
    colour: 'blue',
    sections,
    link,
  };
}

/** Only a complete result that meets its gates is a success, whatever the exit code is allowed to be. */
export function resultCard(report: Report, sections: Section[], link?: string): Card {
  const succeeded = report.status === 'complete' && report.gates.every(({ met }) => met);
  const label = [
    succeeded ? SUCCESS : FAILURE,
    splitName(report),
    report.status !== 'complete' && `(${report.status})`,
  ];
  const means = report.cells.map(
    ({ id, mean, regression }) => `${id} ${percent(mean)}${regression?.alarm ? ' (alarm)' : ''}`,
  );
  const title = [label.filter(Boolean).join(' '), ...means].join(' · ');
  return { title, colour: succeeded ? 'green' : 'red', sections, link };
}

/** For an eval that never came to a report. */
export function failureCard(label: string, sections: Section[], link: string): Card {
  return { title: `${FAILURE} ${label}`, colour: 'red', sections, link };
}
