import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planSuite } from '../../src/commands/plan.ts';
import { buildsOf } from '../../src/model/build.ts';
import { makeBuilds, withBuilds } from '../../src/run/build.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { scratch, write, writeSuite } from '../support/project.ts';
import { repositoryIn } from '../support/repository.ts';

function project(bot: object) {
  const repository = repositoryIn(scratch());
  const suite = writeSuite(
    { agents: { bot: { command: '/out', upload: { out: '/out' }, ...bot } } },
    repository.folder,
  );
  const archives = scratch();
  const lines: string[] = [];
  /** What each cell would upload. */
  async function build(request = {}, read = (path: string) => readFileSync(path, 'utf8')): Promise<string[]> {
    const host = { PATH: process.env.PATH, KEY: 'sk-planted-0123456789' };
    const plan = planSuite(loadSuite(suite), request, host);
    await makeBuilds(buildsOf(plan.cells), {
      plan,
      archives,
      jobsDir: archives,
      host,
      log: (line) => lines.push(line),
    });
    return withBuilds(plan.cells, archives, async (folders) =>
      plan.cells.map(({ id }) => read(join(folders.get(id), 'out'))),
    );
  }
  return { ...repository, build, archives, lines };
}

test("each arm is built from its own files, and the user's working tree, index and stash stay as they were", async () => {
  const { folder, commit, git, build } = project({ build: 'cat *.txt >out; rm *.txt' });
  commit({ 'a.txt': 'base ' });
  commit({ 'a.txt': 'head ', 'b.txt': 'deleted ', '.gitignore': 'ignored.txt' });
  git('rm', 'b.txt');
  for (const name of ['a', 'ignored', 'untracked']) write(join(folder, `${name}.txt`), `new-${name} `);
  const state = () => [
    git('status', '--porcelain', '--ignored'),
    git('for-each-ref'),
    git('worktree', 'list'),
    git('diff'),
  ];
  const before = state();

  expect(await build({ against: 'HEAD~' })).toEqual(['base ', 'new-a new-untracked ']);
  expect(state()).toEqual(before);
});

test('cells of one commit share a build, which a launch does not make twice', async () => {
  const { commit, build, lines } = project({ build: 'echo compiling; echo program >out' });
  commit();
  for (const _ of ['first', 'resumed']) expect(await build({ models: ['x', 'y'] })).toEqual(['program\n', 'program\n']);
  expect(lines.filter((line) => line === 'compiling')).toHaveLength(1);
});

test('a build gets no key, stops at its first failure, and leaves nothing to run', async () => {
  const script = 'echo "key: ${KEY:-none}"\necho broken >&2\nfalse\ntouch out';
  const { build, archives } = project({ build: script, env: { API_KEY: '${KEY}' } });
  await expect(build()).rejects.toThrow(/failed \(exit 1\).*key: none.*broken/s);
  expect(readdirSync(archives)).toEqual([]);
});

test('a file to upload that the base lacks is named with its commit', async () => {
  const { commit, build } = project({});
  const base = commit();
  commit({ out: '' });
  await expect(build({ against: base })).rejects.toThrow(`no out to upload for bot+a at commit ${base.slice(0, 12)}`);
});

test('ignored files are uploaded in a plain run, and for neither arm against a commit', async () => {
  const listed = (path: string) => readdirSync(path).join();
  const [plain, compared] = [project({}), project({})];
  for (const { folder, commit } of [plain, compared]) {
    commit({ 'out/run.sh': '', '.gitignore': 'vendor', 'out/vendor/lib.sh': '' });
    write(join(folder, 'out/untracked'), '');
  }
  expect(await plain.build({}, listed)).toEqual(['run.sh,untracked,vendor']);
  expect(await compared.build({ against: 'HEAD' }, listed)).toEqual(['run.sh', 'run.sh,untracked']);
  expect(compared.lines).toEqual([expect.stringContaining('Git ignores out/vendor/, so neither arm')]);
});

test('each arm has its own commit of a submodule', async () => {
  const library = repositoryIn(scratch());
  library.commit({ name: 'old' });
  const { folder, commit, git, build } = project({ build: 'cp lib/name out' });
  git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.folder, 'lib');
  commit();
  write(join(folder, 'lib/name'), 'new');
  git('-C', 'lib', 'commit', '--all', '--message', 'Test');
  commit();
  expect(await build({ against: 'HEAD~' })).toEqual(['old', 'new']);
});
