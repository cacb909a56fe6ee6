import type { Module } from '../config/module';
import type { Root } from '../config/root';
import { onceFor } from '../syntax/remembering';
import { attributeOf } from '../syntax/tree';
import { argumentsOf } from '../values/arguments';
import { Configuration, type ModuleInstance, type ResourceInstance } from '../values/instances';
import { providerOf } from '../values/provider-configuration';
import { computing, type Part, type Reads, ROOT_PARTS } from '../values/reads';
import type { Budget } from '../values/scope';
import { boolOf } from '../values/value';
import { declarationsOf, type RootDeclarations } from './declarations';
import { type Declaration, type Inventory, loneSubject, type Release, type Subject } from './inventory';
import { subjectsOfCall } from './registry-calls';
import type { Catalogue, Provider } from './rule';

const synonymsIn = onceFor(
  (providers: Catalogue['providers']) =>
    new Map(Object.values(providers).flatMap(({ sameAs = {} }) => Object.entries(sameAs))),
);

/** Notes what a check looks up. The type that a check is run for is noted by whoever runs it. */
class RecordingDeclarations extends Map<string, Declaration[]> {
  constructor(
    entries: Map<string, Declaration[]>,
    private readonly types: Part,
  ) {
    super(entries);
  }

  override get(type: string): Declaration[] | undefined {
    this.types.member(type).read();
    return super.get(type);
  }

  override has(type: string): boolean {
    return this.get(type) !== undefined;
  }

  override keys(): MapIterator<string> {
    this.types.read();
    return super.keys();
  }
}

export class RootInventory implements Inventory {
  readonly configuration: Configuration;
  readonly budget: Budget;
  readonly declarations: Map<string, Declaration[]>;
  private readonly declared: RootDeclarations;
  private readonly subjects = new Map<Declaration, Subject[]>();
  private readonly moduleInstances = new Map<Module, ModuleInstance[]>();

  constructor(
    readonly root: Root,
    catalogue: Catalogue,
    private readonly reads?: Reads,
    /** The variables that stand for any value. */
    isOpen?: (variable: string) => boolean,
  ) {
    const synonyms = synonymsIn(catalogue.providers);
    this.configuration = new Configuration(root, (type) => synonyms.get(type), isOpen, { reads });
    this.budget = this.configuration.budget;
    this.declared = declarationsOf(root.original);
    const { byType } = this.declared;
    this.declarations = reads ? new RecordingDeclarations(byType, reads.top.member(ROOT_PARTS.types)) : byType;
  }

  get incomplete(): boolean {
    this.reads?.top.member(ROOT_PARTS.incomplete).read();
    return (
      this.configuration.bound.hasLeftOut ||
      this.root.modules.some(
        (module) => module.incomplete || [...module.calls.values()].some((call) => !this.root.callee(call)),
      )
    );
  }

  subjectsOf(declaration: Declaration): readonly Subject[] {
    const { type, block, module } = declaration;
    const part = this.reads && this.partOf(module, `instances of ${type}.${block.labels.at(-1) ?? ''}`);
    part?.read();
    let subjects = this.subjects.get(declaration);
    if (!subjects) this.subjects.set(declaration, (subjects = computing(part, () => this.instantiate(declaration))));
    return subjects;
  }

  instancesOf(module: Module): ModuleInstance[] {
    const part = this.partOf(module, 'its instances');
    part?.read();
    let instances = this.moduleInstances.get(module);
    if (!instances) {
      instances = computing(part, () => this.configuration.instancesOf((wanted) => wanted === module));
      this.moduleInstances.set(module, instances);
    }
    return instances;
  }

  releaseOf(declaration: Declaration, provider: Provider): Release | undefined {
    return this.declared.releaseOf(declaration, provider);
  }

  providerNames(): string[] {
    this.reads?.top.member(ROOT_PARTS.providerNames).read();
    return this.declared.providerNames();
  }

  private partOf(module: Module | undefined, name: string): Part | undefined {
    return module && this.reads?.top.member(module.folder).member(name);
  }

  private instantiate(declaration: Declaration): Subject[] {
    const { type, block, module } = declaration;
    if (module && block.type === 'module')
      return this.instancesOf(module).flatMap((caller) => subjectsOfCall(declaration, caller));
    if (module && block.type === 'provider')
      return this.instancesOf(module).map(({ prefix, scope }) =>
        loneSubject(type, prefix + type, block, argumentsOf(block, scope, true)),
      );
    if (type === 'output') {
      const values = argumentsOf(block, this.configuration.top.scope, true);
      // The outputs of a shared module are in no plan until somebody calls it.
      const shared = /\/modules\//.test(`${this.root.module.folder}/`) && !this.root.module.providers.size;
      if (shared || !attributeOf(block, 'value') || boolOf(values.entries.get('ephemeral'))) return [];
      return [loneSubject(type, `output.${block.labels.join('.')}`, block, values)];
    }
    const resource = module?.resources.get(type)?.get(block.labels[1] ?? '');
    if (!module || !resource) return [];
    const subjects: Subject[] = [];
    for (const instance of this.instancesOf(module))
      for (const each of instance.resources(resource).instances) subjects.push(subjectOf(each));
    return subjects;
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
