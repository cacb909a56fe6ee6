import type { Span } from '../syntax/tree';
import { GAP } from '../values/text';
import { BASE64_RUN, base64Readings, decodingsOf } from './encodings';

/** Shorter text would be found everywhere. */
const SHORTEST = 4;
const DEEPEST_ENCODING = 3;

/** Servers change the case of what they store, and a URL's query has `+` for a space. Offsets stay. */
const folded = (text: string): string => text.replace(/[A-Z]+/g, (run) => run.toLowerCase()).replaceAll('+', ' ');

export const isWordLike = (text: string): boolean => /^[a-z]+(?:[-_. ][a-z]+)*$/i.test(text);

/**
 * `data` is a value from a plan. `prose` also has names, keywords and sentences, where a secret such as "prod" or
 * "password" is only a word.
 */
export type Setting = 'data' | 'prose';

/** Whether text that equals a secret is a copy of it, rather than chance. */
function isCopy(text: string, { start, end }: Span, setting: Setting): boolean {
  const [secret, before, after] = [text.slice(start, end), text.charAt(start - 1), text.charAt(end)];
  const isWord = isWordLike(secret);
  if (secret.length >= (isWord ? 16 : 6)) return true;
  if (setting === 'data') return !isWord || secret.length >= 8 || !/[a-z]/.test(before + after);
  if (secret.length < 8 || /\w/.test(before + after)) return false;
  return secret.length >= 11 || /["':=@-]/.test(before);
}

const initialsAt = (text: string, at: number): number => (text.charCodeAt(at) << 8) ^ text.charCodeAt(at + 1);

/** Finds copies of secret texts, however they are encoded, in time that is linear in the text. */
export class SecretSearch {
  private readonly secrets = new Set<string>();
  private readonly lengthsByStart = new Map<string, Set<number>>();
  /** Spares cutting the text at each position. */
  private readonly initials = new Set<number>();

  add(text: string): void {
    const secret = folded(text);
    if (secret.length < SHORTEST) return;
    const start = secret.slice(0, SHORTEST);
    this.secrets.add(secret);
    this.initials.add(initialsAt(secret, 0));
    this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? new Set<number>()).add(secret.length));
  }

  /** They may overlap, and come in any order. */
  copiesIn(text: string, setting: Setting, depth = 0): Span[] {
    if (!this.secrets.size || text.length < SHORTEST) return [];
    const spans = this.plainCopiesIn(folded(text), setting);
    if (depth === DEEPEST_ENCODING) return spans;
    for (const { text: decoded, offsets } of decodingsOf(text)) {
      for (const { start, end } of this.copiesIn(decoded, setting, depth + 1))
        spans.push({ start: offsets[start] ?? 0, end: offsets[end] ?? text.length });
    }
    let clean: Set<string> | undefined;
    for (const { 0: run, index } of text.matchAll(BASE64_RUN)) {
      // Most runs are names, which come again and again.
      if (clean?.has(run)) continue;
      if (base64Readings(run).some((reading) => this.copiesIn(reading, 'data', depth + 1).length))
        spans.push({ start: index, end: index + run.length });
      else (clean ??= new Set()).add(run);
    }
    return spans;
  }

  private plainCopiesIn(text: string, setting: Setting): Span[] {
    const spans: Span[] = [];
    const mayBeCut = text.includes(GAP);
    for (let start = 0; start + SHORTEST <= text.length; start++) {
      if (!this.initials.has(initialsAt(text, start))) continue;
      for (const length of this.lengthsByStart.get(text.slice(start, start + SHORTEST)) ?? []) {
        const candidate = text.slice(start, start + length);
        // A message cuts a long value short.
        const cut = mayBeCut ? candidate.indexOf(GAP) : -1;
        const span = { start, end: start + (cut < 0 ? candidate.length : cut) };
        const found = cut < 0 ? this.secrets.has(candidate) : this.startsOne(candidate.slice(0, cut));
        if (found && isCopy(text, span, setting)) spans.push(span);
      }
    }
    return spans;
  }

  private startsOne(text: string): boolean {
    return [...this.secrets].some((secret) => secret.startsWith(text));
  }
}
