import { LIMITS } from './limits';
import type { SourceFile, SyntaxFault } from './tree';

export const enum Char {
  Tab = 9,
  Newline = 10,
  Return = 13,
  Space = 32,
  Bang = 33,
  Quote = 34,
  Hash = 35,
  Dollar = 36,
  Percent = 37,
  Ampersand = 38,
  OpenParen = 40,
  CloseParen = 41,
  Star = 42,
  Plus = 43,
  Comma = 44,
  Minus = 45,
  Dot = 46,
  Slash = 47,
  Colon = 58,
  Less = 60,
  Equals = 61,
  Greater = 62,
  Question = 63,
  OpenBracket = 91,
  Backslash = 92,
  CloseBracket = 93,
  OpenBrace = 123,
  Pipe = 124,
  CloseBrace = 125,
  Tilde = 126,
  End = -1,
}

/** Unwinds to the top-level item, where parsing resumes. */
export class Abandoned extends Error {
  constructor(readonly fault: SyntaxFault) {
    super(fault.message);
  }
}

const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean => (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
const IN_IDENTIFIER = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w-]/.test(String.fromCharCode(code))));

/** An array that has grown has room for 16 more items, which would be a third of a tree. */
export const trimmed = <Item>(items: Item[]): Item[] => items.slice();

/** A cursor over HCL text. There is no token list: the parsers ask for what they expect next. */
export class Scanner {
  readonly text: string;
  position = 0;
  /** Inside brackets and interpolations a line break is white space; elsewhere it ends an item. */
  multiline = false;
  depth = 0;
  /** The end of each comment by its start, if the caller asks for them. */
  comments: Map<number, number> | undefined;
  private readonly hasDirectives: boolean;

  constructor(readonly file: SourceFile) {
    this.text = file.text;
    this.hasDirectives = file.text.includes('steadyplan:');
  }

  /** Skips white space and comments, and gives the next character. */
  peek(): Char {
    const { text } = this;
    let at = this.position;
    let next: Char = at < text.length ? text.charCodeAt(at) : Char.End;
    while (next === Char.Space) next = ++at < text.length ? text.charCodeAt(at) : Char.End;
    this.position = at;
    // Nearly every call ends here.
    const isPlain =
      next > Char.Hash ? next !== Char.Slash : next === Char.Newline ? !this.multiline : next === Char.Quote;
    return isPlain ? next : this.peekPastComments();
  }

  private peekPastComments(): Char {
    const { text } = this;
    let at = this.position;
    while (at < text.length) {
      const code: Char = text.charCodeAt(at);
      if (code === Char.Space || code === Char.Tab) at++;
      else if (code > Char.Slash) return this.stopAt(at, code);
      else if (code === Char.Newline) {
        if (!this.multiline) return this.stopAt(at, code);
        at++;
      } else if (code === Char.Return && text[at + 1] === '\n') at++;
      else if (code === Char.Hash || (code === Char.Slash && text[at + 1] === '/')) {
        const end = text.indexOf('\n', at);
        at = this.comment(at, end < 0 ? text.length : end);
      } else if (code === Char.Slash && text[at + 1] === '*') {
        const end = text.indexOf('*/', at + 2);
        if (end < 0) this.fail('This comment is never closed.', at, at + 2);
        at = this.comment(at, end + 2);
      } else return this.stopAt(at, code);
    }
    return this.stopAt(at, Char.End);
  }

  peekPastLines(): Char {
    const { multiline } = this;
    this.multiline = true;
    const code = this.peek();
    this.multiline = multiline;
    return code;
  }

  take(code: Char): boolean {
    if (this.peek() !== code) return false;
    this.position++;
    return true;
  }

  takeText(text: string): boolean {
    this.peek();
    if (!this.text.startsWith(text, this.position)) return false;
    this.position += text.length;
    return true;
  }

  takeWord(word: string): boolean {
    this.peek();
    const start = this.position;
    if (this.text.startsWith(word, start) && this.identifier() === word) return true;
    this.position = start;
    return false;
  }

  expect(code: Char, expected: string): void {
    if (!this.take(code)) this.unexpected(expected);
  }

  /** The identifier at the cursor, or an empty string. */
  identifier(): string {
    const { text, position: start } = this;
    let at = start;
    let code = at < text.length ? text.charCodeAt(at) : 0;
    if (isLetter(code)) {
      do code = ++at < text.length ? text.charCodeAt(at) : 0;
      while (code < 128 && IN_IDENTIFIER[code]);
    }
    if (code > 127) {
      IDENTIFIER.lastIndex = start;
      at = IDENTIFIER.test(text) ? IDENTIFIER.lastIndex : start;
    }
    this.position = at;
    return text.slice(start, at);
  }

  expectIdentifier(expected: string): string {
    this.peek();
    return this.identifier() || this.unexpected(expected);
  }

  descend(): void {
    if (++this.depth > LIMITS.nesting) this.fail(`Nesting is deeper than the limit of ${LIMITS.nesting} levels.`);
  }

  unexpected(expected: string): never {
    const code = this.peek();
    const found =
      code === Char.End ? 'the end of the file' : code === Char.Newline ? 'the end of the line' : this.shown();
    return this.fail(`Expected ${expected}, but found ${found}.`);
  }

  fail(message: string, start = this.position, end = Math.min(start + 1, this.text.length)): never {
    throw new Abandoned({ message, start, end });
  }

  /** Records a fault that leaves the structure readable. */
  report(message: string, start: number, end: number): void {
    if (this.file.errors.length < LIMITS.syntaxErrors) this.file.errors.push({ message, start, end });
  }

  private shown(): string {
    return JSON.stringify(String.fromCodePoint(this.text.codePointAt(this.position) ?? 0));
  }

  private stopAt(at: number, code: Char): Char {
    this.position = at;
    return code;
  }

  private comment(start: number, end: number): number {
    this.comments?.set(start, end);
    const { directives } = this.file;
    const unseen = this.hasDirectives && start > (directives.at(-1)?.start ?? -1);
    if (unseen && this.text.slice(start, end).includes('steadyplan:')) directives.push({ start, end });
    return end;
  }
}
