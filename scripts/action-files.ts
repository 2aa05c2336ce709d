import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { groupBy } from '../src/collections.ts';
import { renderWorkflows } from '../src/init/workflows.ts';
import { NOTIFIER_SECRETS } from '../src/notify/notifiers.ts';
import { loadSuite } from '../src/suite/load.ts';

type Entries = Record<string, { description: string; default?: string }>;

const ACTION = 'action.yml';
/** From the comment that announces the notifiers' inputs to the next empty line. */
const NOTIFIER_INPUTS = /(?<=# The remaining inputs are generated.*\n)(.+\n)*/;
const REFERENCE = 'docs/action.md';
const GENERATED = '<!-- The rest is generated from action.yml by `npm run generate`. -->\n';

/** This repository's workflows, action.yml and its reference, by path: what `npm run generate` writes for Actions. */
export function actionFiles(): Map<string, string> {
  const action = readFileSync(ACTION, 'utf8').replace(NOTIFIER_INPUTS, notifierInputs);
  const { inputs, outputs } = parse(action) as { inputs: Entries; outputs: Entries };
  const [written] = readFileSync(REFERENCE, 'utf8').split(GENERATED);
  const reference = `${written}${GENERATED}${tables('Inputs', inputs)}${tables('Outputs', outputs)}`;
  return new Map([
    ...renderWorkflows(loadSuite('suite.yaml'), './', NOTIFIER_SECRETS),
    [ACTION, action],
    [REFERENCE, reference],
  ]);
}

function notifierInputs(): string {
  return NOTIFIER_SECRETS.map(
    ({ input, description }) => `  ${input}:\n    description: ${JSON.stringify(`plan, merge: ${description}`)}\n`,
  ).join('');
}

/** A table for each set of commands, with which the descriptions start. */
function tables(title: string, entries: Entries): string {
  const rows = Object.entries(entries).map(([name, entry]) => {
    const [, commands, meaning] = /^(.+?): (.*)$/.exec(entry.description) ?? [];
    return {
      commands,
      line: `| \`${name}\` | ${meaning}${entry.default ? ` Default: \`${entry.default}\`.` : ''} |\n`,
    };
  });
  return [...groupBy(rows, ({ commands }) => commands)]
    .map(([commands, some]) => {
      const heading = `${title} of ${commands === 'all' ? 'every command' : commands}`;
      return `\n## ${heading}\n\n| Name | Meaning |\n|---|---|\n${some.map(({ line }) => line).join('')}`;
    })
    .join('');
}
