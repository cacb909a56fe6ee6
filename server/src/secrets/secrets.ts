import { formatPath, quoteString } from '../syntax/traversal';
import type { Site, SourceFile, Span } from '../syntax/tree';
import { HIDDEN } from '../values/render';
import { stringsIn } from './literals';
import { isWordLike, SecretSearch } from './search';

/** Stands in a path or an address for a key that is secret. */
export const HIDDEN_KEY = formatPath([HIDDEN]);

export type Mask = (text: string) => string;

/** Only the keys of an address can be secret. Its names are code, and identify a finding in a baseline. */
export const maskAddress = (address: string, mask: Mask): string => address.replace(/\["(?:\\.|[^"\\])*"\]/g, mask);

/** So is the argument that a path starts with. */
export const maskPath = (path: string, mask: Mask): string => path.replace(/[.[][^]*/, mask);

function replaced(text: string, spans: readonly Span[], cover: (secret: string) => string): string {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  let [result, done] = ['', 0];
  for (const { start, end } of joined) {
    result += text.slice(done, start) + cover(text.slice(start, end));
    done = end;
  }
  return result + text.slice(done);
}

function scalarsInJson(text: string): string[] {
  const scalars: string[] = [];
  try {
    if (/^\s*[[{]/.test(text))
      JSON.parse(text, (_, part: unknown) => (typeof part === 'string' ? scalars.push(part) : part));
  } catch {
    // It only looked like JSON.
  }
  return scalars;
}

/** A key as a step of a path or an address, in quotes, or bare. */
function spellingsOf(key: string): RegExp {
  const [bare, ...quoted] = [key, quoteString(key), JSON.stringify(key)].map((text) =>
    text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
  );
  return new RegExp(`${quoted.join('|')}|(?:(?<=^|[\\w\\]])\\.|(?<![\\w-]))${bare}(?![\\w-])`, 'g');
}

/**
 * What must not be shown, and the only code that hides it. A secret is known by where it is written, which covers a
 * short one, and by its text, which covers its copies.
 */
export class Secrets {
  private readonly texts = new Set<string>();
  private readonly search = new SecretSearch();
  private readonly spans = new Map<string, Map<string, Span>>();
  private openTexts: Set<string> | undefined;

  /** `files` tell what the sources spell out in the open. */
  constructor(private readonly files: readonly SourceFile[] = []) {}

  addText(text: string): void {
    if (this.texts.has(text) || /^(?:true|false|null|\s*)$/.test(text)) return;
    this.texts.add(text);
    this.search.add(text);
    for (const part of [...text.split('\n').map((line) => line.trim()), ...scalarsInJson(text)]) this.addText(part);
  }

  /** The key of a secret map, unless it is a name such as `password` or `s3_key`, which is everywhere. */
  addKey(key: string): void {
    if (key.length >= 7 && !isWordLike(key) && !/^[a-z\d]+(?:_[a-z\d]+)+$/i.test(key)) this.addText(key);
  }

  addSite({ file, start, end }: Site): void {
    this.addSpan(file.path, { start, end });
  }

  include(other: Secrets): void {
    for (const text of other.texts) this.addText(text);
    for (const [path, spans] of other.spans) for (const span of spans.values()) this.addSpan(path, span);
  }

  copy(): Secrets {
    const copy = new Secrets(this.files);
    copy.include(this);
    return copy;
  }

  /** Whether a value from a plan holds a copy of one. A short word that the sources also write openly is none. */
  areIn(value: string): boolean {
    return this.search
      .copiesIn(value, 'data')
      .map(({ start, end }) => value.slice(start, end))
      .some((copy) => !/^[a-z]{1,7}$/i.test(copy) || !(this.isOpen(copy) || this.isOpen(copy.toLowerCase())));
  }

  /** The stretches of a message or of code that are copies of one. */
  copiesIn(text: string): string[] {
    return this.search.copiesIn(text, 'prose').map(({ start, end }) => text.slice(start, end));
  }

  /** For a key of a sensitive map. One secret value makes a whole map sensitive, so a key that is written openly is not. */
  hidesKey(key: string): boolean {
    return key !== '' && (!this.isOpen(key) || this.copiesIn(quoteString(key)).length > 0);
  }

  /** A message, an address or a path, without secrets and without these keys. */
  mask(text: string, keys: readonly string[] = []): string {
    if (!this.texts.size && !keys.length) return text;
    const cover = (found: string): string => {
      if (found.startsWith('.')) return HIDDEN_KEY;
      return found.startsWith('"') ? `"${HIDDEN}"` : HIDDEN;
    };
    const keyless = keys.reduce((rest, key) => rest.replace(spellingsOf(key), cover), text);
    const stepless = keyless.replace(/(?<=^|[\w\]])\.[\w-]+|\["(?:\\.|[^"\\])*"\]/g, (step) =>
      this.copiesIn(step).length ? HIDDEN_KEY : step,
    );
    const unquoted = stepless.replace(/"([^"]+)"/g, (quoted, inner: string) =>
      this.texts.has(inner) && !this.isOpen(inner) ? cover(quoted) : quoted,
    );
    return replaced(unquoted, this.search.copiesIn(unquoted, 'prose'), () => HIDDEN);
  }

  /** A file's text with a `*` for each character of a secret, so that lines and columns stay. */
  blank(path: string, text: string): string {
    const spans = [...(this.spans.get(path)?.values() ?? []), ...this.search.copiesIn(text, 'prose')];
    return replaced(text, spans, (secret) => secret.replace(/[^\r\n]/g, '*'));
  }

  private addSpan(path: string, span: Span): void {
    this.spans.set(path, (this.spans.get(path) ?? new Map<string, Span>()).set(`${span.start} ${span.end}`, span));
    this.openTexts = undefined;
  }

  /** Whether the sources also hold the text, or a word of that spelling, where it is no secret. */
  private isOpen(text: string): boolean {
    this.openTexts ??= new Set(
      this.files.flatMap((file) => {
        const hidden = replaced(file.text, [...(this.spans.get(file.path)?.values() ?? [])], (secret) =>
          '\0'.repeat(secret.length),
        );
        return stringsIn(file)
          .filter(({ site }) => !hidden.slice(site.start, site.end).includes('\0'))
          .flatMap(({ text: written }) => [written, ...written.split(/[^\w-]+/)]);
      }),
    );
    return this.openTexts.has(text);
  }
}
