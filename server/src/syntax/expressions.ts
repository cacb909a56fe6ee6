import { Char, isDigit, type Scanner, trimmed } from './scanner';
import { parseHeredoc, parseQuoted } from './templates';
import type { BinaryOperator, Expression, ObjectItem } from './tree';

const PRECEDENCE: Record<BinaryOperator, number> = {
  '||': 1,
  '&&': 2,
  '==': 3,
  '!=': 3,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  '%': 6,
};

const NUMBER_TOKEN = /\d(?:\.*(?:\d|[eE][+-]?\d))*/y;
const NUMBER = /^\d+(?:\.\d*)?(?:[eE][+-]?\d+)?$/;

export function parseExpression(s: Scanner): Expression {
  s.descend();
  let result = parseOperand(s);
  const next = s.peek();
  const isWhole = next === Char.Newline || next === Char.Comma || next === Char.CloseParen;
  if (!isWhole) result = parseBinary(s, result, 1);
  if (!isWhole && s.take(Char.Question)) {
    const then = parseExpression(s);
    s.expect(Char.Colon, '":" and the value for a false condition');
    const otherwise = parseExpression(s);
    const { file, start } = result;
    result = { kind: 'conditional', file, start, end: otherwise.end, condition: result, then, otherwise };
  }
  s.depth--;
  return result;
}

function peekOperator(s: Scanner): BinaryOperator | undefined {
  const code = s.peek();
  switch (code) {
    case Char.Pipe:
      return s.text[s.position + 1] === '|' ? '||' : undefined;
    case Char.Ampersand:
      return s.text[s.position + 1] === '&' ? '&&' : undefined;
    case Char.Equals:
      return s.text[s.position + 1] === '=' ? '==' : undefined;
    case Char.Bang:
      return s.text[s.position + 1] === '=' ? '!=' : undefined;
    case Char.Less:
      return s.text[s.position + 1] === '=' ? '<=' : '<';
    case Char.Greater:
      return s.text[s.position + 1] === '=' ? '>=' : '>';
    case Char.Plus:
    case Char.Minus:
    case Char.Star:
    case Char.Slash:
    case Char.Percent:
      return String.fromCharCode(code) as BinaryOperator;
    default:
      return undefined;
  }
}

function parseBinary(s: Scanner, first: Expression, least: number): Expression {
  let left = first;
  for (let operator = peekOperator(s); operator && PRECEDENCE[operator] >= least; operator = peekOperator(s)) {
    s.position += operator.length;
    const right = parseBinary(s, parseOperand(s), PRECEDENCE[operator] + 1);
    left = { kind: 'binary', file: s.file, start: left.start, end: right.end, operator, left, right };
  }
  return left;
}

function parseOperand(s: Scanner): Expression {
  const code = s.peek();
  if (code !== Char.Minus && code !== Char.Bang) return parseTraversal(s, parseTerm(s, code));
  const start = s.position++;
  s.descend();
  const operand = parseOperand(s);
  s.depth--;
  return { kind: 'unary', file: s.file, start, end: operand.end, operator: code === Char.Minus ? '-' : '!', operand };
}

function parseTerm(s: Scanner, code: Char): Expression {
  const { file, position: start } = s;
  if (code === Char.Quote) return parseQuoted(s);
  if (code === Char.OpenBrace) return parseObject(s);
  if (code === Char.OpenBracket) return parseTuple(s);
  if (code === Char.Less && s.text[start + 1] === '<') return parseHeredoc(s);
  if (isDigit(code)) return parseNumber(s);
  if (code === Char.OpenParen) {
    const inner = parseEnclosed(s, Char.CloseParen, '")"');
    return { kind: 'group', file, start, end: s.position, inner };
  }
  const name = s.identifier() || s.unexpected('a value');
  const end = s.position;
  const next = s.peek();
  if (next === Char.OpenParen || (next === Char.Colon && s.text[s.position + 1] === ':'))
    return parseCall(s, name, start);
  if (name === 'true' || name === 'false') return { kind: 'keyword', file, start, end, value: name === 'true' };
  if (name === 'null') return { kind: 'keyword', file, start, end, value: null };
  return { kind: 'name', file, start, end, name };
}

function parseEnclosed(s: Scanner, close: Char, expected: string): Expression {
  const { multiline } = s;
  s.position++;
  s.multiline = true;
  const inner = parseExpression(s);
  s.expect(close, expected);
  s.multiline = multiline;
  return inner;
}

function parseNumber(s: Scanner): Expression & { digits: string } {
  const start = s.position;
  NUMBER_TOKEN.lastIndex = start;
  NUMBER_TOKEN.test(s.text);
  const end = (s.position = NUMBER_TOKEN.lastIndex);
  const digits = s.text.slice(start, end);
  if (!NUMBER.test(digits)) s.fail('This is not a valid number.', start, end);
  return { kind: 'number', file: s.file, start, end, digits };
}

function parseCall(s: Scanner, first: string, start: number): Expression {
  let name = first;
  while (s.takeText('::')) name += `::${s.expectIdentifier('a function name')}`;
  s.expect(Char.OpenParen, '"("');
  const { multiline } = s;
  s.multiline = true;
  const args: Expression[] = [];
  let expand = false;
  while (s.peek() !== Char.CloseParen) {
    args.push(parseExpression(s));
    if (s.take(Char.Comma)) continue;
    expand = s.takeText('...');
    break;
  }
  s.expect(Char.CloseParen, '"," or ")"');
  s.multiline = multiline;
  return { kind: 'call', file: s.file, start, end: s.position, name, args: trimmed(args), expand };
}

