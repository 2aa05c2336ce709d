import { existsSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { z } from 'zod';
import { suggest, UserError } from '../errors.ts';
import { type ImportedConfig, importConfig } from './import-config.ts';
import type { Evaluator, Tool } from './runtime/contract.ts';

export const CONFIG_NAMES = ['benchmark.config.ts', 'benchmark.config.js'];
export const FIELDS = [
  'task_id',
  'task_question',
  'ground_truth',
  'answer_type',
  'tolerance',
  'choices',
  'attachments',
  'files',
] as const;

const text = z.string().min(1);
const aFunction = <T>() => z.custom<T>((value) => typeof value === 'function', 'expected a function');

/** It names a folder, a Docker project and a pattern for Harbor, so it keeps to what all three allow. */
export const idSchema = z
  .union([z.string().trim(), z.int().transform(String)], 'expected text, or a whole number of at most 15 digits')
  .pipe(z.string().regex(/^[A-Za-z0-9][\w.-]{0,99}$/, 'expected up to 100 letters, digits, ".", "_" or "-"'));

type FieldReader = (row: Record<string, unknown>, index: number) => unknown;

const questionsSchema = z.strictObject({
  path: text,
  sha256: z
    .string()
    .regex(/^(sha256:)?[0-9a-f]{64}$/i, 'expected the 64 digits that sha256sum prints')
    .optional(),
  url: z.url({ protocol: /^https?$/ }).optional(),
  fields: z
    .partialRecord(z.enum(FIELDS), z.union([text, aFunction<FieldReader>()], 'expected a field name or a function'))
    .optional(),
});

const toolSchema = z.strictObject({
  description: text,
  parameters: z.looseObject({ type: z.literal('object') }),
  handler: aFunction<Tool['handler']>(),
});

const caseSchema = z.strictObject({
  id: idSchema,
  prompt: z.string().trim().min(1),
  tools: z.array(text).optional(),
  evaluators: z.array(text).min(1).optional(),
  expected: z.json().optional(),
});

const limitsSchema = z
  .strictObject({
    agentSeconds: z.number().positive(),
    maxTurns: z.int().min(1),
    cpus: z.int().min(1),
    memoryMb: z.int().min(1),
  })
  .partial();

const configSchema = z.strictObject({
  schemaVersion: z.literal(1).optional(),
  id: idSchema,
  version: z.string().refine((version) => semver.valid(version) === version, 'expected a version such as "1.0.0"'),
  title: text.optional(),
  description: text.optional(),
  tags: z.array(text).optional(),
  license: text.optional(),
  licence: text.optional(),
  homepage: text.optional(),
  attribution: text.optional(),
  scoring: z.enum(['verifier', 'external']).default('verifier'),
  rubric: z.string().trim().min(1).optional(),
  defaults: z
    .strictObject({
      instructions: text,
      limits: limitsSchema,
      agent: text,
      image: z.string().regex(/^\w[\w.:/@-]*$/, 'expected the name of a container image'),
    })
    .partial()
    .default({}),
  questions: z.preprocess((path) => (typeof path === 'string' ? { path } : path), questionsSchema).optional(),
  tools: z.record(z.string().regex(/^[\w-]{1,64}$/), toolSchema).default({}),
  evaluators: z.record(text, aFunction<Evaluator>()).default({}),
  cases: z.array(caseSchema).default([]),
});

export type Config = z.infer<typeof configSchema>;
export type QuestionSource = z.infer<typeof questionsSchema>;

export interface LoadedConfig extends Omit<ImportedConfig, 'value'> {
  file: string;
  config: Config;
}

export function loadConfig(folder: string): LoadedConfig {
  const [name, second] = CONFIG_NAMES.filter((candidate) => existsSync(join(folder, candidate)));
  if (!name)
    throw new UserError(`${folder}: there is no ${CONFIG_NAMES.join(' or ')} here. Name a benchmark's folder.`);
  if (second) throw new UserError(`${folder}: it has both ${name} and ${second}. Delete one.`);
  const file = join(folder, name);
  const { value, ...code } = importConfig(folder, name);
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) {
    throw new UserError(`${file}: the default export must be a plain object: export default { id, version, ... }.`);
  }
  const parsed = configSchema.safeParse(value);
  if (!parsed.success) {
    throw new UserError(parsed.error.issues.flatMap(explain).map((problem) => `${file}: ${problem}`));
  }
  return { file, config: parsed.data, ...code };
}

const BELONGS_TO_THE_RUN = /^(models?|runs|repeats?|(n_?)?attempts|budget|max_?cost)$/i;
const KEYS: Record<string, object> = {
  '': configSchema.shape,
  defaults: configSchema.shape.defaults.unwrap().shape,
  'defaults.limits': limitsSchema.shape,
  tools: toolSchema.shape,
  cases: caseSchema.shape,
  questions: questionsSchema.shape,
  'questions.fields': Object.fromEntries(FIELDS.map((field) => [field, field])),
};

function explain(issue: z.core.$ZodIssue): string[] {
  const at = z.core.toDotPath(issue.path);
  if (issue.code === 'invalid_key') return [`${at}: expected a name of up to 64 letters, digits, "_" or "-".`];
  if (issue.code !== 'unrecognized_keys') return [`${at}: ${issue.message.replace(/^Invalid input: /, '')}.`];
  const known = Object.keys(KEYS[at] ?? KEYS[String(issue.path[0])] ?? {});
  return issue.keys.map((key) => {
    const advice = BELONGS_TO_THE_RUN.test(key) ? 'It belongs to the run: give it as a flag.' : suggest(key, known);
    return `${z.core.toDotPath([...issue.path, key])}: a benchmark has no such key. ${advice}`;
  });
}
