import { parseHcl } from '../syntax/hcl';
import { lineEnd, lineStart } from '../syntax/positions';
import { everyNode } from '../syntax/traversal';
import type { Body, SourceFile, Span } from '../syntax/tree';
import { graphemes } from '../values/text';
import { nextLine, spliced, startsLine } from './lines';

/** An argument or item that starts its line. */
interface Row extends Span {
  nameEnd: number | undefined;
}

/** The padding in a row that `terraform fmt` sizes so that a column forms. */
type PaddingOf = (row: Row, text: string) => Span | undefined;

interface Cell extends Span {
  row: Row;
  wanted: number;
}

function rowsOf(body: Body): Row[] {
  const inValues = body.attributes
    .flatMap(({ value }) => everyNode(value))
    .flatMap((node): Row[] =>
      node.kind === 'object'
        ? node.items.map(({ start, end, key }) => ({ start, end, nameEnd: key.end }))
        : node.kind === 'tuple'
          ? node.items.map(({ start, end }) => ({ start, end, nameEnd: undefined }))
          : [],
    );
  return [...body.attributes, ...inValues, ...body.blocks.flatMap(rowsOf)];
}

const beforeEquals: PaddingOf = ({ nameEnd, end }, text) => {
  if (nameEnd === undefined) return undefined;
  const [, padding, heredoc] = /^([ \t]*)=[ \t]*(<<)?/.exec(text.slice(nameEnd, lineEnd(text, nameEnd))) ?? [];
  const oneLine = end <= lineEnd(text, nameEnd) || heredoc;
  return padding !== undefined && oneLine ? { start: nameEnd, end: nameEnd + padding.length } : undefined;
};

const beforeComment: PaddingOf = ({ start, end }, text) => {
  const [, comma = '', padding] = /^(,?)([ \t]*)(?:#|\/\/)/.exec(text.slice(end, lineEnd(text, start))) ?? [];
  return padding === undefined ? undefined : { start: end + comma.length, end: end + comma.length + padding.length };
};

function columnsOf(file: SourceFile, paddingOf: PaddingOf): Cell[][] {
  const { text } = file;
  const columns: Cell[][] = [];
  const rows = rowsOf(file).filter(({ start }) => startsLine(text, start));
  for (const row of rows.sort((a, b) => a.start - b.start)) {
    const padding = paddingOf(row, text);
    if (!padding) continue;
    const above = columns.at(-1)?.at(-1);
    const cell = { ...padding, row, wanted: 1 };
    if (above && nextLine(text, above.row.end) === lineStart(text, row.start)) columns.at(-1)?.push(cell);
    else columns.push([cell]);
  }
  for (const column of columns) {
    const widths = column.map(({ start }) => graphemes(text.slice(lineStart(text, start), start)).length);
    const widest = widths.reduce((a, b) => Math.max(a, b));
    column.forEach((cell, index) => (cell.wanted += widest - (widths[index] ?? 0)));
  }
  return columns;
}

function align(before: SourceFile, text: string, paddingOf: PaddingOf): string {
  const isCrooked = (column: Cell[]): boolean => column.some(({ start, end, wanted }) => end - start !== wanted);
  const headOf = (source: string, { end }: Cell): string => source.slice(lineStart(source, end), end);
  const crooked = columnsOf(before, paddingOf).filter(isCrooked).flat();
  const leftAlone = new Set(crooked.map((cell) => headOf(before.text, cell)));
  const cells = columnsOf(parseHcl(before.path, text), paddingOf)
    .filter((column) => isCrooked(column) && !column.some((cell) => leftAlone.has(headOf(text, cell))))
    .flat()
    .sort((a, b) => a.start - b.start);
  return spliced(
    text,
    cells.map(({ start, end, wanted }) => ({ start, end, text: ' '.repeat(wanted) })),
  );
}

/** Restores the columns of `=` and of comments that an edit broke. One that was crooked before is left as it is. */
export function realign(before: string, after: string): string {
  const file = parseHcl('', before);
  return align(file, align(file, after, beforeEquals), beforeComment);
}
