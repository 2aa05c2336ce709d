import { expect, test, vi } from 'vitest';
import { withJobsFolder } from '../../src/run/jobs-folder.ts';
import { scratch } from '../support/project.ts';

// Linux answers so on exFAT, which a test cannot mount.
vi.mock('node:fs', async (original) => ({
  ...(await original<object>()),
  linkSync: () => {
    throw Object.assign(new Error('EPERM: operation not permitted, link'), { code: 'EPERM' });
  },
}));

test('a jobs folder without hard links is worked in, and locked all the same', async () => {
  const folder = scratch();
  const second = () => withJobsFolder(folder, async () => 'worked');
  await expect(withJobsFolder(folder, second)).rejects.toThrow(`another Flotilla (process ${process.pid})`);
  expect(await second()).toBe('worked');
});
