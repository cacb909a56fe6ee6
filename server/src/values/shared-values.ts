import type { Value } from './value';

/** A variable or a local that a local read, with the value that it had. */
export interface Use {
  namespace: 'var' | 'local';
  name: string;
  value: Value;
}

interface Computed {
  uses: readonly Use[];
  value: Value;
}

/** Each one that does not fit costs a comparison, and the instances of a module mostly fall into a few kinds. */
const MOST_VARIANTS = 4;

/**
 * What the instances of one module have in common. Values are compared as objects, so that a shared one has the same
 * origins too: a default, a value that callers pass on, and whatever is computed from those alone.
 */
export class SharedValues {
  private readonly locals = new Map<string, Computed[]>();
  private readonly variables = new Map<string, Map<Value | undefined, Value>>();

  /** The value that another instance computed, if all that it read is the same here. Reads keep their order. */
  local(name: string, isSame: (use: Use) => boolean): Value | undefined {
    return this.locals.get(name)?.find(({ uses }) => uses.every(isSame))?.value;
  }

  addLocal(name: string, computed: Computed): void {
    this.locals.set(name, [computed, ...(this.locals.get(name) ?? []).slice(0, MOST_VARIANTS - 1)]);
  }

  /** The variable's value for this input, or for none. */
  variable(name: string, given: Value | undefined, compute: () => Value): Value {
    let byInput = this.variables.get(name);
    if (!byInput) this.variables.set(name, (byInput = new Map<Value | undefined, Value>()));
    let value = byInput.get(given);
    if (!value) byInput.set(given, (value = compute()));
    return value;
  }
}
