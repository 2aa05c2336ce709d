import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { readAll, runCli, scratchFolder, startCli } from '../support/bundled-cli.ts';
import { write } from '../support/project.ts';
import { BUBBLEWRAP } from '../support/puppet.ts';
import { HARBOR_VERSIONS, needHarbor } from '../support/tools.ts';

const STEPS = Array.from({ length: 8 }, (_, index) => `step-${index + 1}`);
/** With these the other phases have seconds, so a watchdog that counted one step would end the trial. */
const TIGHT = { agent_setup_timeout_multiplier: 0.01, reserve_minutes: 0.1, environment: BUBBLEWRAP };

/** A task of eight steps with 8 seconds each, whose solutions take 3. Only the steps have solutions. */
function writeTask(folder: string): void {
  const task = join(folder, 'tasks/relay');
  const steps = STEPS.map((name) => `[[steps]]\nname = "${name}"\n[steps.verifier]\ntimeout_sec = 5\n`);
  const limits = '[agent]\ntimeout_sec = 8\n[environment]\nbuild_timeout_sec = 5\n';
  write(join(task, 'task.toml'), limits + steps.join(''));
  write(join(task, 'environment/Dockerfile'), 'FROM debian:12-slim\nWORKDIR /app\n');
  for (const name of STEPS) {
    write(join(task, 'steps', name, 'instruction.md'), `Make the file /app/${name}.`);
    write(join(task, 'steps', name, 'solution/solve.sh'), `#!/bin/bash\nsleep 3; touch /app/${name}\n`);
    const check = `if [[ -f /app/${name} ]]; then echo 1; else echo 0; fi >/logs/verifier/reward.txt`;
    write(join(task, 'steps', name, 'tests/test.sh'), `#!/bin/bash\n${check}\n`);
  }
}

describe('a task of eight steps', () => {
  test.concurrent.for(HARBOR_VERSIONS)(
    'becomes the canary, has the sum of their limits, and passes on Harbor %s',
    async (version, context) => {
      const { expect } = context;
      const folder = scratchFolder(context);
      writeTask(folder);
      const init = await startCli(folder, ['init', '--action', 'acme/flotilla@v1', '--dataset', 'tasks', '--json']);
      const { suite: file, canary } = JSON.parse(init.stdout);
      expect(canary).toBe('relay');
      const suite = parse(readFileSync(join(folder, file), 'utf8'));
      write(join(folder, file), stringify({ ...suite, run: { ...suite.run, ...TIGHT } }));

      const args = ['--split', 'oracle-canary', '--harbor', needHarbor(context, version)];
      const { exitCode, stderr, report } = await runCli(folder, args);

      expect(exitCode, stderr).toBe(0);
      expect(report.cells).toMatchObject([{ mean: 1, replaced: {} }]);
      expect(JSON.parse(readAll(folder, 'jobs/flotilla-plan-*')[0]).tasks).toMatchObject([
        { agentSec: 64, verifierSec: 40 },
      ]);
      expect(readAll(folder, 'jobs/*/*/result.json').map((text) => JSON.parse(text).step_results.length)).toEqual([8]);
    },
  );
});
