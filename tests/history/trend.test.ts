import { expect, test } from 'vitest';
import { withdrawRecord } from '../../src/commands/record.ts';
import { readTrend } from '../../src/commands/trend.ts';
import { trendSections } from '../../src/report/sections/trend.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { emptyHistory } from '../support/experiments.ts';
import { weeklyHistory } from '../support/weekly-history.ts';

const textOf = (history) => renderTerminal(trendSections(readTrend({ history })), { colour: false });

test('each record has its commit, score and cost, and the tasks that changed', () => {
  const history = weeklyHistory({ passed: 'ab' }, { passed: 'bc' }, { passed: 'bc', without: ['a'] });
  expect(readTrend({ history }).series[0].points).toMatchObject([
    { commit: 'c0', mean: 2 / 3, usdPerRun: 3, change: null },
    { commit: 'c1', usdPerRun: 6, change: { moved: [{ id: 'a' }, { id: 'c' }] } },
    { commit: 'c2', mean: 1, change: { moved: [], removed: ['a'] } },
  ]);
  expect(textOf(history)).toMatch(/100\.0% \(without a\).*less often: a \(1\/1 to 0\/1\).*more often: c/s);
});

test('no task is said to have changed across a change of protocol, or against a withdrawn record', () => {
  const history = weeklyHistory(
    { passed: 'a' },
    { passed: '' },
    { passed: 'a' },
    { passed: 'b', request: { concurrency: 4 } },
  );
  withdrawRecord('2026-01-08-bot-c1', 'wrong provider', history);
  expect(textOf(history)).toMatch(/concurrency 4 against 2.*Withdrawn: wrong provider/s);
  expect(textOf(history)).not.toContain('often');
});

test('an empty history says how to begin, and the page never replaces the history', () => {
  const history = emptyHistory();
  expect(textOf(history)).toContain('no record yet');
  expect(() => readTrend({ history, html: history })).toThrow('its own file');
});
