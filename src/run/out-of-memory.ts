import { readFile, writeFile } from 'node:fs/promises';
import { execa } from 'execa';

const SCORE_FILE = '/proc/self/oom_score_adj';
/** What the Docker engine gives itself. Its containers get 0. */
const BELOW_CONTAINERS = -500;

/**
 * When memory runs out, Linux kills the process with the highest score: its share of the memory in thousandths, plus an
 * adjustment. GitHub's runner gives each step 500, so we would go before a container, and every running trial with us.
 * This lowers our adjustment, which each Harbor process then inherits.
 */
export async function outliveContainers(host: NodeJS.ProcessEnv): Promise<void> {
  const isAbove = async (score: number): Promise<boolean> =>
    Number(await readFile(SCORE_FILE, 'utf8').catch(() => -1000)) > score;
  // Going below 0 takes a privilege, which a hosted runner grants through sudo. At 0, the largest process goes first.
  for (const score of [0, BELOW_CONTAINERS]) {
    if (await isAbove(score)) await writeFile(SCORE_FILE, String(score)).catch(() => {});
  }
  if (host.RUNNER_ENVIRONMENT !== 'github-hosted' || !(await isAbove(BELOW_CONTAINERS))) return;
  const args = ['--non-interactive', 'choom', `--adjust=${BELOW_CONTAINERS}`, `--pid=${process.pid}`];
  await execa('sudo', args, { env: { PATH: host.PATH }, extendEnv: false, reject: false, timeout: 10_000 });
}
