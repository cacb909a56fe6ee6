import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { join } from 'pathe';
import { matchType } from '../../server/src/checks/rule';
import { PROJECT } from '../project';

/** The position of a shape in `shapes`, or one of the two below. A list has the shape of its items. */
export type Shape = number;

/** Text, a number or a bool. */
export const PLAIN = -1;
/** The schema does not say what it holds. */
export const OPEN = -2;

/** The names in a provider's schema, and nothing else. Equal blocks are stored once. */
export interface ProviderNames {
  releases: string[];
  /** The shapes that a resource type has had in those releases. */
  types: Record<string, Shape[]>;
  /** The fields of each block or object. A map has the one field `*`. */
  shapes: Record<string, Shape>[];
}

export const fileOf = (provider: string): string =>
  join(PROJECT, 'test/catalogue/provider-names', `${provider}.json.gz`);

/** What a value may be, in one provider's schema. With no shapes, it does not exist. */
export class Shapes {
  constructor(
    private readonly names: ProviderNames,
    private readonly shapes: readonly Shape[],
  ) {}

  get exists(): boolean {
    return this.shapes.length > 0;
  }

  /** Follows a step of a fact's path. */
  at(step: string): Shapes {
    if (step === '[]') return this;
    if (step === '**') {
      const reached = new Set(this.shapes);
      for (const shape of reached) for (const inner of this.fieldsOf(shape, '*')) reached.add(inner);
      return new Shapes(this.names, [...reached]);
    }
    return new Shapes(this.names, [...new Set(this.shapes.flatMap((shape) => this.fieldsOf(shape, step)))]);
  }

  private fieldsOf(shape: Shape, name: string): Shape[] {
    if (shape === OPEN || (shape === PLAIN && name === 'json()')) return [OPEN];
    const fields = Object.entries(this.names.shapes[shape] ?? {});
    return fields.filter(([field]) => field === name || field === '*' || name === '*').map(([, inner]) => inner);
  }
}

const loaded = new Map<string, ProviderNames | undefined>();

export function namesOf(provider: string): ProviderNames | undefined {
  if (!loaded.has(provider)) {
    const path = fileOf(provider);
    const text = existsSync(path) ? gunzipSync(readFileSync(path)).toString() : undefined;
    loaded.set(provider, text === undefined ? undefined : (JSON.parse(text) as ProviderNames));
  }
  return loaded.get(provider);
}

/** The resource types that a fact's patterns, such as `google_*_iam_binding`, stand for. */
export function shapesOfTypes(names: ProviderNames, patterns: readonly string[]): Shapes {
  const types = patterns.flatMap((pattern) =>
    pattern.includes('*') ? Object.keys(names.types).filter((type) => matchType(pattern, type) !== undefined) : pattern,
  );
  const shapes = types.flatMap((type) => names.types[type] ?? []);
  return new Shapes(names, shapes);
}
