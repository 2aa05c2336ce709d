import type { Node } from '@unified-latex/unified-latex-types';
import { parseMinimal } from '@unified-latex/unified-latex-util-parse';

/** Dollars around a formula, by Pandoc's rule, or around a whole answer. Any other dollar is money. */
const DOLLARS = /\$\$(.+?)\$\$|^\$ (.+) \$(?=\.?$)|(?<!\\)\$(?=\S)((?:\\.|[^$\\])+)(?<=\S)\$(?!\d)/g;
/** The parser is recursive, and no answer has nearly as many groups. */
const MOST_GROUPS = 100;

/** Commands that change only the look of what follows. */
const STYLES =
  /^(?:boxed|(?:[fmh]|frame)box|text|(?:text|math)(?:bf|it|rm|sf|tt|normal)|(?:display|text)style|operatorname|emph|underline|bm|boldsymbol|bf|it|rm|left|right|[bB]igg?[lr]?|[Ll]arge|[Hh]uge|checkmark|blacksquare|qed|num|ce|!)$/;
/** For use inside a regular expression. */
export const FUNCTION_NAME = '(?:(?:arc)?(?:sin|cos|tan)h?|log|ln|exp)';
const FUNCTIONS = new RegExp(`^${FUNCTION_NAME}$`);
const SPACES = /^(?:[,;: \\]|q?quad|thinspace)$/;
/** In the order of Unicode. */
const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega';
const SYMBOLS = new Map([
  ...GREEK.split(' ').map((name, index) => [name, String.fromCharCode('α'.charCodeAt(0) + index)] as const),
  ...Object.entries({ times: '×', cdot: '×', div: '/', pm: '±', infty: '∞', approx: '≈', sim: '~' }),
  ...Object.entries({ lt: '<', gt: '>', le: '≤', leq: '≤', ge: '≥', geq: '≥', ne: '≠', neq: '≠' }),
  ...Object.entries({ circ: '°', degree: '°', textdegree: '°', textdollar: '$', euro: '€', pounds: '£' }),
  ...Object.entries({ textcent: '¢', texteuro: '€', AA: 'Å', textmu: 'μ', ohm: 'Ω' }),
  ...Object.entries({ to: '→', rightarrow: '→', dots: '...', ldots: '...', cup: '∪', cap: '∩', in: '∈' }),
]);

/**
 * Writes LaTeX as one would type it: `\frac{\sqrt{3}}{2}` as `√3/2`. A command that is not known here stays as it
 * is, since it may change the value.
 */
export function withoutLatex(text: string): string {
  const undelimited = text.replace(DOLLARS, '$1$2$3');
  if (!/\\|[_^]\{|\{,\}/.test(undelimited) || text.split(/\{|\\[[(]|\\frac/).length > MOST_GROUPS) return undelimited;
  // In an answer, % starts no comment and a lone $ no formula.
  return write(parseMinimal(undelimited.replace(/(?<!\\)[%$]/g, '\\$&')).content)
    .replaceAll('^°', '°')
    .replace(/ +\. *$/, '.');
}

function write(nodes: Node[]): string {
  const rest = [...nodes];
  let text = '';
  for (let node = rest.shift(); node; node = rest.shift()) {
    if (node.type === 'macro') text += command(node.content, rest, text);
    else if (node.type === 'group' && /[_^]$/.test(text)) text += operand(write(node.content));
    else text += contentOf(node);
    // The space keeps \sqrt{x}y from being read as \sqrt{xy}.
    const endsOperand = node.type !== 'string' && /[√^/]\p{L}+$/u.test(text);
    if (endsOperand && rest[0]?.type === 'string' && /^\p{L}/u.test(rest[0].content)) text += ' ';
  }
  return text;
}

function contentOf(node: Node): string {
  if (node.type === 'whitespace' || node.type === 'parbreak') return ' ';
  if (typeof node.content === 'string') return node.content.replaceAll('~', ' ');
  return write(node.content);
}

/** Takes the command's arguments out of `rest`. */
function command(name: string, rest: Node[], before: string): string {
  if (/^[dtc]?frac$/.test(name)) {
    // The space keeps 2\frac{1}{2} from being read as 21/2.
    return `${/\d$/.test(before) ? ' ' : ''}${operand(argument(rest))}/${operand(argument(rest))}`;
  }
  if (name === 'sqrt') {
    const degree = isText(rest[0], '[') ? rest.splice(0, rest.findIndex((node) => isText(node, ']')) + 1) : [];
    const radicand = operand(argument(rest));
    return degree.length > 0 ? `${radicand}^(1/${write(degree.slice(1, -1))})` : `√${radicand}`;
  }
  // The siunitx package, whose units are commands: \SI{3}{\meter\per\second}.
  if (name === 'SI' || name === 'qty') return `${argument(rest)} ${command('si', rest, before)}`;
  if (name === 'si' || name === 'unit') return argument(rest).replaceAll('\\', '');
  if (/^(?:color|textcolor|hspace)$/.test(name)) {
    argument(rest);
    return '';
  }
  if (FUNCTIONS.test(name)) return /\w$/.test(before) ? ` ${name}` : name;
  if (STYLES.test(name)) return '';
  if (SPACES.test(name)) return ' ';
  if (/^[$%&#_^{}]$/.test(name)) return name;
  const symbol = SYMBOLS.get(name) ?? SYMBOLS.get(name.toLowerCase())?.toUpperCase();
  return symbol ?? `\\${name}${rest[0]?.type === 'group' ? `{${argument(rest)}}` : ''}`;
}

/** A group or, as in `\frac12`, one character. */
function argument(rest: Node[]): string {
  if (rest[0]?.type === 'whitespace') rest.shift();
  const node = rest.shift();
  if (node?.type !== 'string' || node.content.length === 1) return node ? write([node]) : '';
  rest.unshift({ ...node, content: node.content.slice(1) });
  return node.content.charAt(0);
}

function operand(text: string): string {
  return /^-?√?(?:[\d.,]+|\p{L}+|°)$/u.test(text.trim()) ? text.trim() : `(${text.trim()})`;
}

function isText(node: Node | undefined, text: string): boolean {
  return node?.type === 'string' && node.content === text;
}
