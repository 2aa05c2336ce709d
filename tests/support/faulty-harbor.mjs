// Stands in for Harbor where a test needs a fault on cue. script.json in the working directory gives each task
// a list of steps, one for each try; the last repeats. Every start is noted in starts.jsonl.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const config = JSON.parse(readFileSync(process.argv[process.argv.indexOf('--config') + 1], 'utf8'));
const task = basename(config.tasks?.[0].path ?? config.datasets[0].task_names[0]);
const earlier = existsSync('starts.jsonl') ? readFileSync('starts.jsonl', 'utf8').trim().split('\n') : [];
const tries = earlier.filter((line) => line && JSON.parse(line).task === task).length;
const steps = JSON.parse(readFileSync('script.json', 'utf8'))[task];
const step = steps[Math.min(tries, steps.length - 1)];

const folder = join(config.jobs_dir, config.job_name, `${task}__abcdefg`);
function writeFiles({ files = {} }) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}
writeFiles(step);
// A step that hangs ignores SIGTERM, unless it says what to write then.
process.on('SIGTERM', () => {
  if (!step.onTerm) return;
  writeFiles(step.onTerm);
  process.exit(130);
});
const child = step.hang && spawn('sleep', ['600']);
const start = { task, config, argv: process.argv.slice(2), env: process.env, pids: [process.pid, child?.pid] };
appendFileSync('starts.jsonl', `${JSON.stringify(start)}\n`);
if (step.print) console.error(step.print);
process.exitCode = step.exit ?? 0;
