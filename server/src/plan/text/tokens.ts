/** The pieces of a line of a diff, as Terraform's and OpenTofu's renderers write them. */

export type Mark = '+' | '-' | '~' | '';

export const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;

/** Bots write `!` or `!~` for `~`, which Markdown's `diff` does not colour. */
export const markOf = (written: string): Mark => (written.startsWith('!') ? '~' : (written as Mark));

/** A mark counts wherever it stands, since bots move it to the first column and pasting loses indentation. */
export function splitMark(line: string): { mark: Mark; text: string } {
  const trimmed = line.trim();
  const [, written = ''] = /^(!~|[-+~!])\s/.exec(trimmed) ?? [];
  return { mark: markOf(written), text: trimmed.slice(written.length).trimStart() };
}

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** Undoes Go's `%q`. */
export function unquote(text: string): string {
  if (!text.startsWith('"')) return text;
  return text
    .slice(1, -1)
    .replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/g, (_, code: string) =>
      code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
    );
}
