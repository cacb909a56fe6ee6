import { parseExpression } from './expressions';
import { LIMITS } from './limits';
import { Abandoned, Char, Scanner, trimmed } from './scanner';
import { firstStrayByte, reportStrayBytes } from './stray-bytes';
import { parseBareTemplate, parseQuoted } from './templates';
import { type Attribute, type Block, type Body, emptyFile, type Expression, type SourceFile } from './tree';

const LABEL = String.raw`[ \t]+(?:"[^"\n]*"|[\w-]+)`;
const TOP_BLOCK = String.raw`[ \t]*(?:(?:resource|data|ephemeral)${LABEL}${LABEL}|(?:module|variable|output|provider|check)${LABEL}|locals|terraform|moved|import|removed)[ \t]*\{`;
const NEXT_BLOCK = new RegExp(`^${TOP_BLOCK}`, 'gm');
const NEXT_ITEM = new RegExp(String.raw`^(?:${TOP_BLOCK}|[\w-]+[ \t]*=)`, 'gm');
const TOP_TYPES = new Set(['resource', 'data', 'module', 'variable', 'output', 'provider', 'locals', 'terraform']);

/** Parses a file of the native syntax. It never throws: after an error it goes on at the next top-level item. */
export function parseHcl(path: string, text: string): SourceFile {
  const file = emptyFile(path, text, 'hcl');
  const s = new Scanner(file);
  const names = new Set<string>();
  if (text.startsWith('\uFEFF')) s.position = 1;
  if (firstStrayByte(text) >= 0) s.comments = new Map();
  while (file.errors.length < LIMITS.syntaxErrors) {
    let start = s.position;
    const blocksBefore = file.blocks.length;
    try {
      if (s.peekPastLines() === Char.End) break;
      start = s.position;
      parseItem(s, file, names);
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      recover(s, error, start, file.blocks[blocksBefore]);
    }
  }
  if (s.comments) reportStrayBytes(file, s.comments);
  return file;
}

function recover(s: Scanner, { fault }: Abandoned, start: number, block: Block | undefined): void {
  const swallowed = block && firstSwallowed(block);
  if (swallowed) s.report('This block is never closed.', block.start, block.headerEnd);
  else s.report(fault.message, fault.start, fault.end);
  const next = block ? NEXT_BLOCK : NEXT_ITEM;
  next.lastIndex = Math.max(start + 1, s.text.lastIndexOf('\n', swallowed?.start ?? fault.start));
  s.position = next.exec(s.text)?.index ?? s.text.length;
  s.multiline = false;
  s.depth = 0;
  if (!block) return;
  block.damaged = true;
  block.end = s.position;
}

/** With a brace missing, the blocks that follow are read as nested ones. */
function firstSwallowed(block: Block): Block | undefined {
  for (const inner of block.blocks) {
    const found =
      TOP_TYPES.has(inner.type) && block.file.text[inner.start - 1] === '\n' ? inner : firstSwallowed(inner);
    if (found) return found;
  }
  return undefined;
}

function parseItem(s: Scanner, body: Body, names: Set<string>): void {
  const start = s.position;
  const name = s.identifier() || s.unexpected('an argument or a block');
  const nameEnd = s.position;
  if (s.take(Char.Equals)) {
    if (names.has(name)) s.report(`"${name}" is already set in this block.`, start, nameEnd);
    names.add(name);
    parseAttribute(s, body, name, start, nameEnd, false);
  } else {
    parseBlock(s, body, name, start, nameEnd);
    expectLineEnd(s);
  }
}

function expectLineEnd(s: Scanner): void {
  if (s.peek() !== Char.End) s.expect(Char.Newline, 'a new line');
}

function parseAttribute(s: Scanner, body: Body, name: string, start: number, nameEnd: number, inline: boolean): void {
  const { file, position } = s;
  let value: Expression | undefined;
  try {
    const parsed = parseExpression(s);
    if (!inline) expectLineEnd(s);
    value = parsed;
  } finally {
    // A half-typed value is kept as unread, or a default would wrongly show through it.
    value ??= { kind: 'unread', file, start: position, end: position };
    body.attributes.push({ kind: 'attribute', file, start, end: value.end, name, nameEnd, value });
  }
}

function parseBlock(s: Scanner, parent: Body, type: string, start: number, typeEnd: number): void {
  const labels: string[] = [];
  let headerEnd = typeEnd;
  for (let code = s.peek(); code !== Char.OpenBrace; code = s.peek()) {
    labels.push(code === Char.Quote ? parseLabel(s) : s.expectIdentifier(labels.length ? '"{"' : '"=" or "{"'));
    headerEnd = s.position;
  }
  const open = s.position++;
  // V8 copies a literal that holds other literals slowly.
  const attributes: Attribute[] = [];
  const blocks: Block[] = [];
  const block: Block = {
    kind: 'block',
    file: s.file,
    start,
    end: open,
    type,
    labels: trimmed(labels),
    headerEnd,
    open,
    attributes,
    blocks,
    damaged: false,
  };
  parent.blocks.push(block);
  s.descend();
  const first = s.peek();
  if (first === Char.Newline || first === Char.End) {
    const names = new Set<string>();
    for (let code = s.peekPastLines(); code !== Char.CloseBrace; code = s.peekPastLines()) {
      if (code === Char.End) s.fail('This block is never closed.', start, headerEnd);
      parseItem(s, block, names);
    }
  } else if (first !== Char.CloseBrace) {
    const nameStart = s.position;
    const name = s.expectIdentifier('an argument');
    const nameEnd = s.position;
    s.expect(Char.Equals, '"=" (a one-line block holds one argument)');
    parseAttribute(s, block, name, nameStart, nameEnd, true);
  }
  s.expect(Char.CloseBrace, '"}" (a one-line block holds one argument)');
  s.depth--;
  block.end = s.position;
  block.attributes = trimmed(attributes);
}

function parseLabel(s: Scanner): string {
  const label = parseQuoted(s);
  return label.kind === 'string' ? label.value : s.fail('A label cannot hold a template.', label.start, label.end);
}

/** Parses text that is one expression or one template. Errors are in the result's `file`. */
export function parseFragment(text: string, form: 'expression' | 'template'): Expression {
  const file = emptyFile('', text, 'hcl');
  const s = new Scanner(file);
  try {
    if (form === 'template') return parseBareTemplate(s);
    s.multiline = true;
    const expression = parseExpression(s);
    return s.peek() === Char.End ? expression : s.unexpected('the end of the expression');
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
    file.errors.push(error.fault);
    return { kind: 'unread', file, start: 0, end: text.length };
  }
}
