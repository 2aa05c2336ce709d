import type { Engine } from '../harbor/docker.ts';
import { freeBytes, LOW_DISK_BYTES } from './disk.ts';
import type { RunSetup } from './preflight.ts';

/** Fetches images ahead of their trials, and removes ours when the disk runs low. */
export interface ImageKeeper {
  starting(task: string, next: string | undefined): void;
  finished(task: string, trialFolder: string): Promise<void>;
  /** Stops a fetch that is under way. */
  close(): void;
}

export async function keepImages(
  engine: Engine,
  { images, diskFolder }: Pick<RunSetup, 'images' | 'diskFolder'>,
  isDiskLow = (): boolean => freeBytes(diskFolder) < LOW_DISK_BYTES,
): Promise<ImageKeeper> {
  // Images that were there before we started belong to the user, even if a task uses them, and are never removed. If
  // the engine cannot list its images, we remove none.
  const theirs = await engine.images();
  const isOurs = (image: string): boolean => theirs !== undefined && !theirs.includes(image);
  const requested = new Set(theirs);
  const finishedWith = new Set<string>();
  const inUse: string[] = [];
  const closing = new AbortController();
  const imageOf = (task: string | undefined): string | undefined => {
    const image = images.get(task ?? '');
    return image && asListed(image);
  };

  return {
    starting(task, next) {
      const [own, ahead] = [imageOf(task), imageOf(next)];
      if (own) inUse.push(own);
      if (own) requested.add(own);
      if (!ahead || requested.has(ahead) || isDiskLow()) return;
      requested.add(ahead);
      void engine.pull(ahead, closing.signal);
    },
    async finished(task, trialFolder) {
      const own = imageOf(task);
      if (own) inUse.splice(inUse.indexOf(own), 1);
      for (const image of own ? [own] : await engine.builtImages(trialFolder)) finishedWith.add(image);
      if (!isDiskLow()) return;
      for (const image of [...finishedWith].filter((each) => isOurs(each) && !inUse.includes(each))) {
        finishedWith.delete(image);
        await engine.removeImage(image);
      }
    },
    close: () => closing.abort(),
  };
}

/**
 * The image's name as `docker image ls` prints it: with a tag and without Docker Hub's prefix. Returns undefined for an
 * image pinned by digest, which that list never shows, so we never remove one.
 */
function asListed(image: string): string | undefined {
  if (image.includes('@')) return undefined;
  const name = image.replace(/^(?:(?:index\.)?docker\.io\/)?(?:library\/)?/, '');
  return /:[^/]+$/.test(name) ? name : `${name}:latest`;
}
