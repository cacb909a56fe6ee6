import { lineStart } from '../syntax/positions';
import { type Site, sourceOf, type Span } from '../syntax/tree';

/** New text for a span. Its line breaks are written as the file's own. */
export interface Edit extends Span {
  text: string;
}

export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** The text after edits that are in order and apart. */
export function spliced(text: string, edits: readonly Edit[]): string {
  const parts = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return parts.join('') + text.slice(edits.at(-1)?.end ?? 0);
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

export const startsLine = (text: string, offset: number): boolean =>
  lineStart(text, offset) + indentAt(text, offset).length === offset;

export const nextLine = (text: string, offset: number): number => text.indexOf('\n', offset) + 1 || text.length;

/** White space inside a heredoc is part of its value. */
const holdsHeredoc = (text: string): boolean => /<<-?[\w-]+\r?\n/.test(text);

/** Indents every line but the first. */
export function indented(text: string, indent: string): string {
  return holdsHeredoc(text) ? text : text.replace(/\n(?=[^\r\n])/g, `\n${indent}`);
}

/** Source text as if it stood at the margin. */
export function dedented(site: Site): string {
  const text = sourceOf(site);
  return holdsHeredoc(text) ? text : text.replaceAll(`\n${indentAt(site.file.text, site.start)}`, '\n');
}

/** The comments inside a stretch of HCL, which a fix keeps when it takes that away. */
export function commentsIn(site: Site): string[] {
  const tokens = /"(?:\\.|[^"\\\n])*"|<<-?([\w-]+)\r?\n[^]*?^\s*\1\b|((?:#|\/\/).*|\/\*[^]*?\*\/)/gm;
  return site.file.dialect === 'hcl' ? [...sourceOf(site).matchAll(tokens)].flatMap((found) => found[2] ?? []) : [];
}
