import { parseFragment } from '../syntax/hcl';
import { formatPath } from '../syntax/traversal';
import type { Expression } from '../syntax/tree';
import { evaluate } from '../values/evaluate';
import { HIDDEN, quote } from '../values/render';
import { bind, type Scope, scopeOf } from '../values/scope';
import { boolOf, fromData, list, nameless, nullValue, string, textOf, type Value } from '../values/value';
import { FACT_FUNCTIONS } from './fact-functions';
import type { Inventory, Subject } from './inventory';
import type { Place } from './places';

export type Platform = Readonly<Record<string, string>>;

/** The names that a fact's expressions can use, beside those that they bind themselves. */
export const FACT_NAMES = new Set([
  'value',
  'key',
  'block',
  'self',
  'ref',
  'provider',
  'providers',
  'platform',
  'argument',
  'address',
  'type',
  'other',
  'other_ref',
  'other_address',
  'other_type',
  'version',
  'exact_version',
  'stored',
  'item',
  'call',
]);

const parsed = { expression: new Map<string, Expression>(), template: new Map<string, Expression>() };

export function parseOnce(text: string, form: 'expression' | 'template' = 'expression'): Expression {
  let expression = parsed[form].get(text);
  if (!expression) parsed[form].set(text, (expression = parseFragment(text, form)));
  return expression;
}

/** The nearest block or object around a place. */
export function holderOf(place: Place): Place {
  const { parent } = place;
  if (!parent) return place;
  return typeof place.path.at(-1) === 'number' ? holderOf(parent) : parent;
}

export function scopeAt(place: Place, inventory: Inventory, platform: Platform): Scope {
  const { subject } = place;
  const resolve = (name: string): Value => {
    switch (name) {
      case 'value':
        return place.value;
      case 'key':
        return fromData(place.path.findLast((step) => typeof step === 'string'));
      case 'block':
        return holderOf(place).value;
      case 'self':
        return subject.arguments;
      case 'ref':
        return subject.reference;
      case 'provider':
        return subject.provider()?.arguments ?? nullValue();
      case 'providers':
        return list(inventory.providerNames().map(string));
      case 'platform':
        return fromData(platform);
      case 'argument':
        return string(formatPath(place.path));
      case 'address':
        return string(subject.address);
      case 'type':
        return string(subject.type);
      default:
        return nameless();
    }
  };
  return scopeOf({
    budget: inventory.budget,
    functions: FACT_FUNCTIONS,
    lenient: true,
    resolve,
    readFile: () => undefined,
  });
}

export function withOther(scope: Scope, other: Subject): Scope {
  const named = bind(bind(scope, 'other_address', string(other.address)), 'other_type', string(other.type));
  return bind(bind(named, 'other', other.arguments), 'other_ref', other.reference);
}

export const valueOf = (expression: string, scope: Scope): Value => evaluate(parseOnce(expression), scope);

export const holds = (condition: string | undefined, scope: Scope): boolean =>
  condition === undefined || boolOf(valueOf(condition, scope)) === true;

/** Fills in a message. Each part is shown on its own, so that an unknown or a secret spoils only itself. */
export function textFrom(template: string, scope: Scope): string {
  const expression = parseOnce(template, 'template');
  const parts = (expression.kind === 'template' ? expression.parts : [expression]).map((part) => evaluate(part, scope));
  return parts.map((part) => (part.sensitive ? HIDDEN : (textOf(part) ?? quote(part)))).join('');
}
