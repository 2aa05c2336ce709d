import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { writeText } from '../../src/files.ts';
import { readAll, scratchFolder } from '../support/bundled-cli.ts';
import { ALL_HARBOR_VERSIONS, needHarbor, needTool, ROOT } from '../support/tools.ts';

/** Each task passes if its `check` succeeds after its `solve`. */
const TASKS = {
  built: {
    dockerfile: 'WORKDIR /srv\nWORKDIR app\nCOPY data/ in\nCOPY data/*.txt flat/\nRUN touch \\\n  built',
    solve: 'cat in/a.txt flat/a.txt >out',
    check: '[[ $PWD == /srv/app && $(cat out) == aa && -f built ]]',
  },
  confined: {
    check: `[[ -z $HOST_ONLY && ! -e ${ROOT}/package.json && ! -w /usr/bin && $(grep -c : /proc/net/dev) == 1 ]]`,
  },
  slow: { solve: 'sleep 600', agentSeconds: 1 },
  unsupported: { dockerfile: 'USER nobody' },
};

test.for(ALL_HARBOR_VERSIONS)(
  'Harbor %s builds, confines, times out and clears bubblewrap trials',
  async (version, context) => {
    const [harbor, bwrap] = [needHarbor(context, version), needTool(context, 'bwrap')];
    const [folder, temporary] = [scratchFolder(context), scratchFolder(context)];
    for (const [name, task] of Object.entries(TASKS)) writeTask(join(folder, 'tasks', name), task);

    await execa(
      harbor,
      ['run', '-p', 'tasks', '-a', 'oracle', '-e', 'flotilla_adapters.bubblewrap:BubblewrapEnvironment'],
      {
        cwd: folder,
        env: {
          PATH: `${dirname(bwrap)}:${process.env.PATH}`,
          PYTHONPATH: join(ROOT, 'evals'),
          TMPDIR: temporary,
          HARBOR_TELEMETRY: '0',
          LITELLM_LOCAL_MODEL_COST_MAP: 'True',
          HOST_ONLY: 'set',
        },
      },
    );

    const results = readAll(folder, 'jobs/*/*/result.json').map((text) => JSON.parse(text));
    const passed = { verifier_result: { rewards: { reward: 1 } } };
    expect(Object.fromEntries(results.map((result) => [result.task_name, result]))).toMatchObject({
      built: { ...passed, exception_info: null },
      confined: { ...passed, exception_info: null },
      slow: { ...passed, exception_info: { exception_type: 'AgentTimeoutError' } },
      unsupported: {
        exception_info: { exception_message: expect.stringMatching(/needs a Docker engine: USER nobody/) },
      },
    });
    expect(readdirSync(temporary)).toEqual([]);
  },
);

function writeTask(folder, { dockerfile = '', solve = '', check = 'true', agentSeconds = 100 }) {
  const files = {
    'instruction.md': 'Do it.',
    'task.toml': `[agent]\ntimeout_sec = ${agentSeconds}`,
    'environment/Dockerfile': `FROM debian:12-slim\n# A comment.\n${dockerfile}`,
    'environment/data/a.txt': 'a',
    'solution/solve.sh': `#!/bin/bash\n${solve}`,
    'tests/test.sh': `#!/bin/bash\n${check}\necho $((!$?)) >/logs/verifier/reward.txt`,
  };
  for (const [path, text] of Object.entries(files)) writeText(join(folder, path), text);
}
