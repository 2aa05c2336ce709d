import { expect, test } from 'vitest';
import { causeOfRefusal, statusIn } from '../../src/model/refusal.ts';

test.each([
  [402, '', 'credit'],
  [402, '{"metadata":{"limit_source":"openrouter_key_limit"}}', 'credit'],
  [402, 'This request requires more credits, or fewer max_tokens.', 'credit'],
  [402, '{"metadata":{"limit_source":"openrouter_in_flight_budget"}}', 'provider'],
  [429, '{"error":{"type":"insufficient_quota"}}', 'credit'],
  [429, 'You exceeded your current quota, please check your plan and billing details.', 'credit'],
  [429, 'You exceeded your current quota. Quota exceeded for metric: requests. Please retry in 7.5s.', 'provider'],
  [429, 'Rate limit reached on tokens per min (TPM). Add credits to raise it.', 'provider'],
  [429, 'Too many input tokens, please wait', 'provider'],
  [429, "You've hit your usage limit. Try again in 3 days.", 'credit'],
  [400, 'Your credit balance is too low to access the API.', 'credit'],
  [400, 'You have reached your specified API usage limits.', 'credit'],
  [400, 'Budget has been exceeded! Current cost: 11, Max budget: 10', 'credit'],
  [403, 'Key limit exceeded (monthly limit).', 'credit'],
  [403, 'Your team has reached its monthly spending limit.', 'credit'],
  [403, 'Forbidden', 'key'],
  [403, 'Project p does not have access to model m', 'model'],
  [401, '', 'key'],
  [400, 'API key not valid. Please pass a valid API key.', 'key'],
  [400, 'API key expired. Please renew the API key.', 'key'],
  [404, '{"type":"not_found_error","message":"model: old"}', 'model'],
  [400, 'The model `old` has been decommissioned', 'model'],
  [400, 'old is not a valid model ID', 'model'],
  [400, "This model's maximum context length is 8192 tokens.", 'context'],
  [400, 'prompt is too long: 210000 tokens > 200000 maximum', 'context'],
  [400, 'The input token count (1200000) exceeds the maximum number of tokens allowed', 'context'],
  [413, '', 'context'],
  [400, 'Output blocked by content filtering policy', 'refusal'],
  [503, 'The model is overloaded.', 'provider'],
  [400, 'Provider returned error', 'provider'],
  [200, 'words that nobody has seen', 'provider'],
  [undefined, 'Connection error.', 'provider'],
  [undefined, 'HTTP Error 402: ', 'credit'],
])('%s %s is %s', (status, text, cause) => {
  expect(causeOfRefusal({ status, text })).toBe(cause);
});

test.each([
  ['HTTP Error 429: Too Many Requests', 429],
  ['502 Server Error: Bad Gateway for url: http://llm/v1', 502],
  ["Client error '402 Payment Required' for url 'http://llm/v1'", 402],
  ["429, message='Slow down', url='http://llm/v1'", 429],
  ['Max retries exceeded (Caused by ResponseError("too many 503 error responses"))', 503],
  ["Error code: 401 - {'error': {}}", 401],
  ['Request failed with status code 500', 500],
  ['unexpected status 403 Forbidden', 403],
  ['RateLimitError: 429 slow down', 429],
  ['File "x.py", line 402', undefined],
  ['status 4029', undefined],
  ['wrote 500 lines', undefined],
])('the status in %s is %s', (text, status) => {
  expect(statusIn(text)).toBe(status);
});
