import { createHash } from 'node:crypto';

/**
 * - `plan`: the plan with the shards of one wave
 * - `build`: the built agents, for the shards
 * - `results`: what one try at a shard has measured, or what an earlier workflow run had
 * - `merged`: all the results that a merge read
 * - `logs`: one shard's trajectories, which no merge downloads
 * - `report`: the report's files
 */
export type ArtifactKind = 'plan' | 'build' | 'results' | 'merged' | 'logs' | 'report';

/** The facts encoded in an artifact's name. */
export interface Label {
  /** Keeps apart the evals of one workflow run. */
  name: string;
  kind: ArtifactKind;
  wave?: number;
  shard?: number;
  /** GitHub's run attempt. A re-run keeps the earlier artifacts, so its own need different names. */
  runAttempt: number;
  /** Numbers the uploads, including failed ones, whose labels are otherwise the same. */
  serial: number;
}

const NAME = /^flotilla-(.+)-(plan|build|results|merged|logs|report)(?:-w(\d+))?(?:-s(\d+))?-a(\d+)(?:\.(\d+))?$/;

/** Gives the label with serial 1, 2, 3 and so on. */
export function serialLabels(label: Omit<Label, 'serial'>): () => Label {
  let serial = 0;
  return () => ({ ...label, serial: ++serial });
}

export function artifactName({ name, kind, wave, shard, runAttempt, serial }: Label): string {
  const place = `${wave === undefined ? '' : `-w${wave}`}${shard === undefined ? '' : `-s${shard}`}`;
  return `flotilla-${legalName(name)}-${kind}${place}-a${runAttempt}${serial > 1 ? `.${serial}` : ''}`;
}

/** Null for an artifact that is not Flotilla's. */
export function labelOf(artifact: string): Label | null {
  const [, name, kind, wave, shard, runAttempt, serial = 1] = NAME.exec(artifact) ?? [];
  if (!name) return null;
  return {
    name,
    kind: kind as ArtifactKind,
    wave: wave === undefined ? undefined : Number(wave),
    shard: shard === undefined ? undefined : Number(shard),
    runAttempt: Number(runAttempt),
    serial: Number(serial),
  };
}

/** The text itself where it is plain; else its plain part with a hash, so that two texts never share a name. */
export function legalName(text: string): string {
  if (/^[\w-]{1,64}$/.test(text)) return text;
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 8);
  return `${text.replace(/[^\w-]+/g, '-').slice(0, 48)}-${hash}`;
}

/** Percent-encodes what an artifact's paths may not hold. One such path would fail the whole upload. */
export function legalPath(path: string): string {
  return path.replace(/["%*:<>?\\|\r\n]/g, (character) => `%${Buffer.from(character).toString('hex').toUpperCase()}`);
}
