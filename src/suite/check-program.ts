import { posix } from 'node:path';
import type { KeyPath, Problem } from './problem.ts';
import type { Agent } from './schema.ts';

const PLACEHOLDER = /\{\{\s*[\w-][\w.-]*\s*\}\}/;

/** Checks the keys that say what an agent is: `harbor`, or `command` with what it uploads. */
export function* checkProgram(agent: Agent, path: KeyPath): Generator<Problem> {
  const { harbor, command, upload, packages, kwargs, skipped, accepts_harness } = agent;
  const at = (key: string, message: string): Problem => ({ path: [...path, key], message });
  if (command === undefined) {
    if (upload) yield at('upload', 'only a `command` uploads files. An adapter uploads its own.');
    else if (!harbor && !skipped)
      yield {
        path,
        message: "add `harbor`: one of Harbor's agents, or a module:Class. For any other program, add `command`.",
      };
    return;
  }
  if (harbor) yield at('command', '`command` takes the place of `harbor`. Keep one.');
  if (packages) yield at('packages', 'these are for an adapter in Python. A command brings its own with `upload`.');
  if (kwargs) yield at('kwargs', 'a command takes no kwargs. Give it variables with `env`.');
  if (accepts_harness) yield at('accepts_harness', 'a command takes no harness.');
  const [placeholder] = PLACEHOLDER.exec(command) ?? [];
  if (placeholder) {
    const advice = `Add \`env: { NAME: "${placeholder}" }\`, and write "$NAME" here.`;
    yield at('command', `${placeholder} is not filled in here, where it would run as shell text. ${advice}`);
  }
  for (const [source, target] of Object.entries(upload ?? {})) {
    const where = [...path, 'upload', source];
    if (/^(\/|~|\.\.(\/|$))/.test(posix.normalize(source)))
      yield { path: where, message: 'give a path inside the repository, from its top.' };
    if (!posix.isAbsolute(target))
      yield { path: where, message: `"${target}" is not a full path in the container, such as /opt/agent.` };
  }
}
