export type IdentifierKind = 'user' | 'host' | 'uuid' | 'luid' | 'serial';

// Plain words, since brackets mean something in most of the formats that they pass through.
export const PLACEHOLDER = /redacted-(?:user|host|uuid|luid|serial)-\d+/;

/** One UUID is written in either case, and with or without its dashes. */
function canonical(kind: IdentifierKind, identifier: string): string {
  const lower = identifier.toLowerCase();
  return `${kind} ${kind === 'uuid' || kind === 'luid' ? lower.replace(/[-:]/g, '') : lower}`;
}

/** Numbers identifiers as they are met. A hash would let a name be guessed, or reports be linked. */
export class Placeholders {
  readonly #given = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #counts = new Map<IdentifierKind, number>();

  /** Keeps new placeholders distinct from any that the text has from an earlier redaction. */
  reserve(text: string): void {
    for (const [found] of text.matchAll(new RegExp(PLACEHOLDER, 'g'))) this.#taken.add(found);
  }

  for(kind: IdentifierKind, identifier: string): string {
    // Drivers give zeros for "none", which must not turn into an identity that two GPUs share.
    if (PLACEHOLDER.test(identifier) || /^[0\s,:-]*$/.test(identifier)) return identifier;
    return this.#given.getOrInsertComputed(canonical(kind, identifier), () => this.#next(kind));
  }

  #next(kind: IdentifierKind): string {
    let count = (this.#counts.get(kind) ?? 0) + 1;
    while (this.#taken.has(`redacted-${kind}-${count}`)) count++;
    this.#counts.set(kind, count);
    return `redacted-${kind}-${count}`;
  }
}
