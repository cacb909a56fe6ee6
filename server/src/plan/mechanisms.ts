import { nanosOf, secondsOf } from '../checks/quantities';
import { HIDDEN, isRetold, REST, UNKNOWN } from './data';
import { canonical, isEmpty, isShown, type Leaf, leavesOf } from './leaves';

/** What each finding of `explain` that no fact gives is called, and how it reads. */
export const MECHANISMS = {
  order: 'the two lists differ only in order',
  case: 'the two differ only in letter case',
  layout: 'the two differ only in white space or JSON layout',
  spelling: 'the two are the same number, duration, quantity or time in other spellings',
  'long-form': 'one is the long form of the other',
  empty: 'the two are different ways to write nothing',
  'server-default': 'the server adds a value that the configuration leaves out',
  'never-read-back': 'the value is not read back from the server',
  impure: 'it takes the result of a function such as timestamp() or uuid(), which is new in every plan',
  'two-owners': 'two resources undo each other',
  vanishes: 'it was in the state, and the provider no longer finds it',
  'deferred-read': 'a depends_on keeps a data source from being read while planning',
  returns: 'it came back after an apply',
} as const;

export type Mechanism = keyof typeof MECHANISMS;

/** With these, both sides mean the same, so one plan is enough to warn. */
export const isRespelling = (mechanism: Mechanism | undefined): boolean =>
  ['order', 'case', 'layout', 'spelling', 'long-form'].includes(mechanism ?? '');

export function parsedJson(text: unknown): object | undefined {
  if (typeof text !== 'string' || !/^\s*[[{]/.test(text)) return undefined;
  try {
    const revive = (_: string, part: unknown): unknown => (part === REST ? HIDDEN : part);
    return JSON.parse(text, isRetold(text) ? revive : undefined) as object;
  } catch {
    return undefined;
  }
}

/** The differences inside two JSON texts, or undefined if one is not JSON. */
export function innerLeaves({ before, after }: Leaf): Leaf[] | undefined {
  const [old, planned] = [parsedJson(before), parsedJson(after)];
  // A number that a double cannot hold may differ unseen.
  const digits = (text: unknown): string => (String(text).match(/\d{16,}/g) ?? []).sort().join();
  return old && planned && digits(before) === digits(after) ? leavesOf(old, planned) : undefined;
}

const squeezed = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/ ?([<>{}[\](),=:;]) ?/g, '$1')
    .trim();

const ISO_DURATION = /^P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$/;

function durationOf(text: string): number | undefined {
  const parts = text.length > 2 ? ISO_DURATION.exec(text)?.slice(1) : undefined;
  return parts
    ? [604_800, 86_400, 3600, 60, 1].reduce((sum, unit, index) => sum + unit * Number(parts[index] ?? 0), 0)
    : secondsOf(text);
}

function instantOf(text: string): number | undefined {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,3}0*)?)?)(Z|[+-]\d\d(?::?\d\d)?)?)?$/.exec(text);
  const zone = parts?.[3]?.replace(
    /^([+-]\d\d):?(\d\d)?$/,
    (_, hours: string, minutes = '00') => `${hours}:${minutes}`,
  );
  return (parts && Date.parse(`${parts[1]}T${parts[2] ?? '00:00'}${zone ?? 'Z'}`)) || undefined;
}

function isSameAmount(a: string, b: string, name: string): boolean {
  // As versions, 1.1 and 1.10 differ.
  if (
    /version|tag|release/i.test(name) ||
    [a, b].every(
      (text) => /^\d+\.\d*[1-9]\d*$/.test(text) && !/ratio|rate|cpu|weight|percent|threshold|price/i.test(name),
    )
  )
    return [a, b].some((text, index) => `${text}.0` === (index ? a : b));
  return [nanosOf, durationOf, instantOf].some((read) => read(a) !== undefined && read(a) === read(b));
}

const QUALIFIED = /^(?:arn:|https:\/\/|\/\/|\/?(?:projects|subscriptions|organizations|folders|providers)\/)/;

function isLongForm(long: string, short: string): boolean {
  if (long === `${short}.`) return /^[\w*@. -]+\.[\w-]+$/.test(short);
  if (long === `${short}/` || long === `/${short}`) return true;
  const ends = [`/${short.replace(/^\//, '')}`, `:${short}`, `:${short}:root`];
  return QUALIFIED.test(long) && ends.some((end) => long.endsWith(end));
}

function ofTexts(a: string, b: string, name: string): Mechanism | undefined {
  if (a === b || isSameAmount(a, b, name)) return 'spelling';
  // 1m and 1M are different amounts.
  if (a.toLowerCase() === b.toLowerCase()) return /^[\d.]+m$/i.test(a) ? undefined : 'case';
  if (squeezed(a) === squeezed(b)) return 'layout';
  return isLongForm(a, b) || isLongForm(b, a) ? 'long-form' : undefined;
}

export const isScalar = (data: unknown): data is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof data);
export const isBlank = (data: unknown): boolean => isEmpty(data) || data === false || data === 0;
export const isMasked = (data: unknown): boolean => typeof data === 'string' && /^\*{3,}$/.test(data);

export function mechanismOf(leaf: Leaf): Mechanism | undefined {
  const { before, after, path, reordered } = leaf;
  if (after === UNKNOWN || !isShown(leaf)) return undefined;
  if (reordered) return 'order';
  if ((isEmpty(before) && isBlank(after)) || (isEmpty(after) && isBlank(before))) return 'empty';
  if (isEmpty(after)) return 'server-default';
  if (isEmpty(before) || isMasked(before)) return 'never-read-back';
  const inner = innerLeaves(leaf)?.map(mechanismOf);
  if (inner) {
    const doubts = new Set(inner.filter((each) => !isRespelling(each)));
    return doubts.size > 1 ? undefined : doubts.size ? [...doubts][0] : (inner[0] ?? 'layout');
  }
  if (isScalar(before) && isScalar(after))
    return ofTexts(String(before), String(after), String(path.findLast((step) => typeof step === 'string')));
  // In policies, one item and a list of that item are the same.
  return canonical([before]) === canonical(after) || canonical(before) === canonical([after]) ? 'spelling' : undefined;
}

/** Where people do mean a change of case, spacing or order. */
export function isFreeText({ path }: Leaf, mechanism: Mechanism): boolean {
  const names = path.filter((step) => typeof step === 'string');
  if (mechanism === 'order') return /^(?:command|args|entry_?point|ordered_\w+)$/.test(names.at(-1) ?? '');
  return names.some((name) => /^(?:tags|tags_all|description|comment|display_name|title|password)$/.test(name));
}
