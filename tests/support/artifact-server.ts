import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import unzip from 'unzip-stream';
import { serve } from './loopback.ts';

/**
 * GitHub's artifact service, cache and blob store, as far as @actions/artifact and @actions/cache use them.
 * `intercept(call, request)` may answer a call in the server's place: a Twirp method, 'PutBlob' or 'GetBlob'.
 */
export async function startArtifactServer() {
  const created = [];
  const live = (run) => created.filter((item) => item.digest && !item.deleted && (!run || item.run === String(run)));
  const named = (request) => live(request.workflow_run_backend_id).find(({ name }) => name === request.name);
  const cached = ({ key, version }) => created.find((item) => item.key === key && item.version === version);
  const blobUrl = (artifact) => `${server.url}/account/container/${artifact.id}`;
  const refuse = (status, code, msg) => ({ status, body: { code, msg } });

  const methods = {
    CreateArtifact(request) {
      if (named(request)) return refuse(409, 'already_exists', 'an artifact with this name already exists');
      const { workflow_run_backend_id: run, name } = request;
      created.push({ id: created.length + 1, run, name, blocks: new Map() });
      return { body: { ok: true, signed_upload_url: blobUrl(created.at(-1)) } };
    },
    FinalizeArtifact({ workflow_run_backend_id, name, hash }) {
      const artifact = created.findLast((item) => item.run === workflow_run_backend_id && item.name === name);
      artifact.digest = hash;
      return { body: { ok: true, artifact_id: String(artifact.id) } };
    },
    ListArtifacts({ workflow_run_backend_id, name_filter, id_filter }) {
      const artifacts = live(workflow_run_backend_id)
        .filter(({ id, name }) => (name_filter ?? name) === name && Number(id_filter ?? id) === id)
        // GitHub promises no order.
        .reverse()
        .map(({ id, name, zip, digest }) => ({
          workflow_run_backend_id,
          workflow_job_run_backend_id: 'job',
          database_id: String(id),
          name,
          size: String(zip.length),
          digest,
        }));
      return { body: { artifacts } };
    },
    GetSignedArtifactURL(request) {
      const artifact = named(request);
      return artifact ? { body: { signed_url: blobUrl(artifact) } } : refuse(404, 'not_found', 'no such artifact');
    },
    DeleteArtifact(request) {
      const artifact = named(request);
      artifact.deleted = true;
      return { body: { ok: true, artifact_id: String(artifact.id) } };
    },
    CreateCacheEntry({ key, version }) {
      created.push({ id: created.length + 1, key, version, blocks: new Map() });
      return { body: { ok: true, signed_upload_url: blobUrl(created.at(-1)) } };
    },
    FinalizeCacheEntryUpload: (request) => ({ body: { ok: true, entry_id: String(cached(request).id) } }),
    GetCacheEntryDownloadURL(request) {
      const entry = cached(request);
      return {
        body: entry ? { ok: true, signed_download_url: blobUrl(entry), matched_key: entry.key } : { ok: false },
      };
    },
  };

  function putBlob(artifact, url, body) {
    const part = url.searchParams.get('comp');
    if (part === null) artifact.zip = body;
    else if (part === 'block') artifact.blocks.set(url.searchParams.get('blockid'), body);
    else {
      const ids = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      artifact.zip = Buffer.concat(ids.map(([, id]) => artifact.blocks.get(id)));
    }
    return { status: 201 };
  }

  const server = await serve(async ({ method, url, body }) => {
    const last = url.pathname.split('/').at(-1);
    if (url.pathname.startsWith('/twirp/')) {
      const request = JSON.parse(body);
      return (await service.intercept?.(last, request)) ?? methods[last](request);
    }
    const artifact = created[Number(last) - 1];
    if (method === 'PUT') return (await service.intercept?.('PutBlob', artifact)) ?? putBlob(artifact, url, body);
    const blob = { headers: { 'content-type': 'application/zip' }, body: artifact.zip };
    return (await service.intercept?.('GetBlob', artifact)) ?? blob;
  });

  const service = {
    ...server,
    intercept: undefined,
    /** Every artifact and cache entry ever begun, deleted ones too. */
    created,
    /** The finished artifacts of one workflow run, or of all. */
    live,
    blobUrl,
    /** Stores an archive as if a job had uploaded it. */
    add(run, name, zip) {
      const digest = `sha256:${createHash('sha256').update(zip).digest('hex')}`;
      created.push({ id: created.length + 1, run: String(run), name, zip, digest });
    },
    /** What the runner gives an action of that workflow run. */
    env(run) {
      const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
      const token = `${part({ alg: 'none' })}.${part({ scp: `Actions.Results:${run}:job` })}.unsigned`;
      return { ACTIONS_RESULTS_URL: server.url, ACTIONS_RUNTIME_TOKEN: token, ACTIONS_CACHE_SERVICE_V2: 'true' };
    },
  };
  return service;
}

/** An artifact's files, as `{ path: Buffer }`. Sorted, because the zip holds them in the order that the disk answered. */
export async function filesOf({ zip }) {
  const files = [];
  const parser = Readable.from([zip]).pipe(unzip.Parse());
  parser.on('entry', (entry) => files.push(buffer(entry).then((content) => [entry.path, content])));
  await new Promise((resolve, reject) => parser.on('end', resolve).on('error', reject));
  return Object.fromEntries((await Promise.all(files)).sort(([a], [b]) => (a < b ? -1 : 1)));
}
