/** The entry of runtime.mjs, which each task carries: `node runtime.mjs serve|verify`, with task.json beside it. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type AuthorCode, GRADING_FILE, OUTPUTS, type SealedTask, TOOL_PORT, TRACE } from './contract.ts';
import { runProgram } from './program.ts';
import { toolServer } from './tool-server.ts';
import { verify } from './verify.ts';

const VERIFIER_LOGS = '/logs/verifier';

const [, script = '', command] = process.argv;
const readBeside = (name: string) => JSON.parse(readFileSync(join(dirname(script), name), 'utf8'));
const task: SealedTask = readBeside('task.json');
const loadCode = () => runProgram(readBeside('program.json')) as AuthorCode;

if (command === 'serve') serve();
else await grade();

function serve(): void {
  mkdirSync(dirname(TRACE), { recursive: true });
  toolServer(task, loadCode(), TRACE).listen(TOOL_PORT, '127.0.0.1', () => {
    // The container counts as healthy once the file exists.
    writeFileSync(TRACE, '');
    // An unhandled rejection in a handler must not crash the tool server.
    process.on('uncaughtException', console.error);
  });
}

async function grade(): Promise<void> {
  const grading = await verify(task, loadCode, { outputs: OUTPUTS, traceFile: TRACE });
  writeFileSync(join(VERIFIER_LOGS, GRADING_FILE), `${JSON.stringify(grading, null, 2)}\n`);
  for (const { name, score, evidence } of grading.checks) console.log(`${name}: ${score} ${JSON.stringify(evidence)}`);
  if (grading.fault !== undefined) {
    console.log(grading.fault);
    process.exit(1);
  }
  // Harbor takes an empty map of rewards as a verifier that ran well and gave no score.
  const rewards = grading.score === null ? {} : { reward: grading.score };
  writeFileSync(join(VERIFIER_LOGS, 'reward.json'), JSON.stringify(rewards));
  // The author's code may have left a timer running.
  process.exit(0);
}