const atDot = (s: Scanner): boolean => s.peek() === Char.Dot && !s.text.startsWith('...', s.position);

function parseTraversal(s: Scanner, term: Expression): Expression {
  const { file, start } = term;
  let object = term;
  for (;;) {
    const next = s.peek();
    if (next === Char.OpenBracket) {
      const bracket = s.position++;
      if (s.take(Char.Star)) {
        s.expect(Char.CloseBracket, '"]"');
        s.descend();
        const each = parseTraversal(s, { kind: 'name', file, start, end: s.position, name: '*' });
        s.depth--;
        object = { kind: 'splat', file, start, end: each.end, object, each };
      } else {
        s.position = bracket;
        const key = parseEnclosed(s, Char.CloseBracket, '"]"');
        object = { kind: 'index', file, start, end: s.position, object, key };
      }
    } else if (next === Char.Dot && atDot(s)) {
      s.position++;
      object = s.take(Char.Star) ? parseAttributeSplat(s, object) : parseAfterDot(s, object);
    } else return object;
  }
}

/** The older `.*` takes in only the attribute names that follow it. */
function parseAttributeSplat(s: Scanner, object: Expression): Expression {
  const { file, start } = object;
  let each: Expression = { kind: 'name', file, start, end: s.position, name: '*' };
  while (atDot(s)) {
    s.position++;
    each = parseAfterDot(s, each);
  }
  return { kind: 'splat', file, start, end: each.end, object, each };
}

function parseAfterDot(s: Scanner, object: Expression): Expression {
  const { file, start } = object;
  if (isDigit(s.peek())) {
    const key = parseNumber(s);
    if (key.digits.includes('.')) s.fail('Write two indexes in a row with brackets, as in [0][1].', key.start, key.end);
    return { kind: 'index', file, start, end: key.end, object, key };
  }
  const name = s.identifier() || s.unexpected('an attribute name');
  return { kind: 'get', file, start, end: s.position, object, name };
}

function parseTuple(s: Scanner): Expression {
  const { multiline } = s;
  const start = s.position++;
  s.multiline = true;
  let result: Expression;
  if (s.takeWord('for')) result = parseFor(s, start, Char.CloseBracket);
  else {
    const items: Expression[] = [];
    while (s.peek() !== Char.CloseBracket) {
      items.push(parseExpression(s));
      if (!s.take(Char.Comma)) break;
    }
    s.expect(Char.CloseBracket, '"," or "]"');
    result = { kind: 'tuple', file: s.file, start, end: s.position, items: trimmed(items) };
  }
  s.multiline = multiline;
  return result;
}

function parseObject(s: Scanner): Expression {
  const { multiline, file } = s;
  const start = s.position++;
  s.multiline = true;
  let result: Expression;
  if (s.takeWord('for')) result = parseFor(s, start, Char.CloseBrace);
  else {
    s.multiline = false;
    const items: ObjectItem[] = [];
    while (s.peekPastLines() !== Char.CloseBrace) {
      const key = objectKey(parseExpression(s));
      if (!s.take(Char.Equals)) s.expect(Char.Colon, '"=" after the key');
      const value = parseExpression(s);
      items.push({ start: key.start, end: value.end, key, value });
      if (!s.take(Char.Newline) && !s.take(Char.Comma)) break;
    }
    s.expect(Char.CloseBrace, 'a new line, "," or "}"');
    result = { kind: 'object', file, start, end: s.position, items: trimmed(items) };
  }
  s.multiline = multiline;
  return result;
}

/** A bare word before `=` is the key itself, not a reference. */
function objectKey(key: Expression): Expression {
  if (key.kind !== 'name' && key.kind !== 'keyword') return key;
  const value = key.kind === 'name' ? key.name : String(key.value);
  return { kind: 'string', file: key.file, start: key.start, end: key.end, value };
}

export interface ForHeader {
  keyName: string | undefined;
  valueName: string;
  collection: Expression;
}

export function parseForHeader(s: Scanner): ForHeader {
  const first = s.expectIdentifier('a name after "for"');
  const second = s.take(Char.Comma) ? s.expectIdentifier('a second name') : undefined;
  if (!s.takeWord('in')) s.unexpected('"in"');
  return { keyName: second && first, valueName: second ?? first, collection: parseExpression(s) };
}

function parseFor(s: Scanner, start: number, close: Char): Expression {
  const { keyName, valueName, collection } = parseForHeader(s);
  s.expect(Char.Colon, '":"');
  let key: Expression | undefined;
  let value = parseExpression(s);
  let grouped = false;
  if (close === Char.CloseBrace) {
    if (!s.takeText('=>')) s.unexpected('"=>"');
    key = value;
    value = parseExpression(s);
    grouped = s.takeText('...');
  }
  const condition = s.takeWord('if') ? parseExpression(s) : undefined;
  s.expect(close, 'the end of the "for" expression');
  const { file, position: end } = s;
  return { kind: 'for', file, start, end, keyName, valueName, collection, key, value, condition, grouped };
}
