import { holderOf } from '../checks/fact-scope';
import type { Subject } from '../checks/inventory';
import { blockOfValue, insideJson, itemsAt, type Place, placeAt, topOf } from '../checks/places';
import type { Module } from '../config/module';
import { Root } from '../config/root';
import { groupBy } from '../syntax/grouping';
import type { Expression } from '../syntax/tree';
import { Configuration, type ResourceInstance } from '../values/instances';
import { providerOf } from '../values/provider-configuration';
import { childrenOf, NAMELESS, nameless, type Value } from '../values/value';

/** The module in which an edit must hold whatever its variables are. `fixed` is the one whose own value is edited. */
export interface Inputs {
  module: Module;
  fixed?: string;
  /** The edit is in what a Terragrunt unit passes in, so that it can count on what the unit generates. */
  isInUnit?: boolean;
}

/** All the places that one piece of source stands for, by the origin of their value. Unknown ones are under `undefined`. */
export type OpenPlaces = Map<Expression | undefined, Place[]>;

/** A root's modules, evaluated again with their variables unknown. What is known there holds for every input. */
export class OpenInputs {
  private readonly configurations = new Map<string, Configuration>();
  private readonly places = new Map<string, OpenPlaces>();

  constructor(private readonly today: Configuration) {}

  get isCutShort(): boolean {
    return [...this.configurations.values()].some(({ root }) => root.limits.size > 0);
  }

  /** The place in every instance of its resource, and in every repetition of its blocks. */
  placesLike(place: Place, instance: ResourceInstance, inputs: Inputs): OpenPlaces {
    const { calls } = instance.module;
    const depth = calls.findIndex(({ parent }) => parent.module === inputs.module);
    const names = calls.slice(0, depth + 1).map(({ block }) => block.labels[0] ?? '');
    const { block, path } = holderOf(place);
    const { resource } = instance;
    const inside = place.path.slice(blockOfValue(holderOf(place).value) ? path.length : 0);
    const key = JSON.stringify([
      inputs.module.folder,
      inputs.fixed,
      inputs.isInUnit,
      names,
      block.file.path,
      block.start,
      place.block.start,
      inside,
    ]);
    let found = this.places.get(key);
    if (!found) {
      let modules = [this.configurationOf(inputs).top];
      for (const name of names.toReversed()) modules = modules.flatMap((module) => module.children(name).instances);
      const subjects = modules
        .flatMap((module) => module.resources(resource).instances)
        .map((each) => this.subjectOf(each));
      const places = subjects.flatMap((subject) => samePlaces(place, subject));
      found = groupBy(places, ({ value }) => (value.kind === 'unknown' ? undefined : value.origin));
      this.places.set(key, found);
    }
    return found;
  }

  subjectOf(instance: ResourceInstance): Subject {
    const { type, address, reference, guards, resource, module } = instance;
    const isCalled = module.configuration.root !== this.today.root;
    const provider: Subject['provider'] = () => {
      const found = providerOf(instance);
      // Another caller hands down another provider configuration.
      return isCalled && found.arguments.kind === 'null' ? { ...found, arguments: nameless() } : found;
    };
    return {
      type,
      address,
      reference,
      guards,
      instance,
      provider,
      block: resource.block,
      arguments: instance.arguments,
    };
  }

  private configurationOf({ module, fixed, isInUnit }: Inputs): Configuration {
    const key = `${module.folder} ${fixed} ${isInUnit}`;
    let configuration = this.configurations.get(key);
    if (!configuration) {
      const { root, synonyms } = this.today;
      // Another unit may generate other files into the same source.
      const isSource = module.wrapper && module.wrapper.folder !== module.folder && !isInUnit;
      const bare = (isSource && root.workspace.module(module.folder)) || module;
      const alone = bare === root.module ? root : new Root(root.workspace, bare, [], new Map());
      configuration = new Configuration(alone, synonyms, (name) => name !== fixed);
      this.configurations.set(key, configuration);
    }
    return configuration;
  }
}

function samePlaces(place: Place, subject: Subject): Place[] {
  const step = place.path.at(-1);
  if (!place.parent || step === undefined) return [topOf(subject)];
  const block = blockOfValue(place.value);
  const places = samePlaces(place.parent, subject).flatMap((parent) => {
    if (typeof step === 'string') return placeAt(parent, step);
    if (block) return itemsAt(parent)?.filter((item) => item.block === block) ?? [];
    if (parent.value.kind === 'unknown') return { ...place, subject, parent, value: nameless() };
    return itemsAt(parent)?.[step] ?? [];
  });
  const { opaqueFrom } = place;
  if (opaqueFrom?.length !== place.path.length) return places;
  return places.map((each) => insideJson(each) ?? { ...each, opaqueFrom, value: nameless() });
}

/** The open variables that a value is made from. `NAMELESS` stands for one that can no longer be told. */
export function inputsIn(value: Value, seen = new Set<Value>()): string[] {
  if (seen.has(value)) return [];
  seen.add(value);
  if (value.kind !== 'unknown') return childrenOf(value).flatMap((child) => inputsIn(child, seen));
  if ([NAMELESS, 'terraform.workspace'].includes(value.operation) || value.operation.startsWith('var.'))
    return [value.operation];
  return value.operands.flatMap((operand) => inputsIn(operand, seen));
}
