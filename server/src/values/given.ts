import type { Module } from '../config/module';
import type { Expression, Site } from '../syntax/tree';
import { impureCallIn } from './impurity';
import type { Value } from './value';

const givenToModules = new WeakMap<Module, ReadonlyMap<string, Value>>();

/** Values that were computed outside a module, as Terragrunt's inputs are. They enter it with their origin and identity. */
export class GivenValues {
  private readonly values = new Map<string, Value>();

  /** A reference to the value. The space in its name keeps it apart from all that a user can write. */
  referenceTo(value: Value, { file, start, end }: Site): Expression {
    const name = `given ${this.values.size}`;
    this.values.set(name, value);
    return { kind: 'name', name, file, start, end };
  }

  giveTo(module: Module): void {
    givenToModules.set(module, this.values);
  }
}

export const givenValue = (module: Module, name: string): Value | undefined => givenToModules.get(module)?.get(name);

export const isGivenImpure = (module: Module): boolean =>
  [...(givenToModules.get(module)?.values() ?? [])].some((value) => impureCallIn(value));
