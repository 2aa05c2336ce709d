import { relative } from 'node:path';
import { suggest, UserError } from '../errors.ts';
import type { CauseRule } from '../model/causes.ts';
import type { Request } from '../model/request.ts';
import type { Agent, Task } from '../suite/schema.ts';
import { CATALOG, SUITE_DEFAULTS, type Suite } from '../suite/suite.ts';
import { requireUnambiguous } from './ambiguity.ts';
import { requireUnchanged } from './changes.ts';
import { loadConfig } from './config.ts';
import { DEFAULT_AGENT_SECONDS, VERIFIER_SECONDS } from './containers.ts';
import { type Benchmark, loadBenchmark } from './load.ts';
import { readReleases } from './lock.ts';
import { withContent } from './open.ts';
import { findBenchmark } from './registry.ts';
import { JUDGES_VERSION } from './runtime/contract.ts';

const CHAT: Agent = {
  harbor: 'flotilla_adapters.chat:ChatAgent',
  meter: { url: ['${OPENAI_BASE_URL:-}', 'https://api.openai.com/v1'], key: '${OPENAI_API_KEY}' },
  // Not `env`, which the model's shell would see.
  host_env: { OPENAI_API_KEY: '{{meter.key}}', OPENAI_BASE_URL: '{{meter.url}}' },
  kwargs: {
    skip_model_parsing: true,
    request: {
      reasoning_effort: '{{effort}}',
      temperature: '{{temperature}}',
      top_p: '{{top_p}}',
      max_tokens: '{{max_tokens}}',
    },
  },
};
const BUILT_IN_AGENTS: [string, Agent][] = [
  ['chat', CHAT],
  ['oracle', { harbor: 'oracle', model: null }],
  ['nop', { harbor: 'nop', model: null }],
];

const CAUSES: CauseRule[] = [
  // The verifier and the tool server run in containers of their own, so their failures are not the agent's.
  { exception: 'RewardFileNotFoundError|VerifierTimeoutError', outcome: 'infra', cause: 'evaluator' },
  { exception: 'ToolServerError', outcome: 'infra', cause: 'tool server' },
  { phase: 'verifier', exception: 'RuntimeError', outcome: 'infra', cause: 'environment' },
  { exception: 'BadRequestError', message: 'unsupported.(parameter|value)', outcome: 'infra', cause: 'model' },
];

/** A suite whose catalog is the benchmark `ID[@VERSION]`. Agents, prices and runner settings come from `base`. */
export async function benchmarkSuite(reference: string, request: Request, base?: Suite): Promise<Suite> {
  if (request.split) throw new UserError('A benchmark takes the place of a split. Name only one of them.');
  const [, name = reference, version] = /^(.+)@v?([^@/\\]+)$/.exec(reference) ?? [];
  const folder = findBenchmark(name, base?.root ?? '.');
  const { id } = loadConfig(folder).config;
  const releases = readReleases(folder).filter((release) => release.id === id);
  if (version === undefined) {
    const benchmark = await loadBenchmark(folder);
    requireUnchanged(benchmark, releases);
    requireUnambiguous(benchmark, releases);
    return suiteOf(benchmark, request, base);
  }
  const release = releases.find((candidate) => candidate.version === version);
  if (!release) {
    const versions = releases.map((candidate) => candidate.version);
    const advice =
      versions.length > 0 ? suggest(version, versions) : 'Run `flotilla benchmark release`, or leave out the version.';
    throw new UserError(`${folder}: ${id} has no release ${version}. ${advice}`);
  }
  return withContent(folder, release, (benchmark) => suiteOf({ ...benchmark, folder, id, version }, request, base));
}

function suiteOf(benchmark: Benchmark, request: Request, base?: Suite): Suite {
  const { id, version, digest, folder, defaultAgent = 'chat', content } = benchmark;
  const { limits = {}, scoring } = content.settings;
  const agents = new Map([...BUILT_IN_AGENTS, ...(base?.agents ?? [])]);
  if (!request.models && (request.agents ?? [defaultAgent]).some((name) => agents.get(name) === CHAT)) {
    throw new UserError('The chat agent has no model of its own. Name one with --model.');
  }

  const seconds = limits.agentSeconds ?? DEFAULT_AGENT_SECONDS;
  const task: Task = {
    agent_sec: seconds,
    verifier_sec: VERIFIER_SECONDS,
    cpus: limits.cpus,
    memory_mb: limits.memoryMb,
    // An estimate, used until real durations are known: 30 s for the containers, plus a tenth of the time limit.
    minutes: 0.5 + seconds / 600,
  };
  // Inherit only these. The suite's multipliers, required scores and repeats were chosen for its own tasks.
  const { n_concurrent, max_parallel, max_concurrent, job_minutes } = base?.splits.get(CATALOG)?.settings ?? {};
  const settings = { n_concurrent, max_parallel, max_concurrent, job_minutes, agents: [defaultAgent] };
  const ids = content.tasks.map((each) => each.id);
  const root = base?.root ?? '.';
  return {
    ...SUITE_DEFAULTS,
    file: benchmark.file,
    models: new Map(),
    exclude: [],
    harnesses: new Map(),
    ...base,
    root,
    dataset: { kind: 'benchmark', id, version, digest, path: relative(root, folder) || '.', scoring },
    judges: content.tasks.some((each) => each.answerType) ? JUDGES_VERSION : undefined,
    // The tasks need Compose, which no fallback has.
    environment: { ...(base ?? SUITE_DEFAULTS).environment, fallback: undefined },
    tasks: new Map(ids.map((taskId) => [taskId, task])),
    splits: new Map([[CATALOG, { tasks: ids, settings }]]),
    agents,
    causes: [...CAUSES, ...(base?.causes ?? [])],
  };
}
