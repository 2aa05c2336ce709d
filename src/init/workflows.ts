import { posix } from 'node:path';
import { unique } from '../collections.ts';
import { MEBIBYTE, packageFile, readText } from '../files.ts';
import { type Declared, secretNames } from '../model/secrets.ts';
import { fillInVariables } from '../plan/settings.ts';
import { providerOf } from '../suite/check-meter.ts';
import type { Agent } from '../suite/schema.ts';
import { CATALOG, ORACLE_CANARY, type Suite } from '../suite/suite.ts';

/** Harbor's agent that runs a task's reference solution. */
export const ORACLE = 'oracle';
const PRODUCT_CANARY = 'product-canary';
export const SMOKE = 'smoke';

/** Any suite can run an authored benchmark, whose built-in agent reads these. */
const CHAT_SECRETS = ['OPENAI_API_KEY', 'OPENAI_BASE_URL'];

/** Enough for the smoke split's 72 trials at about a dollar each. */
const PULL_REQUEST_USD = 75;

const FOLDER = '.github/workflows';

/** For each secret: its name in the repository, the action's input that takes it, and what it is. */
type NotifierSecrets = { variable: string; input: string; description: string }[];

/**
 * The workflows for a suite, by their paths. The suite's own path must be from the top of the repository.
 * `action` is what follows `uses:`.
 */
export function renderWorkflows(suite: Suite, action: string, notifierSecrets: NotifierSecrets): Map<string, string> {
  const values: Record<string, string> = {
    action,
    suite: scalar(posix.normalize(suite.file)),
    splits: list([...suite.splits.keys()]),
    smoke: scalar(smokeSplit(suite)),
    // Inside an expression, a quote is escaped by doubling it.
    'smoke-literal': `'${smokeSplit(suite).replaceAll("'", "''")}'`,
    'pull-request-budget': scalar(String(PULL_REQUEST_USD)),
    paths: list(watchedPaths(suite, action)),
    keys: keyLines(unique([...secretsOf(suite), ...CHAT_SECRETS]).sort()),
    'oracle-keys': keyLines(secretsOf(suite, [ORACLE])),
    'product-keys': keyLines(secretsOf(suite, suite.splits.get(PRODUCT_CANARY)?.settings.agents)),
  };
  const lines: Record<string, string[]> = {
    'notifier-declarations': notifierSecrets.map(
      ({ input, description }) => `${input}: { description: ${scalar(description)} }`,
    ),
    'notifier-inputs': notifierSecrets.map(({ input }) => `${input}: \${{ secrets.${input} }}`),
    'notifier-secrets': notifierSecrets.map(({ input, variable }) => `${input}: \${{ secrets.${variable} }}`),
  };
  // A placeholder that stands for several lines gives each its own indent.
  const render = (name: string): string =>
    readText(packageFile(`src/init/templates/${name}`), 'template', MEBIBYTE).replace(
      /( *)<<([\w-]+)>>/g,
      (_, indent: string, key: string) =>
        (lines[key] ?? [values[key] ?? `<<${key}>>`]).map((line) => indent + line).join('\n'),
    );

  const names = ['flotilla.yml', 'flotilla-wave.yml', 'evals-weekly.yml'];
  if (smokeSplit(suite) !== CATALOG) names.push('evals-pull-request.yml');
  const workflows = new Map(names.map((name) => [`${FOLDER}/${name}`, render(name)]));
  if (suite.splits.has(ORACLE_CANARY)) {
    const product = suite.splits.has(PRODUCT_CANARY) ? render('product-canary.yml') : '';
    workflows.set(`${FOLDER}/evals-canary.yml`, render('evals-canary.yml') + product);
  }
  return workflows;
}

export function declaredBy({ env = {}, host_env = {}, env_any, meter }: Agent): Declared {
  return {
    env: fillInVariables(env, {}),
    hostEnv: fillInVariables(host_env, {}),
    envAny: env_any,
    meter: providerOf({ meter }),
  };
}

/** The host variables that the agents, by default all, and the environment may read. */
function secretsOf(suite: Suite, agents = [...suite.agents.keys()]): string[] {
  const users = [...agents.map((name) => suite.agents.get(name) ?? {}), suite.environment];
  return unique(users.map(declaredBy).flatMap(secretNames)).sort();
}

/** What runs on Mondays: the split that the smoke rule derives, else one whose name says so, else the smallest. */
export function smokeSplit({ splits }: Suite): string {
  const derived = [...splits].find(([, { derive }]) => typeof derive === 'object')?.[0];
  const smallest = [...splits].filter(([name]) => ![ORACLE_CANARY, PRODUCT_CANARY].includes(name));
  smallest.sort(([, a], [, b]) => a.tasks.length - b.tasks.length);
  const named = smallest.find(([name]) => /smoke|cheap/i.test(name));
  return derived ?? (named ?? smallest[0])?.[0] ?? CATALOG;
}

function watchedPaths({ file, root, dataset }: Suite, action: string): string[] {
  const tasks = dataset.kind === 'folder' ? [posix.join(root, dataset.path, '**')] : [];
  const outsideEvals = [posix.normalize(file), ...tasks].filter((path) => !path.startsWith('evals/'));
  const ownAction = action === './' ? ['action.yml', 'dist/**'] : [];
  return ['evals/**', ...outsideEvals, ...ownAction, `${FOLDER}/flotilla*.yml`, `${FOLDER}/evals-canary.yml`];
}

function keyLines(names: string[]): string {
  return names.length === 0
    ? '""'
    : ['|', ...names.map((name) => `        ${name}=\${{ secrets.${name} }}`)].join('\n');
}

function list(items: string[]): string {
  return `[${items.map(scalar).join(', ')}]`;
}

/** JSON is YAML, and quotes keep a split called `no` or `1.0` a string. */
function scalar(text: string): string {
  return JSON.stringify(text);
}
