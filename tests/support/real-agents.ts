import { appendFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheDir } from '../../src/files.ts';

/**
 * Mounts the real programs that `scripts/setup agents` installed, and turns Harbor's downloads into no-ops.
 * The container is on a bridge network, and reaches the test's model only through the meter.
 */
export function preinstallAgents(task: string, node: string): void {
  const programs = join(cacheDir(), 'tools/agents/node_modules');
  const nodeHome = dirname(dirname(realpathSync(node)));
  const main = { volumes: [`${programs}:/opt/node_modules:ro`, `${nodeHome}:/opt/node:ro`] };
  writeFileSync(join(task, 'environment/docker-compose.yaml'), JSON.stringify({ services: { main } }));
  appendFileSync(
    join(task, 'environment/Dockerfile'),
    `ENV PATH=/opt/node_modules/.bin:/opt/node/bin:/usr/bin
RUN mkdir ~/.nvm && echo 'nvm() { :; }; npm() { :; }' >~/.nvm/nvm.sh && ln -s true /usr/bin/curl
`,
  );
}
