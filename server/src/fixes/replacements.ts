import { diffLines } from 'diff';
import { lineStart, locate, type Location } from '../syntax/positions';
import { emptyFile, type SourceFile } from '../syntax/tree';
import type { Edit } from './lines';

export interface Replacement {
  location: Location;
  text: string;
}

/** The whole lines to replace in one text to get the other, for an editor or a review tool. */
export function replacementsBetween(path: string, before: string, after: string): Replacement[] {
  // A byte order mark is not part of the first line.
  const start = lineStart(before, 0);
  return replacementsIn(emptyFile(path, before, 'hcl'), { start, end: before.length, text: after.slice(start) });
}

/** Narrows an edit of whole lines to those that differ. */
export function replacementsIn(file: SourceFile, edit: Edit): Replacement[] {
  let offset = edit.start;
  const spans: Edit[] = [];
  for (const { added, removed, value } of diffLines(file.text.slice(edit.start, edit.end), edit.text)) {
    const end = added ? offset : offset + value.length;
    if (added || removed) {
      const last = spans.at(-1);
      const text = added ? value : '';
      if (last?.end === offset) Object.assign(last, { end, text: last.text + text });
      else spans.push({ start: offset, end, text });
    }
    offset = end;
  }
  return spans.map(({ start, end, text }) => ({ location: locate({ file, start, end }), text }));
}
