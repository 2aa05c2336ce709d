import { createHmac } from 'node:crypto';
import { percent, splitName } from '../format.ts';
import { MODEL_GRADED } from '../model/grader.ts';
import type { Block, Section } from '../report/document.ts';
import { shrinkToFit } from '../report/shrink.ts';
import type { Announcement, Headline } from './announcements.ts';
import type { Notifier } from './notifier.ts';

/** Feishu allows 20 KB. */
const MAX_BYTES = 19_999;
const MAX_TITLE = 200;

const THROTTLED = 11232;
const REFUSALS: Record<number, string> = {
  9499: 'it found the card malformed or too large',
  [THROTTLED]: 'it is throttling the bot',
  19001: 'it does not know the webhook. Check FEISHU_BOT_WEBHOOK',
  19021: "the signature is wrong. Check FEISHU_BOT_SECRET and the machine's clock",
  19022: "the bot's list of allowed addresses does not have this machine",
  19024: "the card lacks the bot's keyword",
};

/** A Feishu custom bot. */
export const feishu: Notifier = {
  name: 'Feishu',
  noun: 'card',
  url: {
    variable: 'FEISHU_BOT_WEBHOOK',
    input: 'feishu-webhook',
    description: 'URL of the Feishu bot that gets the start card and the result card.',
  },
  signingKey: { variable: 'FEISHU_BOT_SECRET', input: 'feishu-secret', description: "The bot's signing secret." },

  request(announcement, signingKey) {
    const timestamp = String(Math.floor(Date.now() / 1000));
    return { body: renderCard(announcement, signingKey ? { timestamp, sign: sign(timestamp, signingKey) } : {}) };
  },

  async refusalIn(response) {
    const reply = (await response.json().catch(() => null)) as { code?: unknown } | null;
    const code = reply?.code;
    if (code === 0) return null;
    if (typeof code !== 'number') return { reason: `the reply (HTTP ${response.status}) is not Feishu's` };
    return { reason: `${REFUSALS[code] ?? 'it refused'} (code ${code})`, isTemporary: code === THROTTLED };
  },
};

/** Feishu puts both the timestamp and the secret in the HMAC's key, and signs an empty message. */
export function sign(timestamp: string, secret: string): string {
  return createHmac('sha256', `${timestamp}\n${secret}`).digest('base64');
}

/** The request's body: the fields of `signature` and a version 2 card, shrunk to Feishu's limit. */
function renderCard({ headline, sections, link }: Announcement, signature: Record<string, string>): string {
  const { title, colour } = headerOf(headline);
  const render = (kept: Section[]) => {
    const texts = [...kept.map(renderSection), link && `[Open the run](${link})`];
    return JSON.stringify({
      ...signature,
      msg_type: 'interactive',
      card: {
        schema: '2.0',
        header: { title: { tag: 'plain_text', content: [...title].slice(0, MAX_TITLE).join('') }, template: colour },
        body: { elements: [{ tag: 'markdown', content: texts.filter(Boolean).join('\n\n') }] },
      },
    });
  };
  return shrinkToFit(sections, MAX_BYTES, render) ?? render([]);
}

/** 开始 means "started", 成功 "succeeded" and 失败 "failed". */
function headerOf(headline: Headline): { title: string; colour: 'blue' | 'green' | 'red' } {
  if (headline.event === 'start')
    return { title: [`开始 ${headline.split}`, ...headline.cells].join(' · '), colour: 'blue' };
  if (headline.event === 'failure') return { title: `失败 ${headline.label}`, colour: 'red' };
  const { succeeded, status, cells } = headline;
  const label = [succeeded ? '成功' : '失败', splitName(headline), status !== 'complete' && `(${status})`];
  const means = cells.map(
    ({ id, mean, alarm, modelGraded }) =>
      `${id} ${percent(mean)}${modelGraded ? ` (${MODEL_GRADED})` : ''}${alarm ? ' (alarm)' : ''}`,
  );
  return { title: [label.filter(Boolean).join(' '), ...means].join(' · '), colour: succeeded ? 'green' : 'red' };
}

function renderSection({ title, blocks }: Section): string {
  return [...(title ? [`**${escapeText(title)}**`] : []), ...blocks.flatMap(linesOf)].join('\n');
}

/** A card is narrow and may hold only a few tables, so each row becomes a line. */
function linesOf(block: Block): string[] {
  if (block.kind === 'text') return [escapeText(block.text)];
  if (block.kind === 'list') return block.items.map((item) => `• ${escapeText(item)}`);
  return block.rows.map(([head = '', ...rest]) => {
    const fields = rest.flatMap((value, index) => (value ? `${block.columns[index + 1]?.title} ${value}`.trim() : []));
    return `• ${escapeText([head, ...fields].join(' · '))}`;
  });
}

/** Feishu's Markdown has no backslash escape, so markup, `<at>` mentions and `:EMOJI:` are escaped as numeric entities. */
function escapeText(text: string): string {
  return text
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/[<>&*_~`#[\]\\|]|:(?=\w+:)|^[-+]/g, (character) => `&#${character.charCodeAt(0)};`);
}
