/** Stands where the plan says "known after apply". */
export const UNKNOWN = Symbol('unknown');

/** Stands on both sides for a part that stays and is not shown, such as one unchanged item of a list. */
export const HIDDEN = Symbol('hidden');

/** The key, with the value `HIDDEN`, of an object that has more keys than are shown. In JSON text it is both. */
export const REST = '…';

/** White space that no program writes, so the text still parses and compares as it would without. */
const RETOLD = '\t\r\t \r';

/** Marks text that was put together from a diff of its lines or its JSON. Its white space is not the real one. */
export const retold = (text: string): string => text + RETOLD;

export const isRetold = (data: unknown): data is string => typeof data === 'string' && data.endsWith(RETOLD);

/** Stands for one side of a value that changes and is not shown. */
export const withheld = (): symbol => Symbol('withheld');

export const isWithheld = (data: unknown): boolean => typeof data === 'symbol' && data !== UNKNOWN && data !== HIDDEN;

function holds(data: unknown, test: (part: unknown) => boolean): boolean {
  return test(data) || (typeof data === 'object' && !!data && Object.values(data).some((part) => holds(part, test)));
}

export const holdsUnknown = (data: unknown): boolean => holds(data, (part) => part === UNKNOWN);
export const holdsWithheld = (data: unknown): boolean => holds(data, isWithheld);

/** Whether it can be written out, in a fix or a fact, just as the plan has it. */
export const isExact = (data: unknown): boolean =>
  !holds(data, (part) => part === HIDDEN || isWithheld(part) || isRetold(part));

export const isRecord = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null && !Array.isArray(data);

/** A key or index of plain data; undefined for anything that it does not hold itself. */
export function at(data: unknown, ...keys: (string | number)[]): unknown {
  return keys.reduce(
    (inner, key) =>
      typeof inner === 'object' && inner && Object.hasOwn(inner, key) ? (inner as never)[key] : undefined,
    data,
  );
}
