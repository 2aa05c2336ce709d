import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { patchYaml } from '../../src/splits/yaml-patch.ts';

const toPatch = (value) =>
  typeof value === 'object' && !Array.isArray(value)
    ? new Map(Object.entries(value).map(([key, inner]) => [key, toPatch(inner)]))
    : value;

const CASES = {
  'a list of lines keeps the order and comments of what stays': [
    'l: # why\n  - c # slow\n  # group\n  - "a"\n  - b\n\n# next\nz: 1\n',
    { l: ['a', 'c', 'd'] },
    'l: # why\n  - c # slow\n  # group\n  - "a"\n  - d\n\n# next\nz: 1\n',
  ],
  'a removed item with a comment is commented out': ['l:\n- a # slow\n- b', { l: ['c'] }, 'l:\n# - a # slow\n- c'],
  'the same items in another order change nothing': ['l: [ b,a ]\n', { l: ['a', 'b'] }, 'l: [ b,a ]\n'],
  'a list in brackets stays on its line': [
    'l: [ a, b ] # c\n',
    { l: ['b', '1.0', 'x,y'] },
    'l: [ b, "1.0", "x,y" ] # c\n',
  ],
  'a wrapped list keeps its width': [
    'l: [aa, bb, cc,\n  dd]\n',
    { l: ['bb', 'cc', 'dd', 'ee', 'ff', 'gg', 'hh', 'ii'] },
    'l: [bb, cc, dd,\n  ee, ff, gg,\n  hh, ii]\n',
  ],
  'brackets with one item to a line keep their comments': [
    'l: [ # top\n  a, # one\n  # between\n  b, # two\n  c,\n]\n',
    { l: ['a', 'd'] },
    'l: [ # top\n  a, # one\n  # between\n  # b, # two\n  d,\n]\n',
  ],
  'a comment never swallows the bracket': ['l: [a, # one\n    b]\n', { l: ['a'] }, 'l: [a, # one\n    ]\n'],
  'an alias or a word becomes a list': [
    'k: &x [a]\nl: *x\nm: all\n',
    { l: ['b'], m: ['c'] },
    'k: &x [a]\nl: [b]\nm: [c]\n',
  ],
  'a number changes in place': ['t: {m: 3,  n: 4.0} # c\n', { t: { m: 12, n: 4 } }, 't: {m: 12,  n: 4.0} # c\n'],
  'a key joins a map of any style': [
    'a: { x: 1 }\nb:\n    x:\n      - 1 # c\n\n# d\nc:\nd: # e\ne: {}\nf: ~\n',
    { a: { m: 1 }, b: { m: 2 }, c: { m: 3 }, d: { m: 4 }, e: { m: 5 }, f: { m: 6 } },
    'a: { x: 1, m: 1 }\nb:\n    x:\n      - 1 # c\n    m: 2\n\n# d\nc: { m: 3 }\nd: { m: 4 } # e\ne: { m: 5 }\nf: { m: 6 }\n',
  ],
  'an aliased map is merged, not changed': [
    'a: &x {n: 1}\nb: *x\n',
    { b: { m: 2 } },
    'a: &x {n: 1}\nb: { <<: *x, m: 2 }\n',
  ],
  'absent sections are added at the end': [
    '\uFEFFa:\n  b: |\n    text\n',
    { a: { c: 1 }, run: { minutes: { x: 2 } } },
    '\uFEFFa:\n  b: |\n    text\n  c: 1\nrun:\n  minutes:\n    x: 2\n',
  ],
};

describe.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('with %s', (_, newline) => {
  test.each(Object.entries(CASES))('%s', (_name, [before, patch, after]) => {
    expect(patchYaml(before.replaceAll('\n', newline), toPatch(patch))).toBe(after.replaceAll('\n', newline));
  });
});

test('any list, in any style, reads back as the ids that were set', () => {
  const id = fc.constantFrom('a', 'b-c', '007', 'null', 'x: y', '#h', '任务', '[z]', '-d', 'e'.repeat(50));
  const ids = fc.uniqueArray(id, { minLength: 1 });
  const style = fc.record({
    collectionStyle: fc.constantFrom('block', 'flow'),
    indentSeq: fc.boolean(),
    indent: fc.constantFrom(2, 4),
  });
  const property = fc.property(ids, ids, style, (before, after, options) => {
    const patched = parse(
      patchYaml(stringify({ s: { l: before }, z: 1 }, options), toPatch({ s: { l: after, n: 2 } })),
    );
    expect({ ...patched, s: { ...patched.s, l: patched.s.l.sort() } }).toEqual({
      s: { l: after.toSorted(), n: 2 },
      z: 1,
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
