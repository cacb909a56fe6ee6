import type { Site } from '../syntax/tree';
import { childrenOf, isWhollyKnown, NAMELESS, type UnknownValue, type Value } from '../values/value';

/** Where an unknown value starts. */
export interface UnknownSource {
  description: string;
  site: Site | undefined;
}

const MOST_SOURCES = 5;

/** The keys of instances are left out, since they may be made of secrets. */
const withoutKeys = (address: string): string => address.replace(/\[(?:"(?:[^"\\]|\\.)*"|[^\]])*\]/g, '');

function describe({ operation, operands, reference, failed, folder }: UnknownValue): string {
  if (reference) {
    const name = [withoutKeys(reference.resource.address), reference.attribute].filter(Boolean).join('.');
    return `${name}, which only the provider knows`;
  }
  if (failed) return 'an expression that fails';
  if (folder !== undefined) return 'a path, which depends on the machine';
  const variable = /(?:^|\.)(var\.[\w-]+)$/.exec(operation)?.[1];
  if (variable) return `${variable}, which is given no value`;
  const call = /^\??([a-z][\w:]*)$/.exec(operation)?.[1];
  if (call && operation.startsWith(NAMELESS) && call !== 'cycle') return `${call}(), which is new in every run`;
  if (call && operands.length) return `${call}(), whose result is not computed`;
  const name = withoutKeys(operation);
  return /^[\w-]+(?:\.[\w-]+)+$/.test(name) ? `${name}, which is not in the files` : 'a value that is not computed';
}

/** The variables that leave a value unknown, unless something else does too. */
export function variablesBehind(value: Value): string[] | undefined {
  const sources = unknownSources([value]);
  const names = sources.flatMap(({ description }) => /^var\.[\w-]+/.exec(description) ?? []);
  return names.length && names.length === sources.length && names.length < MOST_SOURCES ? names : undefined;
}

/** The variables, references and calls that leave these values unknown. */
export function unknownSources(values: readonly Value[], most = MOST_SOURCES): UnknownSource[] {
  const found = new Map<string, UnknownSource>();
  const seen = new Set<Value>();
  const visit = (value: Value, around: Site | undefined): void => {
    if (found.size >= most || seen.has(value)) return;
    seen.add(value);
    const site = value.origin ?? around;
    if (value.kind !== 'unknown') {
      for (const child of childrenOf(value)) visit(child, site);
    } else if (!value.reference && !value.operands.every(isWhollyKnown)) {
      for (const operand of value.operands) visit(operand, site);
    } else {
      const description = describe(value);
      if (!found.has(description)) found.set(description, { description, site });
    }
  };
  for (const value of values) visit(value, undefined);
  return [...found.values()];
}
