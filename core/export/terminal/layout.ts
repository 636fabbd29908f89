import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { oneLine } from '../../privacy/control-codes';
import { mapStrings } from '../../privacy/strings';
import type { Severity } from '../../report/finding';

export type Style = 'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan';

/** Where text will be shown. */
export interface Screen {
  width: number;
  paint(style: Style, text: string): string;
}

/** For a file or a pipe. */
export const PLAIN: Screen = { width: 80, paint: (_, text) => text };

export const SEVERITY_STYLES: Record<Severity, Style> = {
  ok: 'green',
  note: 'cyan',
  warning: 'yellow',
  fault: 'red',
};

/** The data with text that can neither steer the terminal nor forge a line. */
export function inert<Data>(data: Data): Data {
  return mapStrings(data, oneLine);
}

const GAP = '  ';
const NARROWEST_COLUMN = 10;

/** Nearly every cell is Latin text, which needs none of the slow search for wide characters. */
function widthOf(text: string): number {
  return /^[ -~µ°·–█░]*$/.test(text) ? text.length : stringWidth(text);
}

function indentOf(text: string): string {
  return ' '.repeat(text.length - text.trimStart().length);
}

function wrap(text: string, width: number): string[] {
  if (text.length <= width && widthOf(text) <= width) return text.split('\n');
  const indent = indentOf(text);
  return wrapAnsi(text, Math.max(width - indent.length, 1), { hard: true })
    .split('\n')
    .map((line) => indent + line);
}

export function paragraph(screen: Screen, text: string, indent = 0): string {
  return wrap(text, screen.width - indent)
    .map((line) => ' '.repeat(indent) + line)
    .join('\n');
}

/** A row of cells (none for a blank line), or a remark that runs under the row above it. */
export type Row = string[] | string;

interface TableOptions {
  head?: string[];
  /** The columns of figures, which are set flush right and never wrapped. */
  figures?: number[] | 'all';
  indent?: number;
}

export function table(screen: Screen, body: Row[], options: TableOptions = {}): string {
  const { head, figures = [], indent = 2 } = options;
  if (body.length === 0) return '';
  const rows = head ? [head.map((cell) => screen.paint('dim', cell)), ...body] : body;
  const cells = rows.filter((row) => Array.isArray(row));
  const isFigure = (column: number): boolean => figures === 'all' || figures.includes(column);
  const widths = columnWidths(cells, isFigure, screen.width - indent);
  const pad = (text: string, column: number): string => {
    const space = ' '.repeat(Math.max((widths[column] ?? 0) - widthOf(text), 0));
    return isFigure(column) ? space + text : text + space;
  };
  return rows
    .flatMap((row) => {
      if (!Array.isArray(row)) return paragraph(screen, row, indent + 4);
      const wrapped = row.map((cell, column) => wrap(cell, widths[column] ?? 0));
      return Array.from(
        { length: Math.max(1, ...wrapped.map(({ length }) => length)) },
        (_, line) => {
          const padded = wrapped.map((lines, column) => pad(lines[line] ?? '', column));
          return (' '.repeat(indent) + padded.join(GAP)).trimEnd();
        },
      );
    })
    .join('\n');
}

/** The width of each column's widest piece, where `piecesOf` cuts a cell up. */
function widestOf(rows: string[][], piecesOf: (cell: string) => string[]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      for (const piece of piecesOf(cell)) {
        widths[column] = Math.max(widths[column] ?? 0, widthOf(piece));
      }
    }
  }
  return widths;
}

/**
 * Each column as wide as its content, with the widest text columns giving way until all fit.
 * They do so between words while they can, since a broken name cannot be copied.
 */
function columnWidths(
  rows: string[][],
  isFigure: (column: number) => boolean,
  room: number,
): number[] {
  const fits = (widths: number[]): boolean =>
    widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length) <= room;
  const wanted = widestOf(rows, (cell) => cell.split('\n'));
  if (fits(wanted)) return wanted;
  const limitedTo = (limit: number, least: number[] = []): number[] =>
    wanted.map((width, i) =>
      isFigure(i) ? width : Math.min(width, Math.max(limit, least[i] ?? 0)),
    );
  // A wrapped cell repeats its indent on each line.
  const words = widestOf(rows, (cell) => cell.split(/\s+/).map((word) => indentOf(cell) + word));
  const least = fits(limitedTo(NARROWEST_COLUMN, words)) ? words : [];
  let limit = room;
  while (limit > NARROWEST_COLUMN && !fits(limitedTo(limit, least))) limit--;
  return limitedTo(limit, least);
}

/** Numbers the distinct notes of a table's rows, to be listed once under it. */
export class Footnotes {
  private readonly numbers = new Map<string, number>();

  /** Such as ` [2]`, or nothing for a row without a note. */
  mark(note: string | false | undefined): string {
    if (!note) return '';
    return ` [${this.numbers.getOrInsert(note, this.numbers.size + 1)}]`;
  }

  rows(screen: Screen): Row[] {
    return [...this.numbers].map(([note, number]) => screen.paint('dim', `[${number}] ${note}`));
  }
}

/** A heading over its content, or nothing where there is no content. */
export function section(screen: Screen, heading: string, content: string): string {
  return content && `${paragraph(screen, screen.paint('bold', heading))}\n${content}`;
}

/** The parts that are not empty, with a blank line between them. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
