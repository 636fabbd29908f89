import { describeProperty } from '../properties/describe';
import type { PropertyValue } from '../report/report';
import { kindLabelled, ROOT_HOME, SHAPES } from './patterns';
import { PLACEHOLDER, Placeholders, type IdentifierKind } from './placeholders';

/** A shorter serial number is replaced only in its own field, since it could be any figure. */
const MIN_SERIAL_LENGTH = 6;
/** Bounds the search for known identifiers. Shapes and labelled fields are replaced regardless. */
const MAX_KNOWN = 1000;
const MAX_KNOWN_LENGTH = 255;

/** What parts a label from its value in copied text, and one cell of a picture from the next. */
const CELL_BREAK = /(: |[\n\0])/;

/** What must stand around a name that is also an ordinary word, for it to be taken as the name. */
function asNamed(kind: IdentifierKind, name: string): string {
  return kind === 'user'
    ? String.raw`(?<=~|\buser ?name:? |\buser(?:name)?=|\buser: )${name}|${name}(?=@\w)`
    : String.raw`(?<=\w@|\bhost ?name:? |\bhost(?:name)?=)${name}|${name}(?=\.local\b)`;
}

/** Learns identifiers from all the text first, so that each is then found wherever it stands. */
export class Redactor {
  readonly #placeholders = new Placeholders();
  readonly #known = new Map<string, { kind: IdentifierKind; placeholder: string }>();
  /** The values of labelled fields as a view shows them, each with its placeholder. */
  readonly #fields = new Map<string, string>();
  readonly #kinds = new Map<string, IdentifierKind | undefined>();
  readonly #isOrdinary: (name: string) => boolean;
  #knownPattern?: RegExp;

  constructor(isOrdinary: (name: string) => boolean) {
    this.#isOrdinary = isOrdinary;
  }

  /** Comes before any `learn`. */
  reserve(text: string): void {
    this.#placeholders.reserve(text);
  }

  learnShapes(text: string): void {
    for (const [kind, shape] of SHAPES) {
      for (const [identifier] of text.matchAll(shape)) this.#learn(kind, identifier);
    }
  }

  /** The placeholder for a field whose label says that it is an identifier. */
  labelled(label: string, value: PropertyValue): string | undefined {
    if (!this.#kinds.has(label)) this.#kinds.set(label, kindLabelled(label));
    const kind = this.#kinds.get(label);
    if (!kind || typeof value === 'boolean') return undefined;
    const text = String(value);
    const placeholder = this.#learn(kind, kind === 'uuid' ? text.replace(/^GPU-/, '') : text);
    if (placeholder !== text) {
      const { raw, friendly } = describeProperty(label, value);
      this.#fields.set(raw, placeholder).set(friendly, placeholder);
    }
    return placeholder;
  }

  /** In the text of a view, a field's value goes however short or ordinary it is. */
  rewriteFields(text: string): string {
    const cells = text.split(CELL_BREAK);
    // A comparison has two values after each label. Every other item is a break.
    const followsLabel = (at: number): boolean =>
      [2, 4].some(
        (back) => cells[at - back + 1] !== '\n' && kindLabelled(cells[at - back]?.trim() ?? ''),
      );
    return cells
      .map((cell, at) =>
        this.#fields.has(cell) && followsLabel(at) ? this.#fields.get(cell) : cell,
      )
      .join('');
  }

  rewrite(text: string): string {
    const shaped = SHAPES.reduce(
      (rest, [kind, shape]) => rest.replace(shape, (found) => this.#learn(kind, found)),
      text.replace(ROOT_HOME, '/home/root'),
    );
    this.#knownPattern ??= this.#compileKnown();
    return shaped.replace(
      this.#knownPattern,
      (found) => this.#known.get(found.toLowerCase())?.placeholder ?? found,
    );
  }

  #learn(kind: IdentifierKind, identifier: string): string {
    // A host goes by its full name and by the first part of it.
    const short =
      kind === 'host' ? identifier.replace(/^([^.]*[a-z][^.]*)\..*/is, '$1') : identifier;
    const placeholder = this.#placeholders.for(kind, short);
    const isName = kind === 'user' || kind === 'host';
    const searchable = isName || identifier.length >= MIN_SERIAL_LENGTH;
    if (placeholder === short || !searchable || identifier.length > MAX_KNOWN_LENGTH) {
      return placeholder;
    }
    for (const form of isName
      ? [identifier, short]
      : [identifier, identifier.replaceAll('-', '')]) {
      if (this.#known.has(form.toLowerCase()) || this.#known.size >= MAX_KNOWN) continue;
      this.#known.set(form.toLowerCase(), { kind, placeholder });
      this.#knownPattern = undefined;
    }
    return placeholder;
  }

  /** Longest first, so that the host `ann-pc` wins over the user `ann`. */
  #compileKnown(): RegExp {
    const forms = [...this.#known]
      .toSorted(([a], [b]) => b.length - a.length)
      .map(([form, { kind }]) =>
        (kind === 'user' || kind === 'host') && this.#isOrdinary(form)
          ? asNamed(kind, RegExp.escape(form))
          : RegExp.escape(form),
      );
    // Placeholders are matched so as to be passed over, whatever the user is called.
    const any = [PLACEHOLDER.source, ...forms].join('|');
    return new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${any})(?![\p{L}\p{N}])`, 'giu');
  }
}
