import { existsSync, readFileSync } from 'node:fs';
import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import { unescape as percentDecode } from 'node:querystring';
import { rootCertificates } from 'node:tls';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import type { ProxyServerOptions } from 'httpxy';
import { getProxyForUrl } from 'proxy-from-env';

/**
 * `timeout` closes only idle connections. The meter repeats no request, so it must not reuse a connection that the
 * server may be closing, which many do after 5 s.
 */
const POOL = { keepAlive: true, timeout: 4000 };
/** Python's and curl's names for certificates to trust, which an agent without the meter would have used. */
const CERTIFICATE_FILES = ['SSL_CERT_FILE', 'REQUESTS_CA_BUNDLE', 'CURL_CA_BUNDLE', 'NODE_EXTRA_CA_CERTS'];

export interface Upstream extends ProxyServerOptions {
  agent: HttpAgent;
  /** httpxy passes this on, but its types do not declare it. */
  ca?: string;
}

/** How to reach the provider, through the proxy that this process's HTTPS_PROXY, HTTP_PROXY and NO_PROXY name. */
export function upstreamOf(target: URL, isDirect = false): Upstream {
  const files = CERTIFICATE_FILES.flatMap((name) => process.env[name] || []).filter((file) => existsSync(file));
  return {
    target: new URL(target.origin + target.search),
    agent: agentFor(target, isDirect ? '' : getProxyForUrl(target.href)),
    changeOrigin: true,
    auth: target.username ? percentDecode(`${target.username}:${target.password}`) : undefined,
    ca:
      files.length > 0
        ? [...rootCertificates, ...files.map((file) => readFileSync(file, 'utf8'))].join('\n')
        : undefined,
  };
}

/** Why the meter cannot use the proxy that the host names for this URL. */
export function proxyProblem(target: URL): string | undefined {
  const proxy = getProxyForUrl(target.href);
  return !proxy || (/^https?:/i.test(proxy) && URL.canParse(proxy))
    ? undefined
    : "the host's proxy is not an HTTP proxy";
}

function agentFor(target: URL, proxy: string): HttpAgent {
  const isSecure = target.protocol === 'https:';
  if (proxy) return isSecure ? new HttpsProxyAgent(proxy, POOL) : new HttpProxyAgent(proxy);
  return isSecure ? new HttpsAgent(POOL) : new HttpAgent(POOL);
}
