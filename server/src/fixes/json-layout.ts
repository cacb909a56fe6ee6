import { kindOf } from '../config/files';
import { parseFragment } from '../syntax/hcl';
import { escapeTemplate } from '../syntax/traversal';
import { type Expression, literalString, type Site, type SourceFile, sourceOf } from '../syntax/tree';
import { Clash, type Piece } from './change';
import type { Layout } from './layout';
import { type Edit, indentAt, insertion, startsLine } from './lines';

/** An HCL expression as the JSON that means the same. Only configuration files have templates. */
function jsonOf(expression: Expression, templates: boolean): string {
  const plain = (text: string): string => (templates ? escapeTemplate(text) : text);
  const inTemplate = (part: Expression): string =>
    part.kind === 'string' ? plain(part.value) : `\${${sourceOf(part)}}`;
  if (expression.kind === 'keyword' || expression.kind === 'number') return sourceOf(expression);
  if (expression.kind === 'string') return JSON.stringify(plain(expression.value));
  if (expression.kind === 'tuple') return `[${expression.items.map((item) => jsonOf(item, templates)).join(', ')}]`;
  if (expression.kind === 'object' && expression.items.every(({ key }) => literalString(key) !== undefined)) {
    const items = expression.items.map(({ key, value }) => `${jsonOf(key, templates)}: ${jsonOf(value, templates)}`);
    return items.length ? `{ ${items.join(', ')} }` : '{}';
  }
  if (!templates) throw new Clash();
  return JSON.stringify((expression.kind === 'template' ? expression.parts : [expression]).map(inTemplate).join(''));
}

const valueText = (hcl: string, file: SourceFile): string =>
  jsonOf(parseFragment(hcl, 'expression'), kindOf(file.path) === 'configuration');

function pieceText(piece: Piece, file: SourceFile): string {
  if (piece.kind === 'copy') throw new Clash();
  if (piece.kind === 'item') return valueText(piece.value, file);
  if (piece.kind === 'argument') {
    const value = Array.isArray(piece.value) ? `[${piece.value.join(', ')}]` : piece.value;
    return `${JSON.stringify(piece.name)}: ${valueText(value, file)}`;
  }
  const body = piece.body.map((inner) => pieceText(inner, file)).join(', ');
  return [piece.type, ...piece.labels].reduceRight(
    (inner, name) => `${JSON.stringify(name)}: ${inner ? `{ ${inner} }` : '{}'}`,
    body,
  );
}

function addBetween(file: SourceFile, open: number, close: number, pieces: readonly Piece[]): Edit[] {
  const { text } = file;
  const inside = text.slice(open + 1, close);
  const first = close - inside.trimStart().length;
  const texts = pieces.map((piece) => pieceText(piece, file));
  if (first === close) return [insertion(open + 1, texts.join(', '))];
  const comma = startsLine(text, first) ? `,\n${indentAt(text, first)}` : ', ';
  return [insertion(open + 1 + inside.trimEnd().length, texts.map((each) => comma + each).join(''))];
}

function remove({ file: { text }, start, end }: Site): Edit {
  const comma = /\s*,\s*/y;
  comma.lastIndex = end;
  if (comma.test(text)) return { start, end: comma.lastIndex, text: '' };
  return { start: text.slice(0, start).trimEnd().replace(/,$/, '').length, end, text: '' };
}

/** Terraform's JSON syntax. */
export const JSON_LAYOUT: Layout = {
  write: ({ file, start, end }, expression) => ({ start, end, text: valueText(expression, file) }),
  remove,
  add: (container, pieces) =>
    addBetween(
      container.file,
      container.kind === 'block' ? container.open : container.start,
      container.end - 1,
      pieces,
    ),
  declare({ file }, pieces) {
    // A second "resource" key is valid to Terraform, but other tools would drop one of the two.
    const types = [...file.blocks, ...pieces].map((each) => ('type' in each ? each.type : ''));
    if (pieces.some((piece) => 'type' in piece && types.indexOf(piece.type) !== types.lastIndexOf(piece.type)))
      throw new Clash();
    return addBetween(file, file.text.indexOf('{'), file.text.lastIndexOf('}'), pieces);
  },
};
