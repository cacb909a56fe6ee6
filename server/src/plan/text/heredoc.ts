import { retold } from '../data';
import { markOf } from './tokens';

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Whether the line ends the heredoc that `opener` starts. The same word in its text stands further right. */
export function endsHeredoc(line: string, opener: string): boolean {
  return /^\s*EOT(?:$|[\s,])/.test(line) && indentOf(line) <= opener.search(/[^\s+~!-]/) + 2;
}

/**
 * The two texts of a diff of lines; undefined if its columns are lost. Only the column tells a mark from a dash in the
 * text, which starts four to the right of the closing word.
 */
export function textsOf(lines: readonly string[], closer: string): [string, string] | undefined {
  const column = indentOf(closer) + 4;
  const [before, after]: [string[], string[]] = [[], []];
  for (const line of lines) {
    const mark = markOf(line.slice(0, column).trim());
    if (!['', '+', '-'].includes(mark)) return undefined;
    if (mark !== '+') before.push(line.slice(column));
    if (mark !== '-') after.push(line.slice(column));
  }
  // Terraform trims the text, so its ends are not known.
  const textOf = (kept: string[]): string => (kept.some(Boolean) ? retold(kept.join('\n')) : '');
  return [textOf(before), textOf(after)];
}
