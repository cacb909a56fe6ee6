/** Stands where the plan says "known after apply". */
export const UNKNOWN = Symbol('unknown');

/**
 * Stands for a value that the plan knows and its format does not show. A reader puts the same one on both sides of
 * what stays, and two different ones where it changes.
 */
export const withheld = (): symbol => Symbol('withheld');

export const isWithheld = (data: unknown): boolean => typeof data === 'symbol' && data !== UNKNOWN;

function holds(data: unknown, test: (part: unknown) => boolean): boolean {
  return test(data) || (typeof data === 'object' && !!data && Object.values(data).some((part) => holds(part, test)));
}

export const holdsUnknown = (data: unknown): boolean => holds(data, (part) => part === UNKNOWN);
export const holdsWithheld = (data: unknown): boolean => holds(data, isWithheld);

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
