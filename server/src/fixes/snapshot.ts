import type { Declaration, Inventory } from '../checks/inventory';
import type { Path } from '../syntax/traversal';
import { attributeOf, type Block, type Site } from '../syntax/tree';
import { argumentsOf } from '../values/arguments';
import { evaluate } from '../values/evaluate';
import { identityOf } from '../values/identity';
import type { Scope } from '../values/scope';
import { hasFailed, isWhollyKnown, list, NAMELESS, nullValue, type Value } from '../values/value';
import type { Reach } from './change';

/** What a configuration gives to the world outside it, by address. */
export type Snapshot = Map<string, Value>;

/** The values of the wanted resources or, with no filter, of all that a changed variable or local could reach. */
export function snapshotOf(inventory: Inventory, wanted?: (declaration: Declaration) => boolean): Snapshot {
  const snapshot: Snapshot = new Map();
  const blocks = (all: Block[], scope: Scope): Value => list(all.map((block) => argumentsOf(block, scope, false)));
  for (const declaration of [...inventory.declarations.values()].flat()) {
    if (wanted && !wanted(declaration)) continue;
    const provisioning = declaration.block.blocks.filter(({ type }) => type === 'provisioner' || type === 'connection');
    for (const { address, arguments: values, instance } of inventory.subjectsOf(declaration)) {
      snapshot.set(address, values);
      if (instance && provisioning.length) snapshot.set(`${address} provisioner`, blocks(provisioning, instance.scope));
    }
  }
  const { configuration } = inventory;
  if (wanted || !configuration) return snapshot;
  const { root } = configuration;
  for (const { module, prefix, scope } of configuration.instancesOf(() => true)) {
    snapshot.set(`${prefix} providers`, blocks([...module.providers.values()], scope));
    for (const [name, call] of module.calls) {
      // What a module that is not installed does with its inputs cannot be seen.
      if (!root.callee(call)) snapshot.set(`${prefix}module.${name}`, argumentsOf(call, scope, false));
    }
    const conditions = [...module.variables.values()]
      .flatMap((variable) => variable.blocks)
      .flatMap((validation) => attributeOf(validation, 'condition') ?? []);
    snapshot.set(`${prefix} validations`, list(conditions.map(({ value }) => evaluate(value, scope))));
  }
  return snapshot;
}

export interface Difference extends Reach {
  /** A known value became one that cannot be computed, so the finding may be gone only from sight. */
  lost: boolean;
  /** Where the old value was written. */
  origin: Site | undefined;
}

export function* differences(before: Snapshot, after: Snapshot): Generator<Difference> {
  function* compare(
    address: string,
    path: Path,
    a = nullValue() as Value,
    b = nullValue() as Value,
  ): Generator<Difference> {
    if (identityOf(a) === identityOf(b)) return;
    if (a.kind === 'object' && b.kind === 'object') {
      for (const key of new Set([...a.entries.keys(), ...b.entries.keys()]))
        yield* compare(address, [...path, key], a.entries.get(key), b.entries.get(key));
    } else if (a.kind === 'list' && b.kind === 'list' && a.items.length === b.items.length) {
      for (const [index, item] of a.items.entries()) yield* compare(address, [...path, index], item, b.items[index]);
    } else {
      const nameless = b.kind === 'unknown' && b.operation === NAMELESS;
      yield { address, path, origin: a.origin, lost: hasFailed(b) || (nameless && isWhollyKnown(a)) };
    }
  }
  for (const address of new Set([...before.keys(), ...after.keys()]))
    yield* compare(address, [], before.get(address), after.get(address));
}
