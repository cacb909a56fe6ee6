import { diffArrays } from 'diff';
import { formatPath, quoteString } from '../syntax/traversal';
import { renderKey } from '../values/render';
import { HIDDEN, isRecord, isRetold, REST, UNKNOWN } from './data';
import { canonical, isEmpty, type Leaf } from './leaves';
import { innerLeaves } from './mechanisms';

/** Two sides as text for people. */
export interface Contrast {
  /** The key, line or character inside the value; empty for all of it. */
  at: string;
  before: string;
  after: string;
}

const LONGEST = 120;
const CONTEXT = 30;
/** Beyond so many edits, a diff takes long and tells little. */
const MOST_EDITS = 200;

function inFull(data: unknown): string {
  if (data === UNKNOWN) return '(known after apply)';
  if (typeof data === 'symbol') return data === HIDDEN ? REST : '(not shown)';
  if (typeof data === 'string') return quoteString(isRetold(data) ? data.trimEnd() : data);
  if (Array.isArray(data)) return `[${data.map(inFull).join(', ')}]`;
  if (!isRecord(data)) return JSON.stringify(data ?? null);
  const entries = Object.entries(data)
    .filter(([, value]) => !isEmpty(value) || (isEmpty(data) && value !== null))
    .map(([key, value]) => (key === REST ? REST : `${renderKey(key)} = ${inFull(value)}`));
  return entries.length ? `{ ${entries.join(', ')} }` : '{}';
}

/** One short line, in which each way to write nothing stays itself. */
export function spelled(data: unknown): string {
  const text = inFull(data);
  return text.length > LONGEST ? text.slice(0, LONGEST) + REST : text;
}

/** The stretch around the first character that differs. */
function windowOn(before: string, after: string, at: string): Contrast {
  if (Math.max(before.length, after.length) < LONGEST - 2)
    return { at, before: spelled(before), after: spelled(after) };
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const from = Math.max(0, same - CONTEXT);
  const cut = (text: string): string => (from ? REST : '') + spelled(text.slice(from));
  return { at: at || `character ${same + 1}`, before: cut(before), after: cut(after) };
}

/** Each run of items that differs, with its position in `after`. */
function runsOf<Item>(before: Item[], after: Item[]): { start: number; old: Item[]; planned: Item[] }[] | undefined {
  const keys = (items: Item[]): string[] => items.map(canonical);
  const steps = diffArrays(keys(before), keys(after), { maxEditLength: MOST_EDITS });
  if (!steps) return undefined;
  const runs = [];
  let [left, right] = [0, 0];
  let run: { start: number; old: Item[]; planned: Item[] } | undefined;
  for (const { added, removed, count } of steps) {
    if (!added && !removed) run = undefined;
    else if (!run) runs.push((run = { start: right, old: [] as Item[], planned: [] as Item[] }));
    if (!added) run?.old.push(...before.slice(left, left + count));
    if (!removed) run?.planned.push(...after.slice(right, right + count));
    if (!added) left += count;
    if (!removed) right += count;
  }
  return runs;
}

function ofTexts(before: string, after: string): Contrast[] {
  const linesOf = (text: string): string[] => (isRetold(text) ? text.trimEnd() : text).split('\n');
  const runs = before.includes('\n') || after.includes('\n') ? runsOf(linesOf(before), linesOf(after)) : undefined;
  if (!runs?.length) return [windowOn(before, after, '')];
  return runs.map(({ start, old, planned }) => {
    const at = `line ${start + 1}`;
    const side = (lines: string[]): string => (lines.length ? spelled(lines.join('\n')) : '(no line)');
    return old.length && planned.length
      ? windowOn(old.join('\n'), planned.join('\n'), at)
      : { at, before: side(old), after: side(planned) };
  });
}

/** The two values or, of JSON, long text and long lists, the keys, lines and items that differ. */
export function contrastsOf(leaf: Leaf): Contrast[] {
  const { before, after } = leaf;
  const inner = innerLeaves(leaf);
  if (inner?.length) {
    return inner.flatMap((each) =>
      contrastsOf(each).map((part) => ({ ...part, at: [formatPath(each.path), part.at].filter(Boolean).join(', ') })),
    );
  }
  const whole = { at: '', before: spelled(before), after: spelled(after) };
  const isLong = Math.max(whole.before.length, whole.after.length) > LONGEST;
  if (typeof before === 'string' && typeof after === 'string')
    return isLong || before.split('\n', 4).length > 3 ? ofTexts(before, after) : [whole];
  const runs = isLong && Array.isArray(before) && Array.isArray(after) ? runsOf<unknown>(before, after) : undefined;
  if (!runs?.length) return [whole];
  const side = (items: unknown[]): string =>
    items.length ? spelled(items.length > 1 ? items : items[0]) : '(no item)';
  return runs.map(({ start, old, planned }) => ({ at: `item ${start + 1}`, before: side(old), after: side(planned) }));
}
