import { stripVTControlCharacters } from 'node:util';

/** Makes text that a task or an agent wrote fit to store, in at most `most` characters. */
export type Excerpt = (text: string, most: number) => string;

/** Only this much of a text is cleaned, so that a huge one costs no more than a long one. */
const CLEANED_CHARS = 20_000;

/** `scrub` sees the text before it is cut, because it would not recognise half a secret. */
export function excerpter(scrub: (text: string) => string = String): Excerpt {
  return (text, most) => {
    const plain = stripVTControlCharacters(withoutMiddle(text, CLEANED_CHARS))
      .replace(/\r\n?/g, '\n')
      .replace(/[^\P{Cc}\n\t]/gu, '');
    // Through a buffer, because V8 keeps the whole of a text in memory for as long as a slice of it lives.
    return Buffer.from(withoutMiddle(scrub(plain).trim(), most)).toString();
  };
}

export function withoutMiddle(text: string, most: number): string {
  const half = Math.floor((most - 3) / 2);
  return text.length > most ? `${text.slice(0, half)} … ${text.slice(-half)}` : text;
}
