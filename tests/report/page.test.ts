import { expect, test } from 'vitest';
import { oneTo } from '../../src/collections.ts';
import { mergeFolders } from '../../src/commands/merge.ts';
import { MEBIBYTE } from '../../src/files.ts';
import { renderPage } from '../../src/report/html/page.ts';
import { scratch } from '../support/project.ts';
import { STEPS, trajectory, writeLoggedTrial } from '../support/trial-logs.ts';

test('a page that would pass 10 MiB quotes less, and keeps every trial', () => {
  const job = scratch();
  const steps = trajectory(['ls', 'make', 'make check'], () => 'output '.repeat(50));
  for (const number of oneTo(20)) writeLoggedTrial(job, `task-${number}`, { reward: 0 }, { [STEPS]: steps });
  const merged = mergeFolders({ folders: [job] });
  // A long style sheet takes the room that tens of thousands of trials would.
  const pageWith = (styleBytes: number) => renderPage(merged, { script: '', style: ' '.repeat(styleBytes) });
  const trialsOf = (page: string) =>
    JSON.parse(/id="data">(.*?)<\/script>/s.exec(page)[1]).runs[0].slots.flatMap(({ trials }) => trials);

  const whole = pageWith(0);
  const tight = pageWith(10 * MEBIBYTE - Buffer.byteLength(whole) + 1000);
  expect(Buffer.byteLength(tight)).toBeLessThan(10 * MEBIBYTE);
  expect(trialsOf(tight).map(({ activity }) => activity.last.at(-1).command)).toEqual(Array(20).fill('make check'));
  expect(trialsOf(pageWith(10 * MEBIBYTE)).map(({ activity }) => activity)).toEqual(
    Array(20).fill({ steps: 3, last: [] }),
  );
});
