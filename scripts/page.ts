/** Builds the report page's script and style: `tsx scripts/page.ts FOLDER` writes page.js and page.css there. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Metafile, type Plugin } from 'esbuild';
import { groupBy, unique } from '../src/collections.ts';
import { writeText } from '../src/files.ts';
import type { Assets } from '../src/report/html/page.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Building a schema looks like a side effect, so a model file that the page does not use would bring zod with it. */
const UNUSED_SCHEMAS: Plugin = {
  name: 'unused-schemas',
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
      const file = join(resolveDir, path);
      return file.startsWith(join(root, 'src/model')) ? { path: file, sideEffects: false } : undefined;
    });
  },
};

export async function buildAssets(): Promise<Assets> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/report/html/browser/main.ts', 'src/report/html/browser/style/main.css'],
    outdir: 'dist',
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome123', 'firefox120', 'safari17.5'],
    legalComments: 'none',
    metafile: true,
    plugins: [UNUSED_SCHEMAS],
    write: false,
  });
  refuseStatistics(metafile);
  const text = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  return { script: `${text('.js')}/*\n${licences(metafile)}\n*/\n`, style: text('.css') };
}

/** The page only draws figures that the merge computed, and every report carries a copy of its script. */
function refuseStatistics({ outputs }: Metafile): void {
  const found = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .find(([path, { bytesInOutput }]) => bytesInOutput > 0 && /^src\/stats\/|@stdlib\/|simple-statistics\//.test(path));
  if (found) throw new Error(`The page includes statistics code (${found[0]}). Compute the figure in html/data.ts.`);
}

/** Every report is a copy of these packages, so their notices go into the script itself. */
function licences({ outputs }: Metafile): string {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(
      ([path, { bytesInOutput }]) => (bytesInOutput > 0 && /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]) || [],
    );
  const licenceOf = (folder: string): string => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file.`);
    return readFileSync(join(root, folder, file), 'utf8')
      .replaceAll('\r', '')
      .trim();
  };
  return [...groupBy(unique(folders).sort(), licenceOf)]
    .map(
      ([licence, same]) => `${same.map((folder) => folder.replace(/^.*node_modules\//, '')).join(', ')}\n\n${licence}`,
    )
    .join('\n\n');
}

const [, program, folder] = process.argv;
if (program === fileURLToPath(import.meta.url) && folder) {
  const { script, style } = await buildAssets();
  writeText(join(folder, 'page.js'), script);
  writeText(join(folder, 'page.css'), style);
}
