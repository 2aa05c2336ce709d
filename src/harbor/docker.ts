import { basename } from 'node:path';
import { execa } from 'execa';
import type { Size } from '../model/resources.ts';

const PROJECT_LABEL = 'com.docker.compose.project';
const QUERY_MS = 30_000;
/** What Compose makes for a trial, in the order of removal. */
const COMPOSE_PARTS = [
  { kind: 'container', id: 'ID', list: ['--all'], remove: ['--force', '--volumes'] },
  { kind: 'network', id: 'ID', list: [], remove: [] },
  { kind: 'volume', id: 'Name', list: [], remove: [] },
];

export interface WayToHost {
  /** The address to listen on. */
  address: string;
  /** What containers call it, where they cannot use the address itself. */
  alias?: string;
}

/** The Docker engine that Harbor uses. A call that fails returns undefined or an empty list, and never throws. */
export interface Engine {
  /** Where the engine keeps its images; undefined when no engine answers. */
  dataFolder(): Promise<string | undefined>;
  /** The CPUs and memory of the machine that it runs on. */
  size(): Promise<Size | undefined>;
  hasCompose(): Promise<boolean>;
  /** How containers reach a server of this machine; undefined where the engine is remote or rootless, or has no bridge. */
  wayToHost(): Promise<WayToHost | undefined>;
  /** Removes the containers, networks and volumes of the trial in this folder. */
  removeContainers(trialFolder: string): Promise<void>;
  /** The names of all images, each with its tag; undefined when the engine does not say. */
  images(): Promise<string[] | undefined>;
  /** The names of the images that Compose built for the trial in this folder. */
  builtImages(trialFolder: string): Promise<string[]>;
  pull(image: string, signal: AbortSignal): Promise<void>;
  /** Does nothing if a container still uses the image. */
  removeImage(image: string): Promise<void>;
}

export function dockerEngine(env: NodeJS.ProcessEnv): Engine {
  const docker = async (
    args: string[],
    limit: { timeout: number } | { cancelSignal: AbortSignal } = { timeout: QUERY_MS },
  ): Promise<string[] | undefined> => {
    const { failed, stdout } = await execa('docker', args, {
      env,
      extendEnv: false,
      reject: false,
      stdin: 'ignore',
      ...limit,
    });
    return failed ? undefined : stdout.split('\n').filter(Boolean);
  };
  const imageNames = async (...filter: string[]): Promise<string[] | undefined> =>
    (await docker(['image', 'ls', ...filter, '--format', '{{.Repository}}:{{.Tag}}']))?.filter(
      (name) => !name.includes('<none>'),
    );

  return {
    dataFolder: async () => (await docker(['info', '--format', '{{.DockerRootDir}}']))?.[0],
    async size() {
      const [cpus, bytes] =
        (await docker(['info', '--format', '{{.NCPU}} {{.MemTotal}}']))?.[0]?.split(' ').map(Number) ?? [];
      return cpus && bytes ? { cpus, memoryMb: Math.floor(bytes / 2 ** 20) } : undefined;
    },
    hasCompose: async () => (await docker(['compose', 'version'])) !== undefined,
    async wayToHost() {
      const [[system = ''] = [], [endpoint = ''] = [], [bridge = ''] = []] = await Promise.all([
        docker(['info', '--format', '{{.OperatingSystem}} {{.SecurityOptions}}']),
        docker(['context', 'inspect', '--format', '{{.Endpoints.docker.Host}}']),
        docker(['network', 'inspect', 'bridge', '--format', '{{range .IPAM.Config}}{{.Gateway}} {{.Subnet}} {{end}}']),
      ]);
      if (system.includes('rootless') || /^(ssh|tcp):\/\/(?!localhost|127\.)/.test(endpoint)) return undefined;
      // Its bridge is inside a virtual machine, which passes this name on to our loopback.
      if (system.startsWith('Docker Desktop')) return { address: '127.0.0.1', alias: 'host.docker.internal' };
      // A new engine states only the subnet, whose first address is the gateway.
      const [, network, last, mask] = /(\d+\.\d+\.\d+)\.(\d+)(\/?)/.exec(bridge) ?? [];
      return network ? { address: `${network}.${Number(last) + (mask ? 1 : 0)}` } : undefined;
    },
    async removeContainers(trialFolder) {
      for (const { kind, id, list, remove } of COMPOSE_PARTS) {
        const rows = await docker([kind, 'ls', ...list, '--format', `{{.Label "${PROJECT_LABEL}"}} {{.${id}}}`]);
        const ours = rows?.filter((row) => row.startsWith(projectPrefix(trialFolder))) ?? [];
        if (ours.length > 0) await docker([kind, 'rm', ...remove, ...ours.flatMap((row) => row.split(' ').slice(1))]);
      }
    },
    images: () => imageNames(),
    builtImages: async (trialFolder) =>
      (await imageNames('--filter', `label=${PROJECT_LABEL}=${projectPrefix(trialFolder)}env`)) ?? [],
    pull: async (image, cancelSignal) => void (await docker(['pull', '--quiet', '--', image], { cancelSignal })),
    removeImage: async (image) => void (await docker(['image', 'rm', '--', image])),
  };
}

/** Harbor names a trial's Compose projects `<trial>__env` and `<trial>__verifier__...`, with these substitutions. */
function projectPrefix(trialFolder: string): string {
  return `${basename(trialFolder)
    .toLowerCase()
    .replace(/^[^a-z0-9]/, '0$&')
    .replace(/[^a-z0-9_-]/g, '-')}__`;
}
