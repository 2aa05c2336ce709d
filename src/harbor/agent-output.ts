import { stripVTControlCharacters } from 'node:util';

/** How an agent's output ends. Many agents write one JSON event a line, and can exit 0 after a failed request. */
export interface Ending {
  /** The last error event, unless the agent went on after it. */
  error?: ErrorEvent;
  /** The last lines, from the last thing that the agent did. What a task printed inside an event is not among them. */
  lines: string[];
  /** An event was found that tells whether the agent was working or had failed. */
  isDecided: boolean;
}

interface ErrorEvent {
  /** Begins with the HTTP status, where the event has one. */
  message: string;
  /** The event's form shows that a model request failed, whatever its words. */
  fromProvider: boolean;
}

type Fields = Record<string, unknown>;

const LAST_LINES = 3;
const LINE_CHARS = 500;
const STACK_FRAME = /^\s+at .*[\d)>]$|^Node\.js v\d/;
const TOOL_EVENT = /tool|command|exec|observation|action|function|bash|shell|std(?:out|err)/i;
const ERROR_EVENT = /error|fail|fatal|exception/i;
const PROVIDER_EVENT = /^turn\.failed$|api|llm|model|provider|stream|response|rate.?limit|overload|quota|auth/i;
const WORK_EVENT = /message|assistant|user|text|item|reason|think|answer|respon|reply|result|turn\.completed/i;
/** Pi opens a turn and a message before it knows whether the request will fail. */
const OPENING_EVENT = /^(?:turn|message)[._]start/;
/** A part of a tool's event, left where Harbor cut the middle out of a long output. */
const TOOL_FRAGMENT = /"(?:tool_result|tool_use_result|tool_execution_\w+|aggregated_output)"/;

/** Reads from the end, past events that only close the session, to the last error or the last piece of work. */
export function endingOf(output: string): Ending {
  const after: string[] = [];
  const ending = (isDecided: boolean, error?: ErrorEvent): Ending => {
    const lines = [...after, ...(error ? [error.message] : [])].slice(0, LAST_LINES).reverse();
    // Unless its form shows whose error it is, an event with plain text after it may be something a task printed.
    const isLast = error?.fromProvider || after.length === 0;
    return { error: isLast ? error : undefined, lines: lines.map((line) => clip(line, LINE_CHARS)), isDecided };
  };
  for (const raw of output.split('\n').reverse()) {
    const event = parseEvent(raw);
    if (event) {
      const error = errorOf(event);
      if (error || isWork(event)) return ending(true, error);
    } else if (after.length < LAST_LINES) {
      const line = stripVTControlCharacters(raw).trimEnd();
      if (TOOL_FRAGMENT.test(line)) return ending(false);
      if (after.length === 0 && line.startsWith('API Error: '))
        return ending(true, { message: clip(line, 2 * LINE_CHARS), fromProvider: true });
      if (line && !STACK_FRAME.test(line)) after.push(line.trim());
    }
  }
  return ending(false);
}

/**
 * The part of an exception message that states the cause. For a failed command, Harbor's message holds the task's
 * instruction and the command's whole output, where a task can mention any error. Only the last lines describe the
 * crash, so we keep just those.
 */
export function lastWords(message: string): string {
  const [, exit, ...outputs] = /^(Command failed \(exit -?\d+\)).*\nstdout: (.*)\nstderr: (.*)$/s.exec(message) ?? [];
  if (exit === undefined) return clip(message.trim(), LINE_CHARS * LAST_LINES);
  return [exit, ...outputs.flatMap((output) => (output === 'None' ? [] : endingOf(output).lines))].join('\n');
}

function parseEvent(line: string): Fields | undefined {
  if (!/^\s*(?:\{\s*".*\})\s*$/s.test(line)) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function errorOf(event: Fields): ErrorEvent | undefined {
  const kind = kindOf(event);
  if (TOOL_EVENT.test(kind) && !PROVIDER_EVENT.test(kind)) return undefined;
  const error = fieldsOf(event.error);
  const status = [event, error, fieldsOf(error.data)]
    .flatMap((each) => STATUS_KEYS.map((key) => Number(each[key])))
    .find((code) => code >= 400 && code < 600);
  const made = (words: unknown, fromProvider: boolean): ErrorEvent => {
    const text = typeof words === 'string' ? words : JSON.stringify(words ?? event);
    // Pi puts a bare status first.
    const stated = status ? `HTTP ${status}: ${text}` : text.replace(/^[45]\d\d\b/, 'HTTP $&');
    return { message: clip(stated, 2 * LINE_CHARS), fromProvider: fromProvider || status !== undefined };
  };

  // Pi
  const last = Array.isArray(event.messages) ? event.messages.at(-1) : event.message;
  const reply = [event, fieldsOf(last)].find(({ stopReason }) => stopReason === 'error');
  if (reply) return made(reply.errorMessage ?? 'The model request failed.', true);
  // Claude Code. Its own limits, such as that on turns, are errors with a subtype that says so.
  if (kind === 'result' && event.is_error === true) {
    const words = event.result ?? event.errors ?? event.error ?? event.subtype;
    return made(words, event.terminal_reason === 'api_error' || /^API Error/.test(String(words)));
  }
  if (event.subtype === 'api_retry') return made(event.error, true);
  // Codex, and agents with events of their own
  const isError = ERROR_EVENT.test(kind) || /^(?:error|fatal)$/i.test(String(event.level));
  if (!isError && (kind !== '' || !event.error)) return undefined;
  const hasOnlyMessage = Object.keys(error).join() === 'message';
  const words = (hasOnlyMessage ? error.message : event.error) ?? event.message ?? event.msg;
  const source = [kind, event.source, error.type, error.name];
  return made(
    words !== event.message && typeof event.message === 'string' ? `${event.message} ${JSON.stringify(words)}` : words,
    source.some((name) => typeof name === 'string' && PROVIDER_EVENT.test(name)),
  );
}

const STATUS_KEYS = ['api_error_status', 'error_status', 'http_status', 'status_code', 'statusCode', 'status', 'code'];

function isWork(event: Fields): boolean {
  const kind = kindOf(event);
  // Codex reports a warning as an item.
  if (OPENING_EVENT.test(kind) || fieldsOf(event.item).type === 'error') return false;
  return TOOL_EVENT.test(kind) || WORK_EVENT.test(kind) || Boolean(event.text || event.content || event.output);
}

function kindOf(event: Fields): string {
  return [event.type, event.event, event.kind, event.role].find((name) => typeof name === 'string') ?? '';
}

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most / 2)} … ${text.slice(-most / 2)}` : text;
}
