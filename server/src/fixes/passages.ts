import { lineEnd, lineStart } from '../syntax/positions';
import type { SourceFile, Span } from '../syntax/tree';
import { realign } from './alignment';
import { Clash } from './change';
import { type Edit, nextLine, spliced } from './lines';

/** Whole lines of a file, with the edits that lie in them. */
interface Passage extends Span {
  edits: Edit[];
  needsAligning: boolean;
}

/** The lines that the edits touch, each run of them with its new text: aligned, and with the file's line ends. */
export function rewrittenPassages(file: SourceFile, edits: readonly Edit[]): Edit[] {
  const ordered = edits
    .filter(({ start, end, text }) => text || start < end)
    .sort((a, b) => a.start - b.start || a.end - b.end);
  if (ordered.some((edit, index) => edit.start < (ordered[index - 1]?.end ?? 0))) throw new Clash();
  const passages: Passage[] = [];
  for (const edit of ordered) {
    const needsAligning = file.dialect === 'hcl' && mayMoveColumns(file.text, edit);
    const lines = { start: lineStart(file.text, edit.start), end: nextLine(file.text, edit.end) };
    let passage = { ...(needsAligning ? parsableAround(file, lines) : lines), edits: [edit], needsAligning };
    for (let last = passages.at(-1); last && last.end > passage.start; last = passages.at(-1))
      passage = joined(passages.pop() ?? last, passage);
    passages.push(passage);
  }
  return passages.flatMap((passage) => rewritten(file, passage) ?? []);
}

function joined(first: Passage, second: Passage): Passage {
  for (const edit of second.edits) first.edits.push(edit);
  return {
    start: Math.min(first.start, second.start),
    end: Math.max(first.end, second.end),
    edits: first.edits,
    needsAligning: first.needsAligning || second.needsAligning,
  };
}

/** A new value on one line moves no `=`, and without a comment behind it nothing else. */
function mayMoveColumns(text: string, edit: Edit): boolean {
  const before = text.slice(lineStart(text, edit.start), edit.start);
  const rest = text.slice(edit.start, lineEnd(text, edit.end));
  return !before.includes('=') || /[\n#]|\/\//.test(rest + edit.text);
}

/** The lines, widened to the top-level blocks that they touch. */
function parsableAround({ text, attributes, blocks }: SourceFile, lines: Span): Span {
  if (attributes.length) return { start: lineStart(text, 0), end: text.length };
  let [low, high] = [0, blocks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle]?.end ?? 0) <= lines.start) low = middle + 1;
    else high = middle;
  }
  let { start, end } = lines;
  for (let block = blocks[low]; block && block.start < lines.end; block = blocks[++low]) {
    start = Math.min(start, lineStart(text, block.start));
    end = Math.max(end, nextLine(text, block.end));
  }
  return { start, end };
}

function rewritten({ text }: SourceFile, { start, end, edits, needsAligning }: Passage): Edit | undefined {
  const breakAt = (offset: number): string | undefined => text[lineEnd(text, offset)];
  const before = text.slice(start, end);
  const after = spliced(
    before,
    edits.map((edit) => ({
      start: edit.start - start,
      end: edit.end - start,
      text: edit.text.replace(/\r?\n/g, (breakAt(edit.start) ?? breakAt(0)) === '\r' ? '\r\n' : '\n'),
    })),
  );
  return after === before ? undefined : { start, end, text: needsAligning ? realign(before, after) : after };
}
