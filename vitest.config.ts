import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Many tests only wait for a process, so the default of one worker on two cores leaves them idle.
    maxWorkers: Math.max(3, availableParallelism()),
    projects: [
      { test: { name: 'unit', include: ['tests/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 300_000 } },
      { test: { name: 'e2e', include: ['tests/e2e/*.e2e.ts'], testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
  },
});
