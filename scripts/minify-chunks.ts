/** `tsx scripts/minify-chunks.ts FOLDER` minifies the chunks that ncc wrote there. ncc minifies only the entry. */
import { readFileSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { globSync } from 'tinyglobby';

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder that ncc wrote.');

for (const chunk of globSync('*.index.js', { cwd: folder, absolute: true })) {
  // Some libraries tell errors and signals apart by the name of their class.
  const options = { minify: true, keepNames: true, legalComments: 'eof', target: 'node20' } as const;
  writeFileSync(chunk, transformSync(readFileSync(chunk, 'utf8'), options).code);
}
