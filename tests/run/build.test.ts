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
  async function build(request = {}): Promise<string[]> {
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
      plan.cells.map(({ id }) => readFileSync(join(folders.get(id), 'out'), 'utf8')),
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
