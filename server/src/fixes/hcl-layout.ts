import { lineEnd, lineStart } from '../syntax/positions';
import { quoteString } from '../syntax/traversal';
import { type Block, encloses, type ExpressionOf, type Site, type Span } from '../syntax/tree';
import { renderKey } from '../values/render';
import { Clash, type Piece } from './change';
import type { Layout } from './layout';
import { commentsIn, type Edit, indentAt, indented, insertion, nextLine, startsLine } from './lines';

const STEP = '  ';
const LONGEST_INLINE_LIST = 80;

function listText(items: string[]): string {
  const inline = `[${items.join(', ')}]`;
  return inline.length <= LONGEST_INLINE_LIST || items.length < 2
    ? inline
    : `[\n${items.map((item) => `${STEP}${indented(item, STEP)},\n`).join('')}]`;
}

/** The piece at an indentation, which the caller writes before its first line. */
function pieceText(piece: Piece, indent: string): string {
  if (piece.kind === 'item') return indented(piece.value, indent);
  if (piece.kind === 'copy') return indented(piece.text, indent);
  if (piece.kind === 'argument') {
    const value = Array.isArray(piece.value) ? listText(piece.value) : piece.value;
    return `${renderKey(piece.name)} = ${indented(value, indent)}`;
  }
  const header = [piece.type, ...piece.labels.map(quoteString)].join(' ');
  return piece.body.length ? `${header} {\n${linesOf(piece.body, indent + STEP, true)}${indent}}` : `${header} {}`;
}

const standsApart = ({ kind }: Piece): boolean => kind === 'block' || kind === 'copy';

function linesOf(pieces: readonly Piece[], indent: string, opensBody: boolean): string {
  const gap = (piece: Piece, index: number): string => (standsApart(piece) && (index > 0 || !opensBody) ? '\n' : '');
  return pieces.map((piece, index) => `${gap(piece, index)}${indent}${pieceText(piece, indent)}\n`).join('');
}

function addToBlock(block: Block, pieces: readonly Piece[]): Edit[] {
  const { text } = block.file;
  const close = block.end - 1;
  const outer = indentAt(text, block.start);
  const own = (part: Site): boolean => encloses(block, part);
  const [attributes, blocks] = [block.attributes.filter(own), block.blocks.filter(own)];
  const first = attributes[0] ?? blocks[0];
  if (!text.slice(block.open, close).includes('\n')) {
    const inside = text.slice(block.open + 1, close);
    const lines = linesOf(pieces, outer + STEP, !inside.trim());
    const closing = { start: block.open + 1 + inside.trimEnd().length, end: close, text: `\n${lines}${outer}` };
    const opening = { start: block.open + 1, end: close - inside.trimStart().length, text: `\n${outer}${STEP}` };
    return inside.trim() ? [opening, closing] : [closing];
  }
  const indent = first ? indentAt(text, first.start) : outer + STEP;
  const values = pieces.filter((piece) => !standsApart(piece));
  const last = attributes.at(-1);
  const lifecycle = blocks.at(-1)?.type === 'lifecycle' ? blocks.at(-1) : undefined;
  // New blocks go after those of their kind, and `lifecycle` stays last.
  const before = [...attributes, ...blocks].filter((part) => lifecycle && part.end < lifecycle.start);
  const blocksAt = before.length ? nextLine(text, Math.max(...before.map(({ end }) => end))) : lineStart(text, close);
  const gap = values.length && !last && blocks.length ? '\n' : '';
  return [
    insertion(nextLine(text, last?.end ?? block.open), linesOf(values, indent, false) + gap),
    insertion(blocksAt, linesOf(pieces.filter(standsApart), indent, !first && !values.length)),
  ];
}

function addToCollection(collection: ExpressionOf<'object' | 'tuple'>, pieces: readonly Piece[]): Edit[] {
  if (pieces.some(standsApart)) throw new Clash();
  const { text } = collection.file;
  const close = collection.end - 1;
  const last: Span | undefined = collection.items.at(-1);
  if (!startsLine(text, close)) {
    const inline = pieces.map((piece) => pieceText(piece, indentAt(text, close))).join(', ');
    if (last) return [insertion(last.end, `, ${inline}`)];
    return [insertion(close, collection.kind === 'object' ? ` ${inline} ` : inline)];
  }
  const indent = last && startsLine(text, last.start) ? indentAt(text, last.start) : indentAt(text, close) + STEP;
  const hasComma = !!last && /^(?:\s|\/\*[^]*?\*\/)*,/.test(text.slice(last.end, close));
  const comma = hasComma || collection.kind === 'tuple' ? ',' : '';
  const lines = pieces.map((piece) => `${indent}${pieceText(piece, indent)}${comma}\n`).join('');
  return [...(last && !hasComma ? [insertion(last.end, comma)] : []), insertion(lineStart(text, close), lines)];
}

/** Comments stay: those inside, and one on the same line. */
function remove(site: Site): Edit {
  const {
    file: { text },
    start,
    end,
  } = site;
  const rest = /^[ \t]*,?[ \t]*/.exec(text.slice(end, lineEnd(text, end)))?.[0] ?? '';
  const to = end + rest.length;
  if (!startsLine(text, start)) {
    if (rest.includes(',')) return { start, end: to, text: '' };
    const before = text.slice(lineStart(text, start), start).trimEnd();
    const from = lineStart(text, start) + before.replace(/,$/, '').length;
    return { start: from, end: /[{[]$/.test(before) ? to : end, text: '' };
  }
  const comments = commentsIn(site);
  const lines = [...comments, ...(to < lineEnd(text, end) ? [''] : [])];
  if (lines.length) return { start, end: to, text: lines.join(`\n${indentAt(text, start)}`) };
  const [from, after] = [lineStart(text, start), nextLine(text, end)];
  const above = from > 1 ? text.slice(lineStart(text, from - 1), from) : '{';
  const below = text.slice(after, nextLine(text, after));
  if (!above.trim() && /^[}\]]?$/.test(below.trim())) return { start: from - above.length, end: after, text: '' };
  return { start: from, end: /[{[]\s*$/.test(above) && !below.trim() ? after + below.length : after, text: '' };
}

/** The native syntax, laid out as `terraform fmt` would, but for alignment. */
export const HCL_LAYOUT: Layout = {
  write: ({ file, start, end }, expression) => ({ start, end, text: indented(expression, indentAt(file.text, start)) }),
  remove,
  add: (container, pieces) =>
    container.kind === 'block' ? addToBlock(container, pieces) : addToCollection(container, pieces),
  declare({ file: { text }, start, end }, pieces) {
    // A comment that stands apart at the top, such as a licence, stays there.
    const heading = /^\uFEFF?(?:(?:(?:#|\/\/).*\r?\n)+\r?\n|\/\*(?:(?!\*\/)[^])*\*\/\r?\n\r?\n)?/.exec(text)?.[0] ?? '';
    if (start === end) return [insertion(heading.length, `${linesOf(pieces, '', true)}\n`)];
    const at = nextLine(text, end);
    return [insertion(at, (text[at - 1] === '\n' ? '' : '\n') + linesOf(pieces, '', false))];
  },
};
