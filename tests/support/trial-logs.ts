import { join } from 'node:path';
import { write } from './project.ts';
import { writeTrial } from './results.ts';

export const TESTS = 'verifier/ctrf.json';
export const STEPS = 'agent/trajectory.json';

/** A ctrf.json as pytest writes it, with a failed test for each assertion. */
export function ctrf(passed: number, ...assertions: string[]) {
  const tests = [
    ...Array.from({ length: passed }, (_, index) => ({ name: `test_ok_${index}`, status: 'passed' })),
    ...assertions.map((assertion, index) => ({
      name: `test_bad_${index}`,
      status: 'failed',
      message: 'The test failed in the call phase',
      trace: `def test():\n>       assert check()\nE       ${assertion}\nE        +  where False = check()\n\ntest.py:9`,
    })),
  ];
  return { results: { summary: { tests: tests.length, passed }, tests } };
}

/** A trajectory in which the agent runs each command in turn. */
export function trajectory(commands: string[], output = (command: string) => `ran ${command}`) {
  const steps = commands.map((command, index) => ({
    step_id: index + 2,
    source: 'agent',
    message: 'Next.',
    tool_calls: [{ tool_call_id: `c${index}`, function_name: 'bash', arguments: { command } }],
    observation: { results: [{ source_call_id: `c${index}`, content: output(command) }] },
  }));
  return {
    schema_version: 'ATIF-v1.6',
    session_id: 's',
    agent: { name: 'bot', version: '1' },
    steps: [{ step_id: 1, source: 'user', message: 'Do the task.' }, ...steps],
  };
}

/** Writes a trial with files in its folder, and returns that folder. */
export function writeLoggedTrial(job: string, task: string, facts = {}, files = {}): string {
  const folder = writeTrial(job, task, facts);
  for (const [name, content] of Object.entries(files)) write(join(folder, name), content as string);
  return folder;
}
