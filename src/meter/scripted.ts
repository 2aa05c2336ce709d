import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { LOOPBACK, listen } from './listen.ts';

const CHARACTERS_PER_TOKEN = 4;
const CONTENT = 'This reply comes from a script, not from a model.';

/**
 * The provider of `meter: { url: scripted }`, which lets a suite run with no key. It speaks OpenAI's chat API, not
 * streamed, gives every request the same reply, and bills by length: what the last request held as cached.
 */
export async function startScriptedModel(): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer(async (request, response) => {
    const { model, messages } = Object(await json(request).catch(() => null));
    const isChat = Array.isArray(messages);
    response.writeHead(isChat ? 200 : 400, { 'content-type': 'application/json' });
    response.end(JSON.stringify(isChat ? completion(model, messages) : { error: { message: 'Expected `messages`.' } }));
  });
  const { port, close } = await listen(server, LOOPBACK);
  return { url: `http://${LOOPBACK}:${port}/v1`, close };
}

function completion(model: unknown, messages: unknown[]): object {
  const tokens = (value: unknown): number => Math.floor(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
  return {
    object: 'chat.completion',
    model,
    choices: [{ index: 0, message: { role: 'assistant', content: CONTENT }, finish_reason: 'stop' }],
    usage: {
      prompt_tokens: tokens(messages),
      prompt_tokens_details: { cached_tokens: tokens(messages.slice(0, -2)) },
      completion_tokens: tokens(CONTENT),
    },
  };
}
