import { isAlias, isMap, isNode, isScalar, isSeq, type ParsedNode, parseDocument, type YAMLMap } from 'yaml';
import { editList } from './yaml-list.ts';
import { columnOf, type Edit, insertion, lineEnd, scalarText } from './yaml-text.ts';

/** The values to set, by key. Keys that it does not name are left alone. */
export type Patch = Map<string, Value>;
type Value = Patch | number | string[];

/** Sets values in a YAML mapping by splicing its text: printing the document again would lose its layout. */
export function patchYaml(text: string, patch: Patch): string {
  const root = parseDocument(text, { uniqueKeys: false }).contents;
  const edits = isMap(root) ? editMap(text, root, patch) : [];
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  let patched = '';
  let done = 0;
  for (const { start, end, replacement } of edits.sort((a, b) => a.start - b.start)) {
    patched += text.slice(done, start) + replacement.replace(/\r?\n/g, newline);
    done = end;
  }
  return patched + text.slice(done);
}

function editMap(text: string, map: YAMLMap.Parsed, patch: Patch): Edit[] {
  const absent = new Map(patch);
  const edits = map.items.flatMap(({ key, value: node }) => {
    const name = String(isScalar(key) ? key.value : key);
    const value = patch.get(name);
    absent.delete(name);
    if (value === undefined) return [];
    return node ? editNode(text, node, value) : [insertion(key.range[1], `: ${flowText(value)}`)];
  });
  return absent.size === 0 ? edits : [...edits, addKeys(text, map, absent)];
}

function editNode(text: string, node: ParsedNode, value: Value): Edit[] {
  if (value instanceof Map && isMap(node)) return editMap(text, node, value);
  if (Array.isArray(value) && isSeq(node)) return editList(text, node, value);
  if (isScalar(node) && node.value === value) return [];
  const [start, end] = node.range;
  if (value instanceof Map && isAlias(node)) {
    return [{ start, end, replacement: `{ <<: *${node.source}, ${flowEntries(value)} }` }];
  }
  // An empty value has no space of its own after the colon, or before a comment.
  const before = text[start - 1] === ':' ? ' ' : '';
  const after = text[end] === '#' ? ' ' : '';
  return [{ start, end, replacement: before + flowText(value) + after }];
}

function addKeys(text: string, map: YAMLMap.Parsed, entries: Patch): Edit {
  const [first] = map.items;
  if (first === undefined) return insertion(map.range[0] + 1, ` ${flowEntries(entries)} `);
  if (map.flow) return insertion(endOf(map), `, ${flowEntries(entries)}`);
  return insertion(lineEnd(text, endOf(map)), blockText(entries, ' '.repeat(columnOf(text, first.key.range[0]))));
}

/** Where the last value in the map ends, short of the comments and empty lines that follow. */
function endOf(map: YAMLMap.Parsed): number {
  const last = map.items.at(-1);
  let node: unknown = last?.value ?? last?.key;
  while (isSeq(node) && !node.flow) node = node.items.at(-1);
  if (isMap(node) && !node.flow) return endOf(node as YAMLMap.Parsed);
  const end = (isNode(node) && node.range?.[1]) || map.range[1];
  const isBlockScalar = isScalar(node) && node.type?.startsWith('BLOCK');
  return isBlockScalar ? end - 1 : end;
}

function blockText(entries: Patch, indent: string): string {
  const line = ([key, value]: [string, Value]) =>
    `\n${indent}${scalarText(key)}:${value instanceof Map ? blockText(value, `${indent}  `) : ` ${flowText(value)}`}`;
  return [...entries].map(line).join('');
}

function flowText(value: Value): string {
  if (value instanceof Map) return `{ ${flowEntries(value)} }`;
  return Array.isArray(value) ? `[${value.map(scalarText).join(', ')}]` : String(value);
}

function flowEntries(entries: Patch): string {
  return [...entries].map(([key, value]) => `${scalarText(key)}: ${flowText(value)}`).join(', ');
}
