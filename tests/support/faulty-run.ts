import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flotilla, scratch, tasksNamed, write, writeSuite } from './project.ts';
import { harborResult } from './results.ts';
import { ROOT } from './tools.ts';

/** A step of the stand-in Harbor that writes this result, and these other files. */
export function ends(facts = {}, files = {}) {
  const result = harborResult('any', { ...facts, extra: { started_at: null, finished_at: null, ...facts.extra } });
  return { files: { 'result.json': JSON.stringify(result), ...files } };
}

/** A project whose Harbor does what the script says for each task. */
export function faultyProject(script: Record<string, object[]>, keys = {}, env = {}, harbor = 'faulty-harbor.mjs') {
  const cwd = scratch();
  writeSuite({ tasks: tasksNamed(...Object.keys(script)), run: { n_concurrent: 1 }, ...keys }, cwd);
  write(join(cwd, 'script.json'), script);
  const standIn = join(ROOT, 'tests/support', harbor);
  chmodSync(write(join(cwd, 'harbor'), `#!/bin/sh\nexec "${process.execPath}" "${standIn}" "$@"\n`), 0o755);
  // No test may reach an engine that the machine happens to have.
  const host = { FLOTILLA_BACKOFF_SECONDS: '0', DOCKER_HOST: `unix://${cwd}/no-engine.sock`, ...env };
  const log = join(cwd, 'starts.jsonl');
  return {
    cwd,
    jobsDir: join(cwd, 'jobs'),
    command: (...args: string[]) => flotilla(args, { cwd, env: host }),
    run: (...args: string[]) =>
      flotilla(['run', '--harbor', './harbor', '--jobs-dir', 'jobs', '--json', ...args], { cwd, env: host }),
    starts: () =>
      existsSync(log)
        ? readFileSync(log, 'utf8')
            .trim()
            .split('\n')
            .filter(Boolean)
            .map((line) => JSON.parse(line))
        : [],
  };
}

/** A process that was killed stays listed until its parent reaps it. */
export function isRunning(pid: number): boolean {
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}
