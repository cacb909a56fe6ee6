/**
 * The values that are known before any module is loaded, from which a call's `source` and `version` may be built: literals,
 * locals and variables, in templates, look-ups and conditions. Functions are not computed here.
 */
import { LIMITS } from '../syntax/limits';
import { type Attribute, attributeOf, type Block, type Expression, type ExpressionOf } from '../syntax/tree';
import type { Module } from './module';

type Early = string | number | boolean | Collection | undefined;

/** A list, a map or a namespace such as `local`, whose parts are evaluated only if they are asked for. */
type Collection = (key: string) => Early;

export interface Caller {
  module: Module;
  call: Block;
}

/** What the variable files assign to a variable of the root. */
export type Assignments = (name: string) => Attribute | 'unreadable' | undefined;

const isPrimitive = (value: Early): value is string | number | boolean =>
  value !== undefined && typeof value !== 'function';

/** Longer than any address, and short enough that locals which double each other stay cheap. */
const LONGEST_TEXT = 10_000;

export class EarlyValues {
  private readonly values = new Map<Expression, Early>();
  private depth = 0;

  constructor(
    private readonly root: Module,
    private readonly assignments: Assignments,
    private readonly callers: ReadonlyMap<Module, readonly Caller[]>,
  ) {}

  text(expression: Expression, module: Module): string | undefined {
    const value = this.evaluate(expression, module);
    return isPrimitive(value) ? String(value) : undefined;
  }

  private evaluate(expression: Expression | undefined, module: Module): Early {
    if (!expression || this.depth > LIMITS.nesting) return undefined;
    if (!this.values.has(expression)) {
      // What a cycle of references sees.
      this.values.set(expression, undefined);
      this.depth++;
      this.values.set(expression, this.compute(expression, module));
      this.depth--;
    }
    return this.values.get(expression);
  }

  private compute(expression: Expression, module: Module): Early {
    const valueOf = (part: Expression | undefined): Early => this.evaluate(part, module);
    switch (expression.kind) {
      case 'string':
      case 'keyword':
        return expression.value ?? undefined;
      case 'number':
        return Number(expression.digits);
      case 'group':
      case 'embedded':
        return valueOf(expression.inner);
      case 'template': {
        const parts = expression.parts.map((part) => this.text(part, module));
        const text = parts.join('');
        return parts.includes(undefined) || text.length > LONGEST_TEXT ? undefined : text;
      }
      case 'tuple':
        return (key) => valueOf(expression.items[Number(key)]);
      case 'object':
        return (key) => {
          const keys = expression.items.map((item) => this.text(item.key, module));
          return keys.includes(undefined) ? undefined : valueOf(expression.items[keys.lastIndexOf(key)]?.value);
        };
      case 'name':
        return (key) => this.named(expression.name, key, module);
      case 'get':
      case 'index': {
        const collection = valueOf(expression.object);
        const key = expression.kind === 'get' ? expression.name : this.text(expression.key, module);
        return typeof collection === 'function' && key !== undefined ? collection(key) : undefined;
      }
      case 'conditional': {
        const condition = valueOf(expression.condition);
        return typeof condition === 'boolean' ? valueOf(condition ? expression.then : expression.otherwise) : undefined;
      }
      case 'binary':
        return this.comparison(expression, module);
      default:
        return undefined;
    }
  }

  /** A variable's type may convert its value, so only values that are written alike are compared. */
  private comparison({ operator, left, right }: ExpressionOf<'binary'>, module: Module): Early {
    const [a, b] = [this.evaluate(left, module), this.evaluate(right, module)];
    if (!isPrimitive(a) || typeof a !== typeof b || (operator !== '==' && operator !== '!=')) return undefined;
    return (a === b) === (operator === '==');
  }

  private named(namespace: string, name: string, module: Module): Early {
    if (namespace === 'local') return this.evaluate(module.locals.get(name)?.value, module);
    if (namespace === 'var') return this.variable(name, module);
    // In a called module `path.module` has no leading dot, and so makes no local source.
    return namespace === 'path' && name !== 'cwd' && module === this.root ? '.' : undefined;
  }

  /** A called module is resolved once for all its callers, so its variable is known only where they agree. */
  private variable(name: string, module: Module): Early {
    const fallback = attributeOf(module.variables.get(name), 'default')?.value;
    if (module === this.root) {
      const assigned = this.assignments(name);
      return assigned === 'unreadable' ? undefined : this.evaluate(assigned?.value ?? fallback, module);
    }
    const values = (this.callers.get(module) ?? []).map((caller) => {
      const given = attributeOf(caller.call, name);
      return given ? this.evaluate(given.value, caller.module) : this.evaluate(fallback, module);
    });
    return new Set(values).size === 1 ? values[0] : undefined;
  }
}
