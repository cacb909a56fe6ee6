import type * as Re2 from 're2js';
import { LIMITS } from '../syntax/limits';
import { remembering } from '../syntax/remembering';
import { failure, hasFailed, NAMELESS, string, textOf, unknown, type Value } from './value';

/** The operation of a text that was not built. */
export const TOO_LARGE = `${NAMELESS}size`;

/** Joins the parts of a template. With unknown parts the known ones stay readable, as its operands. */
export function joinText(parts: readonly Value[]): Value {
  const joined: Value[] = [];
  let sensitive = false;
  let length = 0;
  for (const whole of parts) {
    sensitive ||= whole.sensitive;
    for (const part of partsOf(whole)) {
      const text = textOf(part);
      const last = joined.at(-1);
      length += text?.length ?? 8;
      if (text === undefined && (part.kind !== 'unknown' || hasFailed(part))) return failure();
      if (text === undefined) joined.push(part);
      else if (last?.kind === 'string') last.value += text;
      else if (text) joined.push(string(text));
    }
  }
  if (length > 8 * LIMITS.valueSize) return unknown(TOO_LARGE);
  const first = joined[0] ?? string('');
  if (joined.length <= 1 && first.kind === 'unknown') return first;
  const result = joined.length <= 1 ? first : unknown('template', joined, { notNull: true });
  result.sensitive = sensitive;
  result.joined = parts;
  return result;
}

export function partsOf(value: Value): readonly Value[] {
  return value.kind === 'unknown' && value.operation === 'template' ? value.operands : [value];
}

export const GAP = '…';

/** The text with a mark for each unknown part. */
export function sketchOf(value: Value): string {
  return partsOf(value)
    .map((part) => textOf(part) ?? GAP)
    .join('');
}

/** Terraform's patterns are RE2's, which also never backtrack. The library is loaded on first use. */
export const compilePattern = remembering(20_000, (source): Re2.RE2JS | undefined => {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { RE2JS, RE2JSException } = require('re2js') as typeof Re2;
  try {
    return RE2JS.compile(source);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    return undefined;
  }
});

/** What Terraform counts as characters. */
export function graphemes(text: string): string[] {
  return /[^ -~\n\t]/.test(text)
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : text.split('');
}
