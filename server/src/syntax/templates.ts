import { type ForHeader, parseExpression, parseForHeader } from './expressions';
import { Char, type Scanner } from './scanner';
import type { Expression, Span } from './tree';

type Piece = Span &
  (
    | { kind: 'text'; value: string }
    | { kind: 'interpolation' | 'if'; expression: Expression }
    | { kind: 'for'; header: ForHeader }
    | { kind: 'else' | 'endif' | 'endfor' }
  );

const PLAIN_QUOTED = /[^"\\$%\r\n]*/y;
const PLAIN_LINE = /[^$%\n]*/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const UNICODE_ESCAPE = /u[\da-fA-F]{4}|U[\da-fA-F]{8}/y;

function takeRun(s: Scanner, plain: RegExp): string {
  const start = (plain.lastIndex = s.position);
  plain.test(s.text);
  s.position = plain.lastIndex;
  return s.text.slice(start, s.position);
}

export function parseQuoted(s: Scanner): Expression {
  const start = s.position++;
  let value = takeRun(s, PLAIN_QUOTED);
  if (s.text[s.position] === '"') return { kind: 'string', file: s.file, start, end: ++s.position, value };

  const pieces = new Pieces(s, start + 1);
  for (; s.text[s.position] !== '"'; value = takeRun(s, PLAIN_QUOTED)) {
    const character = s.text[s.position];
    pieces.text += value;
    if (character === '\\') pieces.text += takeEscape(s);
    else if (character === '$' || character === '%') pieces.takeMarker(character);
    else s.fail('This string is not closed on its line.', start, s.position);
  }
  pieces.text += value;
  pieces.endText();
  return assemble(s, pieces.list, start, ++s.position);
}

/** A bad escape keeps its backslash, so that a Windows path can still be recognised and mended. */
function takeEscape(s: Scanner): string {
  const start = s.position++;
  const simple = ESCAPES[s.text[s.position] ?? ''];
  if (simple) {
    s.position++;
    return simple;
  }
  UNICODE_ESCAPE.lastIndex = s.position;
  const digits = UNICODE_ESCAPE.exec(s.text)?.[0].slice(1);
  const point = digits ? parseInt(digits, 16) : Infinity;
  if (point <= 0x10ffff && (point < 0xd800 || point > 0xdfff)) {
    s.position = UNICODE_ESCAPE.lastIndex;
    return String.fromCodePoint(point);
  }
  s.report('This is not a valid escape. Write a backslash as \\\\.', start, Math.min(start + 2, s.text.length));
  return '\\';
}

export function parseHeredoc(s: Scanner): Expression {
  const start = s.position;
  const indented = s.text[start + 2] === '-';
  s.position += indented ? 3 : 2;
  const marker = s.identifier();
  if (s.text[s.position] === '\r') s.position++;
  if (!marker || s.text[s.position] !== '\n') s.fail('A heredoc starts with <<NAME and a new line.', start, s.position);
  const pieces = new Pieces(s, ++s.position);
  for (;;) {
    const lineEnd = s.text.indexOf('\n', s.position);
    if (lineEnd < 0) s.fail(`This heredoc is never closed by a line with ${marker}.`, start, start + 2);
    const line = s.text.slice(s.position, lineEnd);
    const stray = line.slice(0, -1).indexOf('\r');
    if (stray >= 0) s.report('A carriage return must end its line.', s.position + stray, s.position + stray + 1);
    if (line.trim() === marker) {
      s.position += line.indexOf(marker) + marker.length;
      break;
    }
    pieces.takeLine();
  }
  if (indented) removeIndent(pieces.list);
  return assemble(s, pieces.list, start, s.position);
}

/** A template with no delimiters: a template file, or a string of the JSON syntax. */
export function parseBareTemplate(s: Scanner): Expression {
  const pieces = new Pieces(s, 0);
  while (s.position < s.text.length) pieces.takeLine();
  return assemble(s, pieces.list, 0, s.position);
}

/** Collects a template's flat pieces. Text is cut at line ends, because `~` and `<<-` work line by line. */
class Pieces {
  readonly list: Piece[] = [];
  text = '';
  private stripNext = false;

  constructor(
    private readonly s: Scanner,
    private textStart: number,
  ) {}

  takeLine(): void {
    const { s } = this;
    for (;;) {
      this.text += takeRun(s, PLAIN_LINE);
      const character = s.text[s.position];
      if (character === '$' || character === '%') this.takeMarker(character);
      else {
        if (character) this.text += s.text.charAt(s.position++);
        this.endText();
        return;
      }
    }
  }

  takeMarker(sign: '$' | '%'): void {
    const { s } = this;
    if (s.text[s.position + 1] === '{') this.takeSequence(sign);
    else if (s.text[s.position + 1] === sign && s.text[s.position + 2] === '{') {
      this.text += `${sign}{`;
      s.position += 3;
    } else {
      this.text += sign;
      s.position++;
    }
  }

  endText(): void {
    const value = this.stripNext ? this.text.trimStart() : this.text;
    if (this.text) this.list.push({ kind: 'text', value, start: this.textStart, end: this.s.position });
    this.text = '';
    this.stripNext = false;
    this.textStart = this.s.position;
  }

  private takeSequence(sign: '$' | '%'): void {
    const { s } = this;
    this.endText();
    const { multiline, position: start } = s;
    s.position += 2;
    if (s.text[s.position] === '~') {
      s.position++;
      const previous = this.list.at(-1);
      if (previous?.kind === 'text') previous.value = previous.value.trimEnd();
    }
    s.multiline = true;
    const piece: Piece =
      sign === '$' ? { kind: 'interpolation', expression: parseExpression(s), start, end: start } : directive(s, start);
    this.stripNext = s.takeText('~}');
    if (!this.stripNext) s.expect(Char.CloseBrace, `"}" to close "${sign}{"`);
    s.multiline = multiline;
    piece.end = this.textStart = s.position;
    this.list.push(piece);
  }
}

function directive(s: Scanner, start: number): Piece {
  const kind = s.expectIdentifier('"if", "else", "endif", "for" or "endfor"');
  if (kind === 'if') return { kind, expression: parseExpression(s), start, end: start };
  if (kind === 'for') return { kind, header: parseForHeader(s), start, end: start };
  if (kind === 'else' || kind === 'endif' || kind === 'endfor') return { kind, start, end: start };
  return s.fail('This is not a template directive. Write %%{ for a literal %{.', start, s.position);
}

function removeIndent(pieces: Piece[]): void {
  const lines: { value: string }[] = [];
  let indent = Infinity;
  let atLineStart = true;
  for (const piece of pieces) {
    if (atLineStart && piece.kind !== 'text') indent = 0;
    else if (atLineStart && piece.kind === 'text') {
      const rest = piece.value.trimStart();
      if (rest || !piece.value.endsWith('\n')) {
        indent = Math.min(indent, piece.value.length - rest.length);
        lines.push(piece);
      }
    }
    atLineStart = piece.kind === 'text' && piece.value.endsWith('\n');
  }
  for (const line of lines) line.value = line.value.slice(indent);
}

/** Nests the directives. */
function assemble(s: Scanner, pieces: Piece[], start: number, end: number): Expression {
  const { file } = s;
  const [only] = pieces;
  if (pieces.length === 1 && only?.kind === 'interpolation')
    return { kind: 'group', file, start, end, inner: only.expression };
  let next = 0;

  function sequence(): Expression {
    s.descend();
    const parts: Expression[] = [];
    for (let piece = pieces[next]; piece; piece = pieces[next]) {
      if (piece.kind === 'else' || piece.kind === 'endif' || piece.kind === 'endfor') break;
      next++;
      const last = parts.at(-1);
      if (piece.kind === 'text' && last?.kind === 'string' && last.end === piece.start) {
        last.value += piece.value;
        last.end = piece.end;
      } else parts.push(part(piece));
    }
    s.depth--;
    const [first] = parts;
    if (parts.length > 1 || (first && first.kind !== 'string')) return { kind: 'template', file, start, end, parts };
    return { kind: 'string', file, start, end, value: first?.value ?? '' };
  }

  function part(piece: Piece): Expression {
    if (piece.kind === 'text') return { kind: 'string', file, start: piece.start, end: piece.end, value: piece.value };
    if (piece.kind === 'interpolation') return piece.expression;
    const value = sequence();
    if (piece.kind === 'for') {
      close(piece, 'endfor');
      const loop = { ...piece.header, key: undefined, value, condition: undefined, grouped: false };
      return { kind: 'repeat', file, start, end, tuple: { kind: 'for', file, start, end, ...loop } };
    }
    if (piece.kind !== 'if') return value;
    const hasElse = pieces[next]?.kind === 'else';
    if (hasElse) next++;
    const otherwise: Expression = hasElse ? sequence() : { kind: 'string', file, start, end, value: '' };
    close(piece, 'endif');
    return { kind: 'conditional', file, start, end, condition: piece.expression, then: value, otherwise };
  }

  function close(opening: Piece, kind: 'endif' | 'endfor'): void {
    if (pieces[next++]?.kind !== kind) s.fail(`This directive has no %{ ${kind} }.`, opening.start, opening.end);
  }

  const result = sequence();
  const stray = pieces[next];
  if (stray) s.fail(`This %{ ${stray.kind} } has nothing to close.`, stray.start, stray.end);
  return result;
}
