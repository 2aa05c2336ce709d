import { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { Decompress } from 'fzstd';

/** Takes a copy of a body as it passes. It never throws: a body that we cannot read must still get through. */
export interface BodyReader {
  write(chunk: Buffer): void;
  /** Resolves once all that was written has been handed on, to whether it could be decoded. */
  end(): Promise<boolean>;
}

type Sink = (bytes: Uint8Array) => void;

const DECODERS: Record<string, ((sink: Sink) => Writable) | undefined> = {
  gzip: (sink) => createUnzip().on('data', sink),
  deflate: (sink) => createUnzip().on('data', sink),
  br: (sink) => createBrotliDecompress().on('data', sink),
  // Node 20 has no zstd of its own.
  zstd(sink) {
    const decoder = new Decompress(sink);
    return new Writable({
      write(chunk, _, done) {
        decoder.push(chunk);
        done();
      },
    });
  },
};

/** Hands `sink` the body without its Content-Encoding, until either throws. */
export function readBody(encoding: string | undefined, sink: Sink): BodyReader {
  let isReadable = true;
  const attempt = (work: () => unknown): void => {
    try {
      if (isReadable) work();
    } catch {
      isReadable = false;
      decoder?.destroy();
    }
  };
  const decoder = DECODERS[encoding?.toLowerCase() ?? '']?.((bytes) => attempt(() => sink(bytes)));
  const decoded =
    decoder &&
    finished(decoder).then(
      () => true,
      () => false,
    );
  return {
    write: (chunk) => attempt(() => (decoder ? decoder.write(chunk) : sink(chunk))),
    async end() {
      attempt(() => decoder?.end());
      return ((await decoded) ?? true) && isReadable;
    },
  };
}
