import { onceFor } from './remembering';
import { type Site, type SourceFile, writtenSite } from './tree';

/** Lines and columns count from 1, columns in UTF-16 units. A byte order mark takes no column. */
export interface Position {
  line: number;
  column: number;
}

export interface Range {
  start: Position;
  end: Position;
}

/** A place in a file that keeps no tree alive. */
export interface Location {
  path: string;
  start: number;
  end: number;
  range: Range;
}

const startsOf = onceFor(({ text }: SourceFile): number[] => {
  const starts = [text.startsWith('\uFEFF') ? 1 : 0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
});

function positionAt(file: SourceFile, offset: number): Position {
  const starts = startsOf(file);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: Math.max(0, offset - (starts[low] ?? 0)) + 1 };
}

export function locate(site: Site): Location {
  const { file, start, end } = writtenSite(site);
  return { path: file.path, start, end, range: { start: positionAt(file, start), end: positionAt(file, end) } };
}

/** A carriage return with no line feed after it ends a line in some editors only, so no edit can be placed for all. */
export const hasLoneReturn = (text: string): boolean => /\r(?!\n)/.test(text);

export function lineStart(text: string, offset: number): number {
  const start = offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
  return start === 0 && text.startsWith('\uFEFF') ? 1 : start;
}

/** The offset of the line's break, before its carriage return if it has one. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  if (end < 0) return text.length;
  return end > offset && text[end - 1] === '\r' ? end - 1 : end;
}
