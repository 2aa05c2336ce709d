import { dirname, join } from 'node:path';

const FROM_IMPORT = /(?:^|[;:])[ \t]*from[ \t]+(\.*)([\w.]*)[ \t]+import[ \t]*(\([^)]*\)|[^\n;]*)/gm;
const IMPORT = /(?:^|[;:])[ \t]*import[ \t]+([^\n;]*)/gm;
const COMMENT = /#.*/g;
/** Quoted text that could be a path or a module's name. */
const NAME_IN_QUOTES = /(?<=["'])[^\s"'\\{}*]{1,200}(?=["'])/g;

/**
 * The files that a Python module may import, whether or not they exist. It reads the text and runs nothing, so it also
 * finds the imports inside functions. `folders` is the import path.
 */
export function importedFiles(file: string, source: string, folders: string[]): string[] {
  const text = source.replace(/\\\r?\n/g, ' ').replace(COMMENT, '');
  // A module that imports a neighbour by its bare name has put its own folder on the path.
  const path = [...folders, dirname(file)];
  return [
    ...[...text.matchAll(IMPORT)].flatMap(([, list = '']) => namesIn(list).flatMap((name) => moduleFiles(name, path))),
    ...[...text.matchAll(FROM_IMPORT)].flatMap(([, dots = '', module = '', list = '']) => {
      const bases = dots ? [join(file, '../'.repeat(dots.length))] : path;
      return ['', ...namesIn(list)].flatMap((name) => moduleFiles(`${module}.${name}`, bases));
    }),
  ];
}

/** The files that importing a dotted name may run: the module, and the packages above it. */
export function moduleFiles(name: string, folders: string[]): string[] {
  const parts = name.split('.').filter(Boolean);
  const modules = parts.map((_, index) => join(...parts.slice(0, index + 1)));
  return folders.flatMap((folder) =>
    modules.flatMap((module) => [join(folder, `${module}.py`), join(folder, module, '__init__.py')]),
  );
}

export function quotedNames(source: string): string[] {
  return source.match(NAME_IN_QUOTES) ?? [];
}

function namesIn(list: string): string[] {
  return list.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
}
