/** What a piece of text stands for, and where each of its characters was written. */
export interface Decoded {
  text: string;
  /** One more than the text has characters: the last is the end. */
  offsets: number[];
}

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

function unescaped(escape: string): string {
  if (!escape.startsWith('\\')) return escape.slice(1);
  const rest = escape.slice(1);
  return rest.length > 1 ? String.fromCodePoint(parseInt(rest.slice(1), 16)) : (CONTROLS[rest] ?? rest);
}

function decode(written: string, escapes: RegExp, meaningOf: (escape: string) => string): Decoded | undefined {
  const offsets: number[] = [];
  let done = 0;
  const text = written.replace(escapes, (escape: string, start: number) => {
    const meaning = meaningOf(escape);
    while (done < start) offsets.push(done++);
    for (let count = 0; count < meaning.length; count++) offsets.push(start);
    done += escape.length;
    return meaning;
  });
  if (!done) return undefined;
  while (done <= written.length) offsets.push(done++);
  return { text, offsets };
}

const JSON_OR_HCL_ESCAPE = /\\(?:u[\da-fA-F]{4}|U000[\da-fA-F]{5}|["\\/nrtbf])|\$\$\{|%%\{/g;
const PERCENT_ESCAPE = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f])+/gi;

/** The text with one layer of escapes undone, for each kind that it holds. Encoders differ in what they escape. */
export function decodingsOf(text: string): Decoded[] {
  return [
    decode(text, JSON_OR_HCL_ESCAPE, unescaped),
    decode(text, PERCENT_ESCAPE, (escape) => Buffer.from(escape.replaceAll('%', ''), 'hex').toString()),
  ].filter((decoded) => !!decoded);
}

export const BASE64_RUN = /[\w+/-]{8,}={0,2}/g;

/** What a run of base64 may hold. Other text may lead into it, so it is read from each of its first four characters. */
export const base64Readings = (run: string): string[] =>
  [0, 1, 2, 3].map((skipped) => Buffer.from(run.slice(skipped), 'base64').toString());
