import {
  addTokens,
  blamesProvider,
  isSameModel,
  type MeteredTokens,
  type MeterTotals,
  type Usage,
} from '../model/meter.ts';
import type { Exchange } from './exchange.ts';

/** An agent can vary its settings with every request. Past this many kinds, only the model tells them apart. */
const MOST_KINDS = 32;

export interface RunningTotals {
  totals: MeterTotals;
  add(exchange: Exchange, listUsd: number | null): void;
}

/** Sums a trial's model requests as they end, in constant memory. `model` is the cell's. */
export function startTotals(model: string | null): RunningTotals {
  const totals: MeterTotals = {
    model,
    requests: 0,
    failed: 0,
    cutShort: 0,
    withoutUsage: 0,
    lostSeconds: 0,
    usage: [],
  };
  const kinds = new Map<string, Usage>();
  /** The failure that no later request has followed. */
  let unanswered: Exchange | undefined;
  let lostUntil = 0;
  let ownModelAnswered = false;

  const usageFor = ({ sent, answeredBy }: Exchange): Usage => {
    const names = [
      { sent, answeredBy },
      { sent: { model: sent.model }, answeredBy },
    ];
    const name = names.find((each, index) => kinds.has(JSON.stringify(each)) || kinds.size < MOST_KINDS * (index + 1));
    const key = JSON.stringify(name ?? { sent: {} });
    const usage = kinds.get(key) ?? { sent: {}, ...name, requests: 0, tokens: null, listUsd: 0 };
    if (!kinds.has(key)) totals.usage.push(usage);
    kinds.set(key, usage);
    return usage;
  };

  const loseTime = (from: number, to: number): void => {
    totals.lostSeconds += Math.max(0, to - Math.max(from, lostUntil)) / 1000;
    lostUntil = Math.max(lostUntil, to);
  };

  const follow = (exchange: Exchange): void => {
    const { failure, startedAt, endedAt, sent } = exchange;
    const isOwnModel = isSameModel(sent.model, model);
    // Agents ask a small model for titles and the like, and carry on where it is not served.
    if (failure?.cause === 'model' && ownModelAnswered && !isOwnModel) return;
    // A request that was already under way is no retry, and does not show that the provider has recovered.
    if (!failure && unanswered && startedAt < unanswered.startedAt) return;
    if (isProvidersFault(unanswered)) loseTime(lostUntil, startedAt);
    if (isProvidersFault(exchange)) loseTime(startedAt, endedAt);
    ownModelAnswered ||= isOwnModel && exchange.ending === 'answered';
    unanswered = failure && exchange;
    totals.ending = exchange.ending;
    totals.lastFailure = failure ?? totals.lastFailure;
  };

  return {
    totals,
    add(exchange, listUsd) {
      const tokens = billedTokens(exchange);
      // A request that ended before its body was read, or a refused WebSocket, does not show what the agent asks for.
      if (exchange.ending === 'answered' || tokens || exchange.sent.model !== undefined) {
        const usage = usageFor(exchange);
        usage.requests += 1;
        usage.tokens = addTokens(usage.tokens, tokens);
        if (tokens) usage.listUsd = usage.listUsd === null || listUsd === null ? null : usage.listUsd + listUsd;
      }
      totals.requests += 1;
      if (exchange.failure) totals.failed += 1;
      if (exchange.cutShort) totals.cutShort += 1;
      if (exchange.ending === 'answered' && !tokens) totals.withoutUsage += 1;
      follow(exchange);
    },
  };
}

export function billedTokens({ billed }: Exchange): MeteredTokens | null {
  if (!billed) return null;
  return { input: billed.input_tokens ?? 0, cached: billed.cache_read_tokens ?? 0, output: billed.output_tokens ?? 0 };
}

function isProvidersFault(exchange: Exchange | undefined): boolean {
  return exchange?.failure !== undefined && blamesProvider(exchange.failure.cause);
}
