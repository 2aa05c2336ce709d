import semver from 'semver';
import { listSome, UserError } from '../errors.ts';
import { type Content, hashOf } from './digest.ts';
import type { Benchmark } from './load.ts';
import type { Parts, Release } from './lock.ts';

export const BUMPS = ['patch', 'minor', 'major'] as const;
export type Bump = (typeof BUMPS)[number];

const MEANING: Record<Bump, string> = { patch: 'a correction', minor: 'added cases', major: 'changed meaning' };

export function digestParts({ settings, sources = {}, tasks }: Content): Parts {
  const short = (value: unknown) => hashOf(value).slice(0, 10);
  const shorten = (values: object) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : [[key, short(value)]])),
    );
  const { tools = {}, ...rest } = settings;
  const named = Object.entries(tools).map(([name, tool]) => [`tool ${name}`, tool]);
  return {
    settings: shorten({ ...rest, ...Object.fromEntries(named) }),
    sources: shorten(sources),
    tasks: Object.fromEntries(
      tasks.map((task) => {
        const { answerType, tolerance, files, tools, evaluators } = task;
        return [task.id, `${short({ answerType, tolerance, files, tools, evaluators })} ${short(task)}`];
      }),
    ),
  };
}

/** What differs from a release whose digest differs, and the least bump that fits. */
export function changesSince(release: Release, content: Content): { changes: string[]; bump: Bump } {
  const now = digestParts(content);
  const tasks = compare(release.parts.tasks, now.tasks);
  const settings = compare(release.parts.settings, now.settings);
  const gradingOf = (parts: Parts, id: string) => parts.tasks[id]?.split(' ')[0];
  const regraded = new Set(tasks.changed.filter((id) => gradingOf(release.parts, id) !== gradingOf(now, id)));
  const isTool = (name: string) => name.startsWith('tool ');
  const kinds: [Bump, string, string[]][] = [
    [
      'major',
      'changed settings',
      [...settings.changed, ...settings.removed, ...settings.added.filter((name) => !isTool(name))],
    ],
    ['major', 'removed', tasks.removed],
    ['major', 'changed the judge, files, tools or evaluators of', [...regraded]],
    ['minor', 'added', [...settings.added.filter(isTool), ...tasks.added]],
    ['patch', 'changed the text, ground truth or attachments of', tasks.changed.filter((id) => !regraded.has(id))],
    ['patch', 'changed the code in', Object.values(compare(release.parts.sources, now.sources)).flat()],
  ];
  const found = kinds.filter(([, , names]) => names.length > 0);
  const changes = found.map(([, words, names]) => `${words}: ${listSome(names)}`);
  return { changes: changes.length > 0 ? changes : ['changed the order of the tasks'], bump: found[0]?.[0] ?? 'patch' };
}

/** Throws if the benchmark's version was already released with different content. */
export function requireUnchanged(benchmark: Benchmark, releases: Release[]): void {
  const release = releases.find(({ version }) => version === benchmark.version);
  if (!release || release.digest === benchmark.digest) return;
  const { changes, bump } = changesSince(release, benchmark.content);
  const newest = semver.rsort(releases.map(({ version }) => version))[0] ?? release.version;
  const next = semver.inc(newest, bump);
  const caveat = bump === 'major' ? '' : ' If a score now means something else, make it a major one.';
  throw new UserError(
    [
      `${benchmark.file}: ${release.id} ${release.version} is already released with other content. Since then you have`,
      ...changes.map((change) => `  ${change}`),
      `Set version to "${next}": a ${bump} bump, for ${MEANING[bump]}.${caveat}`,
    ].join('\n'),
    { details: { changes, bump, nextVersion: next } },
  );
}

function compare(before: Record<string, string>, after: Record<string, string>) {
  return {
    added: Object.keys(after).filter((key) => !Object.hasOwn(before, key)),
    removed: Object.keys(before).filter((key) => !Object.hasOwn(after, key)),
    changed: Object.keys(after).filter((key) => Object.hasOwn(before, key) && before[key] !== after[key]),
  };
}
