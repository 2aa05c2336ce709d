import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/commands/compare.ts';
import { recordResult } from '../../src/commands/record.ts';
import { readHistory } from '../../src/history/store.ts';
import { costing, emptyHistory, launch, merge, planOn } from '../support/experiments.ts';
import { flotilla, write } from '../support/project.ts';

const DAY = 24 * 60;

/** Shards that were started by hand, and so have no launch id. */
function byHand(minute: number, reward = 1): string {
  return launch(planOn(['a', 'b']), () => ({ reward, minute, ...costing(1) }), { waves: 1, launch: null }).folder;
}
const record = (folder: string, history: string, id: string) =>
  recordResult({ ...merge([folder]), history, stated: { runIds: [id] } });
const baselineOf = (folder: string, history: string) => merge([folder], { history }).report.cells[0].regression?.record;

test('record commands that run at once keep every record', async () => {
  const history = emptyHistory();
  const lock = `${history}.lock`;
  // All wait at a lock that goes stale shortly, so they reach the file together.
  mkdirSync(lock);
  utimesSync(lock, new Date(), new Date(Date.now() - 13_000));
  const ids = ['1', '2', '3', '4'];
  await Promise.all(ids.map((id) => flotilla(['record', byHand(0), '--run-id', id, '--history', history])));
  expect(
    readHistory(history)
      .records.flatMap(({ runIds }) => runIds)
      .sort(),
  ).toEqual(ids);
  expect(readdirSync(dirname(history))).toEqual(['history.json']);
});

describe.each([
  ['that names its trials', () => {}],
  [
    'as the first release wrote it',
    (history: string) => {
      const older = (key: string, value: unknown) => (['firstTrials', 'endedAt'].includes(key) ? undefined : value);
      write(history, JSON.parse(readFileSync(history, 'utf8'), older));
    },
  ],
])('a record %s', (_, age) => {
  test('is not made again under another run id, and is not its own baseline', () => {
    const [folder, history] = [byHand(0), emptyHistory()];
    record(folder, history, '1');
    age(history);
    expect(record(folder, history, '2').added).toBe(0);
    expect(baselineOf(folder, history)).toBeUndefined();
    expect(() => compare({ a: folder, record: true, history })).toThrow(/no single earlier record/);
  });

  test('is no baseline for an older result', () => {
    const history = emptyHistory();
    const [first] = record(byHand(0), history, '1').records;
    record(byHand(2 * DAY), history, '3');
    age(history);
    expect(baselineOf(byHand(DAY, 0), history)).toBe(first.id);
    expect(baselineOf(byHand(-DAY, 0), history)).toBeUndefined();
  });
});

test('results of one day are told apart and put in order, even with equal scores', () => {
  const history = emptyHistory();
  const [noon, morning] = [720, 480].map((minute) => record(byHand(minute), history, `${minute}`).records[0].id);
  expect([60, 600, 900].map((minute) => baselineOf(byHand(minute), history))).toEqual([undefined, morning, noon]);
});
