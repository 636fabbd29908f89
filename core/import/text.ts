// What saving, pasting and quoting do to a tool's output, undone in one place.
import stripAnsi from 'strip-ansi';

/** Wider gaps are only padding. The cap keeps a pattern's work over a gap bounded. */
const WIDEST_GAP = ' '.repeat(16);

/** Prompts of Unix shells and of Windows, and the answer to `uname -a`. Each names its machine. */
const SHELL_TEXT = [
  /(?:┌──)?(?:\([\w.-]{1,40}\) ?)?[[(]?[\w.-]{1,64}[@㉿][\w.-]{1,64}(?![\w.-])(?:[^\n$#%>]{0,200}[$#%>]| MINGW|\)-\[)/,
  /[\w.-]{1,64}:[^\s:]{1,64} [\w.-]{1,64}\$/,
  /(?:PS )?[A-Z]:\\[^\n>]{0,200}>/,
  /(?:Linux|Darwin|FreeBSD) \S{1,64} \d+\.\d\S{0,80} (?:#\d|Darwin|FreeBSD)/,
];
/** A longer line has lost its breaks, and holds the output too. */
const SHELL_LINE = new RegExp(
  `^ {0,16}(?:${SHELL_TEXT.map(({ source }) => source).join('|')}).{0,200}$`,
  'gm',
);

/** Plain `\n`, spaces and digits, without colour codes, prompts, quote marks, a log's times or fences. */
export function cleanText(text: string): string {
  const clean = stripAnsi(text)
    .replace(/\r\n?|[\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\t/g, '  ')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[^\P{Cc}\n]|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, '')
    .replace(/ {17,}/g, WIDEST_GAP)
    .replace(/^(?: {0,16}>(?: ?>){0,99} ?|\d{4}-\d\d-\d\dT[\d:.]{8,20}Z ?)/gm, '')
    .replace(
      /```(?:\w{1,12}$)?|\[\/?code\]|^(?:<pre>|<code>){1,2}|(?:<br ?\/?>|<\/code>|<\/pre>){1,3}$/gim,
      '',
    )
    .replace(SHELL_LINE, '');
  // Some editors and mail programs double every line break.
  return /\S *\n *\S/.test(clean) ? clean : clean.replace(/\n *\n/g, '\n');
}

/** The trimmed lines that hold something. One with several row `starts` has lost its breaks. */
export function linesOf(text: string, starts?: RegExp): string[] {
  const lines: string[] = [];
  for (const line of text.split('\n')) {
    const isRunTogether = starts && (line.match(starts)?.length ?? 0) > 1;
    for (const part of isRunTogether ? line.replace(starts, '\n$&').split('\n') : [line]) {
      const trimmed = part.trim();
      if (trimmed) lines.push(trimmed);
    }
  }
  return lines;
}

/** The source of a pattern that matches any of the labels, the longest first. */
export function anyOf(labels: Iterable<string>): string {
  return [...labels]
    .sort((a, b) => b.length - a.length)
    .map((label) =>
      label
        .split(' ')
        .map((word) => RegExp.escape(word))
        .join(' +'),
    )
    .join('|');
}

/** Both sides of the first separator, trimmed. Without one, the second is undefined. */
export function splitOnce(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  if (at < 0) return [text, undefined];
  return [text.slice(0, at).trim(), text.slice(at + separator.length).trim()];
}

const DECIMAL = /^[-+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?$/i;
const GROUPED = /^\d{1,3}([,. '])\d{3}(?:\1\d{3}){0,6}(?:(?!\1)[.,]\d+)?$/;

function ungrouped(text: string): string | undefined {
  const mark = GROUPED.exec(text)?.[1];
  return mark && text.replaceAll(mark, '');
}

/** None of the tools groups digits, so a lone comma is a decimal comma. */
export function parseNumber(text: string): number | undefined {
  const digits = DECIMAL.test(text) ? text : ungrouped(text);
  const value = Number(digits?.replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}

/** A value of unknown type is a number only where that loses nothing, as it would for `1.10`. */
export function numberOrText(text: string): number | string {
  return /^\d/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

/** A label as part of an id: `Bus Speed (max)` gives `bus-speed-max`. */
export function slug(label: string): string {
  return (
    label
      .toLowerCase()
      .match(/[a-z\d\u00c0-\uffff]+/g)
      ?.join('-') ?? ''
  );
}
