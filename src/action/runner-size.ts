import { listSome } from '../errors.ts';
import { counted } from '../format.ts';
import type { Plan } from '../model/plan.ts';

/** `ubuntu-24.04` has the suite's default of 4 CPUs only in a public repository; in a private one it has 2. */
export function runnerWarning({ environment, protocol, tasks }: Plan, cpus: number): string | undefined {
  if (environment.harbor !== 'docker') return undefined;
  const refused = tasks
    .filter((task) => Number(environment.kwargs.override_cpus ?? task.cpus) > cpus)
    .map(({ id }) => id);
  const problems = [
    cpus < protocol.runner.cpus && `The protocol states ${protocol.runner.cpus}: correct \`runner\` in the suite.`,
    refused.length > 0 &&
      `Docker will not start ${listSome(refused)}, as there are too few CPUs: name a larger \`runs-on\`, or set \`override_cpus\` in the environment's \`kwargs\`.`,
  ].filter(Boolean);
  return problems.length > 0 ? [`This runner has ${counted(cpus, 'CPU')}.`, ...problems].join(' ') : undefined;
}
