import { stringify as toToml } from 'smol-toml';
import type { Content } from './digest.ts';
import { type BenchmarkTask, INPUTS, OUTPUTS, TOOL_PORT, TRACE, WORKSPACE } from './runtime/contract.ts';

/** Runs the tool server and the verifier, and the agent too unless the benchmark names an image. */
export const NODE_IMAGE = 'node:22-bookworm-slim';
export const DEFAULT_AGENT_SECONDS = 600;
export const VERIFIER_SECONDS = 120;

/** Harbor's `sleep infinity` ignores SIGTERM, so every trial would wait for the whole of any grace period. */
const SERVICE = { user: 'root', stop_grace_period: '0s' };

/** The verifier gets a container of its own, which Harbor starts after the agent's is gone. */
export function taskToml(task: BenchmarkTask, { limits = {}, image = NODE_IMAGE }: Content['settings']): string {
  return toToml({
    artifacts: [{ source: OUTPUTS }, ...(task.tools ? [{ source: TRACE, service: 'tools' }] : [])],
    agent: { timeout_sec: limits.agentSeconds ?? DEFAULT_AGENT_SECONDS },
    environment: { docker_image: image, workdir: WORKSPACE, cpus: limits.cpus, memory_mb: limits.memoryMb },
    verifier: {
      timeout_sec: VERIFIER_SECONDS,
      environment_mode: 'separate',
      environment: { docker_image: NODE_IMAGE },
    },
  });
}

/** The tool server shares the agent's loopback, and none of its files or processes. */
export function agentCompose(task: BenchmarkTask): string {
  const volumes = ['./brief.json:/flotilla/brief.json:ro', OUTPUTS];
  if (hasInputs(task)) volumes.push(`./inputs:${INPUTS}:ro`);
  const main = { ...SERVICE, working_dir: WORKSPACE, volumes };
  if (!task.tools) return compose({ main });
  return compose({
    main: { ...main, volumes: [...volumes, './call-tool:/usr/local/bin/call-tool:ro'] },
    tools: {
      ...SERVICE,
      image: NODE_IMAGE,
      command: ['node', '/sealed/runtime.mjs', 'serve'],
      volumes: ['./tools:/sealed:ro'],
      network_mode: 'service:main',
      healthcheck: { test: ['CMD', 'test', '-f', TRACE], interval: '1s', retries: 120 },
    },
  });
}

export function hasInputs({ attachments, files }: BenchmarkTask): boolean {
  return attachments !== undefined || files !== undefined;
}

export const VERIFIER_COMPOSE = compose({ main: { ...SERVICE, volumes: ['./:/tests:ro'], network_mode: 'none' } });

export const TEST_SCRIPT = '#!/bin/bash\nexec node /tests/runtime.mjs verify\n';

/** Uses only Bash, the one program that Harbor requires in an image. */
export const CALL_TOOL_SCRIPT = String.raw`#!/bin/bash
# usage: call-tool NAME 'JSON_ARGUMENTS'. Exits 1 when the call is refused or fails, 2 when the server does not answer.
LC_ALL=C
exec 3<>/dev/tcp/127.0.0.1/${TOOL_PORT} || exit 2
printf 'POST /%s HTTP/1.0\r\nContent-Length: %d\r\n\r\n%s' "${'${1//[^[:graph:]]/+}'}" "${'${#2}'}" "$2" >&3
read -r _ status _ <&3 || exit 2
while read -r header && [[ $header != $'\r' ]]; do :; done <&3
cat <&3
[[ $status == 200 ]]
`;

/** JSON is YAML. */
function compose(services: object): string {
  return `${JSON.stringify({ services }, null, 2)}\n`;
}
