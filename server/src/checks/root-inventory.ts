import type { Module } from '../config/module';
import { declaredSource, typeOfSource } from '../config/providers';
import type { Root } from '../config/root';
import { attributeOf } from '../syntax/tree';
import { groupBy } from '../syntax/grouping';
import { argumentsOf } from '../values/arguments';
import { Configuration, type ModuleInstance, type ResourceInstance } from '../values/instances';
import { localProviderName, providerOf } from '../values/provider-configuration';
import type { Budget } from '../values/scope';
import { boolOf } from '../values/value';
import { type Declaration, type Inventory, loneSubject, type Release, type Subject } from './inventory';
import type { Catalogue, Provider } from './rule';

const synonymTables = new WeakMap<Catalogue['providers'], Map<string, Record<string, string>>>();

function synonymsIn({ providers }: Catalogue): Map<string, Record<string, string>> {
  const table =
    synonymTables.get(providers) ??
    new Map(Object.values(providers).flatMap(({ sameAs = {} }) => Object.entries(sameAs)));
  synonymTables.set(providers, table);
  return table;
}

export class RootInventory implements Inventory {
  readonly configuration: Configuration;
  readonly budget: Budget;
  readonly declarations: Map<string, Declaration[]>;
  private readonly subjects = new Map<Declaration, Subject[]>();
  private readonly moduleInstances = new Map<Module, ModuleInstance[]>();

  constructor(
    readonly root: Root,
    catalogue: Catalogue,
  ) {
    const synonyms = synonymsIn(catalogue);
    this.configuration = new Configuration(root, (type) => synonyms.get(type));
    this.budget = this.configuration.budget;
    const all: Declaration[] = [];
    for (const module of root.modules) {
      for (const ofType of module.resources.values())
        for (const { type, block } of ofType.values()) all.push({ type, block, module });
    }
    for (const block of root.module.outputs.values()) all.push({ type: 'output', block, module: root.module });
    this.declarations = groupBy(
      all.filter(({ block }) => !block.damaged),
      ({ type }) => type,
    );
  }

  get incomplete(): boolean {
    return (
      this.configuration.bound.hasLeftOut ||
      this.root.modules.some(
        (module) => module.incomplete || [...module.calls.values()].some((call) => !this.root.callee(call)),
      )
    );
  }

  subjectsOf(declaration: Declaration): readonly Subject[] {
    let subjects = this.subjects.get(declaration);
    if (!subjects) this.subjects.set(declaration, (subjects = this.instantiate(declaration)));
    return subjects;
  }

  instancesOf(module: Module): ModuleInstance[] {
    let instances = this.moduleInstances.get(module);
    if (!instances)
      this.moduleInstances.set(module, (instances = this.configuration.instancesOf((wanted) => wanted === module)));
    return instances;
  }

  releaseOf({ block, module }: Declaration, { sources }: Provider): Release | undefined {
    if (!sources.length) return { source: '', version: undefined };
    const localName = localProviderName(block);
    const declaring = [module, ...this.root.modules].flatMap((each) => (each && declaredSource(each, localName)) ?? []);
    const source = declaring[0] ?? sources.find((candidate) => typeOfSource(candidate) === localName);
    return source !== undefined && sources.includes(source)
      ? { source, version: this.root.version(source) }
      : undefined;
  }

  providerNames(): string[] {
    const names = this.root.modules.flatMap((module) => [
      ...[...module.requirements.keys()].map((name) => typeOfSource(declaredSource(module, name) ?? name)),
      ...[...module.providers.values()].map(({ labels: [name = ''] }) => name),
    ]);
    const used = [...this.declarations.values()].flatMap(([first]) =>
      first && first.type !== 'output' ? localProviderName(first.block) : [],
    );
    return [...new Set([...names, ...used])];
  }

  private instantiate({ type, block, module }: Declaration): Subject[] {
    if (type === 'output') {
      const values = argumentsOf(block, this.configuration.top.scope, true);
      // The outputs of a shared module are in no plan until somebody calls it.
      const shared = /\/modules\//.test(`${this.root.module.folder}/`) && !this.root.module.providers.size;
      if (shared || !attributeOf(block, 'value') || boolOf(values.entries.get('ephemeral'))) return [];
      return [loneSubject(type, `output.${block.labels.join('.')}`, block, values)];
    }
    const resource = module?.resources.get(type)?.get(block.labels[1] ?? '');
    if (!module || !resource) return [];
    return this.instancesOf(module).flatMap((instance) => instance.resources(resource).instances.map(subjectOf));
  }
}

function subjectOf(instance: ResourceInstance): Subject {
  const { type, address, reference, guards } = instance;
  return {
    type,
    address,
    block: instance.resource.block,
    arguments: instance.arguments,
    reference,
    guards,
    instance,
    provider: () => providerOf(instance),
  };
}
