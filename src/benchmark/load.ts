import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { UserError } from '../errors.ts';
import type { Blobs } from './attachments.ts';
import { readCases } from './cases.ts';
import { type Config, loadConfig } from './config.ts';
import { type Content, digestContent } from './digest.ts';
import { ensurePinned } from './pinned-data.ts';
import { type Questions, readQuestions } from './questions.ts';
import type { Program } from './runtime/program.ts';

/** A benchmark's folder, read and checked. */
export interface Benchmark {
  folder: string;
  /** The config's path. */
  file: string;
  id: string;
  version: string;
  defaultAgent?: string;
  digest: string;
  content: Content;
  /** See `requireUnambiguous`. */
  ambiguities: string[];
  blobs: Blobs;
  program: Program;
}

/** The question file is read from `dataFolder` where that has it. */
export async function loadBenchmark(folder: string, dataFolder = folder): Promise<Benchmark> {
  const loaded = loadConfig(folder);
  const { file, config, program, sources } = loaded;
  const { questions, scoring, rubric } = config;
  if (!questions && config.cases.length === 0) {
    throw new UserError(`${file}: the benchmark is empty. Give it questions, cases or both.`);
  }
  if (rubric !== undefined && scoring !== 'external') {
    throw new UserError(`${file}: only a model that grades reads the rubric. Set scoring: "external", or remove it.`);
  }

  const claimId = idClaimer();
  const blobs: Blobs = new Map();
  const cases = readCases(loaded, claimId);
  let read: Questions = { tasks: [], ambiguities: [] };
  if (questions) {
    const from = (base: string) => (isAbsolute(questions.path) ? questions.path : join(base, questions.path));
    const path = from(existsSync(from(dataFolder)) ? dataFolder : folder);
    await ensurePinned(path, questions);
    read = readQuestions(path, { fields: questions.fields, scoring, blobs, claimId });
  }

  const { instructions, limits, image, agent } = config.defaults;
  const content: Content = {
    settings: { scoring, rubric, instructions, limits, image, tools: describeTools(config) },
    tasks: [...read.tasks, ...cases],
    sources: cases.length > 0 ? sources : undefined,
  };
  const { id, version } = config;
  const { ambiguities } = read;
  return {
    folder,
    file,
    id,
    version,
    defaultAgent: agent,
    digest: digestContent(content),
    content,
    ambiguities,
    blobs,
    program,
  };
}

function describeTools({ tools }: Config): Content['settings']['tools'] {
  const described = Object.entries(tools).map(([name, { handler: _, ...definition }]) => [name, definition]);
  return described.length > 0 ? Object.fromEntries(described) : undefined;
}

/** Ids name folders, and some file systems ignore letter case. */
function idClaimer(): (id: string, where: string) => void {
  const claimed = new Map<string, string>();
  return (id, where) => {
    const first = claimed.get(id.toLowerCase());
    if (first) throw new Error(`the id "${id}" is already used at ${first}. Give each task its own.`);
    claimed.set(id.toLowerCase(), where);
  };
}
