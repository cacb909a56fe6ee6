import { functionOf, impureCallIn } from '../values/impurity';
import { bind } from '../values/scope';
import { string } from '../values/value';
import type { Check } from './check';
import { fieldsAt, itemsAt, type Place } from './places';

function deepest(place: Place): Place[] {
  if (!impureCallIn(place.value)) return [];
  const inner = (itemsAt(place) ?? fieldsAt(place)).flatMap(deepest);
  return inner.length ? inner : [place];
}

/** A function that gives a new result in every plan. */
export const impure: Check = {
  presence: 'any',
  concerns: ({ block }, { configuration }) => !!configuration?.mayBeImpure(block),
  // Write-only arguments are in no plan.
  narrow: (place) => deepest(place).filter(({ path }) => !path.some((step) => String(step).endsWith('_wo'))),
  examine({ value }, _, scope) {
    const call = impureCallIn(value);
    return call && bind(scope, 'call', string(functionOf(call)));
  },
};
