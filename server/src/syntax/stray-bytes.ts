import type { SourceFile, Span } from './tree';

/** Stands in a text for a byte that is not UTF-8, as from Latin-1. It is half a surrogate pair, which no valid file holds. */
export const STRAY_BYTE = '\uDCFF';

const STRAY_BYTES = new RegExp(STRAY_BYTE, 'gu');

/** Its offset, or -1. */
export const firstStrayByte = (text: string): number => (text.includes(STRAY_BYTE) ? text.search(STRAY_BYTES) : -1);

/** For a file that is valid all the same. */
export function noteStrayByte(file: SourceFile): void {
  const start = firstStrayByte(file.text);
  if (start < 0) return;
  const name = file.path.slice(file.path.lastIndexOf('/') + 1);
  const message = `This byte is not UTF-8, so ${name} is checked, but no fix changes it. Save the file as UTF-8.`;
  file.notes.push({ message, start, end: start + 1 });
}

/** HCL takes any byte in a comment, and only UTF-8 elsewhere. `comments` has the end of each by its start. */
export function reportStrayBytes(file: SourceFile, comments: ReadonlyMap<number, number>): void {
  const inComment = new Uint8Array(file.text.length);
  for (const [start, end] of comments) inComment.fill(1, start, end);
  const refused = [...file.text.matchAll(STRAY_BYTES)].map(({ index }) => index).filter((index) => !inComment[index]);
  const [first] = refused;
  if (first === undefined) return noteStrayByte(file);
  const message = 'This byte is not UTF-8, and Terraform takes such a byte only in a comment. Save the file as UTF-8.';
  file.errors = [{ message, start: first, end: first + 1 }, ...file.errors.filter(({ start }) => start !== first)];
  const isTouched = ({ start, end }: Span): boolean => firstStrayByte(file.text.slice(start, end)) >= 0;
  for (const block of file.blocks) block.damaged ||= isTouched(block);
  file.attributes = file.attributes.filter((attribute) => !isTouched(attribute));
}
