import type { CauseRule } from '../model/causes.ts';

/** An HTTP status as clients print it, and not just any such number. */
const status = (codes: string): string =>
  String.raw`(?:HTTP(?:/[\d.]+)?|API Error|Error code|status(?:.?code)?|code\\*"|errorMessage\\*")\W{0,5}(?:${codes})\b`;
const anyOf = (...patterns: string[]): string => patterns.join('|');

const NO_CREDIT = anyOf(
  status('402'),
  '402 Payment Required',
  'insufficient.(?:credits|balance|quota)',
  'requires more credits',
  'credit balance is too low',
);
const BAD_KEY = anyOf(status('401'), 'invalid.(?:x-)?api.key', 'no auth credentials');
const BAD_MODEL = anyOf('is not a valid model ID', 'model_not_found', 'No endpoints found for');
const TEMPORARY = anyOf(status('408|429|50[0234]|529'), 'rate_limit_error', 'overloaded_error');
/** Harbor gives these types to any failed command whose output has "rate limit" or a curl error anywhere in it. */
const GUESSED = 'ApiRateLimitError|NetworkConnectionError';

/** The first rule that matches a trial that did not pass gives its outcome and cause. */
export const CAUSES: CauseRule[] = [
  { exception: 'CancelledError', outcome: 'infra', cause: 'interrupted' },
  {
    exception: 'VerifierTimeoutError|RewardFile\\w+Error|VerifierOutputParseError',
    outcome: 'error',
    cause: 'verifier',
  },
  {
    exception: 'Context(?:Window|Length)ExceededError|Output(?:Token|Length)ExceededError',
    outcome: 'error',
    cause: 'context',
  },
  { exception: 'AgentSafetyRefusalError|ContentPolicyViolationError', outcome: 'error', cause: 'refusal' },

  { phase: 'environment', message: 'no space left on device', outcome: 'infra', cause: 'disk' },
  { phase: 'setup', message: 'no space left on device', outcome: 'infra', cause: 'disk' },
  { phase: 'environment', message: 'range of CPUs is from', outcome: 'infra', cause: 'cpus' },
  {
    phase: 'environment',
    message: 'toomanyrequests|pull rate limit|429 Too Many',
    outcome: 'infra',
    cause: 'registry',
  },

  { phase: 'agent', message: 'openrouter_in_flight_budget', outcome: 'infra', cause: 'provider' },
  { phase: 'agent', message: NO_CREDIT, outcome: 'infra', cause: 'credit' },
  { exception: 'AgentTimeoutError', outcome: 'timeout', cause: 'agent' },
  { exception: 'ApiUsageLimitError|BudgetExceededError', outcome: 'infra', cause: 'credit' },
  { exception: 'AgentAuthenticationError', message: 'could not read Username', outcome: 'error', cause: 'agent' },
  { exception: '(?:Agent)?AuthenticationError|PermissionDeniedError', outcome: 'infra', cause: 'key' },
  { phase: 'agent', message: BAD_KEY, outcome: 'infra', cause: 'key' },
  {
    exception: '(?:Model|ApiProviderResource)?NotFoundError|Unsupported(?:ModelParameters|Params)Error',
    outcome: 'infra',
    cause: 'model',
  },
  { phase: 'agent', message: BAD_MODEL, outcome: 'infra', cause: 'model' },
  { phase: 'agent', message: TEMPORARY, outcome: 'infra', cause: 'provider' },
  { exception: 'ApiRateLimitError', message: 'rate.?limit|too many requests|429', outcome: 'infra', cause: 'provider' },
  { phase: 'agent', exception: GUESSED, message: '^Command failed', outcome: 'error', cause: 'agent' },
  {
    exception: anyOf(
      GUESSED,
      'Api\\w*Error|UnknownApiError',
      'API(?:Connection)?Error|Timeout|(?:RateLimit|InternalServer|ServiceUnavailable|BadGateway)Error',
    ),
    outcome: 'infra',
    cause: 'provider',
  },

  { exception: 'AgentSetupTimeoutError', outcome: 'infra', cause: 'setup' },
  {
    exception:
      'EnvironmentStartTimeoutError|SandboxBuildFailedError|HealthcheckError|AddTestsDirError|DownloadVerifierDirError',
    outcome: 'infra',
    cause: 'environment',
  },
  { phase: 'setup', outcome: 'infra', cause: 'setup' },
  { exception: 'NonZeroAgentExitCodeError', outcome: 'error', cause: 'agent' },
  { phase: 'environment', outcome: 'infra', cause: 'environment' },
];

/**
 * Matches the log of a verifier that could not download its tools, and so scored 0 whatever the agent did. A task can
 * print anything, so a match only flags the slot and never causes a rerun.
 */
export const SUSPECT_VERIFIER =
  /curl: \(\d+\)|Could not resolve host|Temporary failure (?:in name resolution|resolving)|Failed to (?:fetch|download)|uvx?: (?:command )?not found/i;
