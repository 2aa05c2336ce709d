import type { Strength } from '../model/ledger.ts';
import { causeOfRefusal, type RefusalCause, statusIn } from '../model/refusal.ts';
import { type Failure, isCrash } from './failure.ts';

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'im');
const oneOf = (...names: string[]): RegExp => new RegExp(`^(?:${names.join('|')})$`);

/** The exceptions of Harbor, LiteLLM and providers' libraries that stand for one HTTP status. */
const STATUS_OF_CLASS: [RegExp, number][] = [
  [oneOf('(?:Agent)?AuthenticationError'), 401],
  [oneOf('ApiUsageLimitError', 'BudgetExceededError'), 402],
  [oneOf('PermissionDeniedError'), 403],
  [oneOf('(?:Model|ApiProviderResource)?NotFoundError'), 404],
  [oneOf('(?:Api)?RateLimitError', 'ResourceExhausted', 'Throttling(?:Exception|Error)'), 429],
];
/** Exceptions for any other failed request: those of Harbor, of providers' libraries, and of HTTP clients. */
const FAILED_REQUEST = oneOf(
  String.raw`(?:Unknown)?(?:Api|API)\w*Error|NetworkConnectionError|OpenAIError|MidStreamFallbackError|Timeout`,
  '(?:BadRequest|UnprocessableEntity|InternalServer|ServiceUnavailable|BadGateway|Overloaded)Error',
  '(?:Connect|Read|Write|Pool)(?:Error|Timeout(?:Error)?)|Connection(?:Reset|Refused|Aborted)?Error|URLError|SSLError',
  'RemoteDisconnected|IncompleteRead|(?:RemoteProtocol|ChunkedEncoding|MaxRetry|Proxy|ServerDisconnected)Error',
  String.raw`Client(?:Connector\w*|OS|Payload)Error`,
);
const HTTP_EXCEPTION = oneOf('HTTP(?:Status)?Error', 'ClientResponseError');
/** Harbor gives these types to a failed command for common words anywhere in its output, which a task can print. */
const GUESSED = oneOf('(?:ApiRateLimit|ApiUsageLimit|NetworkConnection|AgentAuthentication|UnknownApi)Error');

/** Words that only a model's provider or its client says. */
const PROVIDER_WORDS = anyOf(
  String.raw`API Error|\b(?:litellm|openai|anthropic)\.[\w.]*(?:Error|Timeout)|Provider returned error|stream disconnected`,
  'insufficient.(?:credits|balance|quota)|(?:requires more|out of|no) credits|credit balance|Key limit exceeded',
  'exceeded your current quota|(?:API|hit your) usage limit|unpaid invoice|paid credits|Budget has been exceeded',
  String.raw`^(?:\w*error\W+)?Quota exceeded\b|in_flight_budget|rate_limit_(?:error|exceeded)|overloaded_error`,
  '(?:invalid|incorrect).(?:x-)?api.key|API key (?:is invalid|not valid)|no auth credentials|^Not logged in|proxy server token',
  'is not a valid model ID|model_not_found|No endpoints found for|maximum context length|context_length_exceeded|prompt is too long',
);
/** An agent's own error event is no task's output, so it is enough that it speaks of a request. */
const REQUEST_WORDS =
  /provider|gateway|upstream|\b(?:LLM|API|model|stream)\b|(?:re)?connect|ECONN|fetch failed|socket hang|rate.?limit|overloaded|credit|billing|(?<!disk )quota/i;
/** What bears out a guess of Harbor's, when it is among the last lines. */
const GUESS_WORDS: Record<string, RegExp> = {
  ApiRateLimitError: /rate.?limit|too many requests|429/i,
  ApiUsageLimitError: /billing|your (?:plan|account)|per.?min|for metric| … /i,
  AgentAuthenticationError: /\/login|api.?key| … /i,
  UnknownApiError: /Gemini API| … /,
  NetworkConnectionError: /\b(?:API|LLM|provider|gateway)\b/i,
};
const MODEL_URL = /\/v\d|completions|messages|responses|generate|chat|llm|model|gateway/i;

/** The cause of a failure that is a failed model request; undefined where nothing shows that it is one. */
export function refusalIn(failure: Failure): { cause: RefusalCause; decidedBy: Strength } | undefined {
  const { type, event, phase } = failure;
  if (phase !== 'agent') return undefined;
  if (event && (event.fromProvider || statusIn(event.message) || speaksOfRequest(event.message)))
    return { cause: causeOfRefusal({ text: event.message }), decidedBy: 'structure' };

  const text = ownLines(failure);
  const stated = text.split('\n').map(statusIn).findLast(Boolean);
  const implied = STATUS_OF_CLASS.find(([names]) => names.test(type))?.[1];
  const isGuessed = isCrash(failure) && GUESSED.test(type);
  const isByClass = !isGuessed && (implied !== undefined || FAILED_REQUEST.test(type));
  const isByStatus = stated !== undefined && isRefusalStatus(stated, text, failure);
  if (!isByClass && !isByStatus && !PROVIDER_WORDS.test(text) && !(isGuessed && GUESS_WORDS[type]?.test(text)))
    return undefined;
  const cause = causeOfRefusal({ status: stated ?? implied, text });
  return { cause, decidedBy: isByClass || isByStatus ? 'structure' : 'words' };
}

function speaksOfRequest(message: string): boolean {
  const isBug = /\b(?:Type|Key|Index|Attribute|Name|Reference|Syntax|Assertion)Error\b(?!: fetch failed)/.test(message);
  return PROVIDER_WORDS.test(message) || (!isBug && REQUEST_WORDS.test(message));
}

/** Leaves out what the usual tools of a task say of their own requests. */
function ownLines({ type, message, origin }: Failure): string {
  // An agent that ran out of time was stopped wherever it happened to be.
  const text = origin && type !== 'AgentTimeoutError' ? `${origin}\n${message}` : message;
  return text.replace(/^(?:curl|wget|npm|pip|git|fatal)\b:? .*$/gm, '');
}

/** A request that was merely malformed, or that went to something other than a model, is the agent's own affair. */
function isRefusalStatus(status: number, text: string, { type }: Failure): boolean {
  const url = /\burl\W+(http\S+)/i.exec(text)?.[1];
  if (url && !MODEL_URL.test(url) && !/\/\/api\./.test(url)) return false;
  return status >= 500 || [401, 402, 408, 429, ...(HTTP_EXCEPTION.test(type) ? [403, 404, 413] : [])].includes(status);
}
