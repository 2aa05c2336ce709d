import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ends, faultyProject } from '../support/faulty-run.ts';
import { scratch, write } from '../support/project.ts';

/** Notes each install, and makes a Harbor that tells the stand-in what was installed with it. */
const UV = `#!/bin/sh
[ "$1" = pip ] || exit 0
folder=$5
shift 5
case $* in *no-such-package*) echo "no-such-package was not found" >&2; exit 1 ;; esac
echo "$*" >>installs
/bin/mkdir -p "$folder/bin"
printf '#!/bin/sh\\nINSTALLED="%s" exec "%s/harbor" "$@"\\n' "$*" "$PWD" >"$folder/bin/harbor"
/bin/chmod +x "$folder/bin/harbor"
`;

/** A project with an agent for each list of packages, on a machine whose only installer is that uv. */
function projectWith(lists: Record<string, string[] | undefined>) {
  const bin = scratch();
  chmodSync(write(join(bin, 'uv'), UV), 0o755);
  const agents = Object.fromEntries(
    Object.entries(lists).map(([name, packages]) => [name, { harbor: 'mine:Agent', model: name, packages }]),
  );
  const env = { PATH: bin, FLOTILLA_CACHE: scratch() };
  const project = faultyProject({ a: [ends({ reward: 1 })] }, { agents }, env);
  write(join(project.cwd, 'mine.py'), 'class Agent: ...\n');
  return {
    ...project,
    run: () => project.command('run', '--environment', 'mine:Sandbox', '--agent', ...Object.keys(lists)),
  };
}

test("each adapter runs in a Harbor with its own packages and no other's, installed once for each list", async () => {
  const project = projectWith({
    bare: undefined,
    one: ['httpx', 'rich>=13'],
    same: ['rich>=13', 'httpx'],
    other: ['rich'],
  });
  const { exitCode, stderr } = await project.run();
  expect(exitCode, stderr).toBe(0);

  const installed = project.starts().map(({ config, env }) => [config.agents[0].model_name, env.INSTALLED]);
  expect(Object.fromEntries(installed)).toEqual({
    bare: expect.stringMatching(/^harbor==\S+$/),
    one: expect.stringMatching(/^harbor==\S+ httpx rich>=13$/),
    same: expect.stringMatching(/^harbor==\S+ httpx rich>=13$/),
    other: expect.stringMatching(/^harbor==\S+ rich$/),
  });
  expect(readFileSync(join(project.cwd, 'installs'), 'utf8').trim().split('\n')).toHaveLength(3);
});

test('a package that cannot be installed is named, and no trial starts', async () => {
  const project = projectWith({ bare: undefined, typo: ['no-such-package'] });
  const { exitCode, stderr } = await project.run();
  expect(stderr).toMatch(/Cannot install Harbor \S+ and no-such-package.*uv: no-such-package was not found/s);
  expect([exitCode, project.starts()]).toEqual([1, []]);
});
