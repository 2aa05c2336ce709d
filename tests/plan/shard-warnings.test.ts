import { expect, test } from 'vitest';
import { planOf } from '../support/project.ts';

test('more shards than a wave can have are not cut in silence', () => {
  expect(planOf({}, { shards: 256 }).warnings).toEqual([]);
  expect(planOf({}, { shards: 257 }).warnings).toEqual([expect.stringMatching(/257 shards, but .* at most 256/)]);
});
