import { childPath, type FolderEntry, pathFrom } from '../config/files';
import { ignoresPartOf } from '../config/lifecycle';
import type { Module, Resource } from '../config/module';
import type { Root } from '../config/root';
import { type Attribute, attributeOf, type Block, sourceOf } from '../syntax/tree';
import { refusesOwnValue } from './allowed-inputs';
import { argumentsOf } from './arguments';
import { Census } from './census';
import { convert } from './conversion';
import { isAbsentFolder, listDataFolder, readDataFile } from './data-files';
import { evaluate } from './evaluate';
import { FUNCTIONS } from './functions';
import { givenValue, isGivenImpure } from './given';
import { identityOf } from './identity';
import { impureTextPattern } from './impure-text';
import { impureCallIn } from './impurity';
import { InstanceBound } from './instance-bound';
import { documentIn } from './policy-document';
import { type Part, type Reads, ROOT_PARTS } from './reads';
import { collectInstances, type Expansion, indexOfRepetition, type Repetition, scopeOfRepetition } from './repetition';
import { Budget, type Context, type Scope, scopeOf } from './scope';
import { SharedValues, type Use } from './shared-values';
import {
  boolOf,
  copyOf,
  list,
  markSensitive,
  nameless,
  namespace,
  type ObjectValue,
  type Referent,
  string,
  unknown,
  type UnknownValue,
  type Value,
} from './value';

/** For a resource type, the attributes that always equal another one, such as a bucket's `id` and `bucket`. */
export type Synonyms = (type: string) => Readonly<Record<string, string>> | undefined;

interface Recording {
  reads?: Reads;
  /** It only counts instances for another, which will itself say what limits it meets. */
  isCensus?: boolean;
}

/** One root under evaluation. Nothing is computed until it is asked for, and then only once. */
export class Configuration {
  readonly budget: Budget;
  readonly top: ModuleInstance;
  readonly bound: InstanceBound;
  readonly reads: Reads | undefined;
  /** What `file()` and its like gave, by path. */
  readonly dataFiles = new Map<string, string | undefined>();
  hasMetBound = false;
  private readonly shared = new Map<Module, SharedValues>();
  private readonly paths = new Map<string, string>();
  private impurePattern: RegExp | null | undefined;

  constructor(
    readonly root: Root,
    readonly synonyms: Synonyms,
    /** The root's variables that stand for any value, `null` too, whatever the files assign. */
    readonly isOpen: (variable: string) => boolean = () => false,
    { reads, isCensus }: Recording = {},
  ) {
    this.reads = reads;
    this.budget = new Budget((message, site) => {
      this.hasMetBound = true;
      reads?.spoil();
      if (!isCensus) root.noteLimit(message, site);
    });
    this.bound = new InstanceBound(() => !isCensus && this.hasTooManyInstances());
    this.top = new ModuleInstance(this, root.module, undefined);
  }

  /** The module instances, leaving unexpanded every call that leads to no wanted module. */
  instancesOf(wanted: (module: Module) => boolean): ModuleInstance[] {
    const { root } = this;
    const leading = root.leadingTo(root.modules.filter(wanted));
    const found = leading.size ? [this.top] : [];
    for (const instance of found) {
      instance.module.calls.forEach((call, name) => {
        const callee = root.callee(call);
        if (callee && leading.has(callee)) found.push(...instance.children(name).instances);
      });
    }
    return found.filter(({ module }) => wanted(module));
  }

  sharedBy(module: Module): SharedValues {
    let shared = this.shared.get(module);
    if (!shared) this.shared.set(module, (shared = new SharedValues()));
    return shared;
  }

  /** Matches all text that a result of `timestamp()` or its like can reach; null if nothing calls one. */
  get impureText(): RegExp | null {
    if (this.impurePattern === undefined)
      this.impurePattern = isGivenImpure(this.root.module) ? /^/ : impureTextPattern(this.root.modules);
    return this.impurePattern;
  }

  mayBeImpure(block: Block): boolean {
    if (this.reads?.current) this.reads.top.member(ROOT_PARTS.impureText).read();
    return !!this.impureText?.test(sourceOf(block));
  }

  readFile(written: string): string | undefined {
    const named = this.pathOf(written);
    const path = this.root.module.wrapper?.copiedTo(named) ?? named;
    this.reads?.top.member(ROOT_PARTS.files).member(path).read();
    if (!this.dataFiles.has(path)) this.dataFiles.set(path, readDataFile(this.root, path));
    return this.dataFiles.get(path);
  }

  listFolder(written: string): FolderEntry[] | undefined {
    const folder = this.pathOf(written);
    const path = childPath(folder, '');
    this.reads?.top.member(ROOT_PARTS.files).member(path).read();
    if (this.reads && !this.dataFiles.has(path)) this.dataFiles.set(path, readDataFile(this.root, path));
    return listDataFolder(this.root, folder);
  }

  /** An optional folder is an input like a variable, and is open whenever they all are. */
  lacksFolder(written: string): boolean {
    return !this.listFolder(written) && !this.isOpen('fileset()') && isAbsentFolder(this.root, this.pathOf(written));
  }

  private pathOf(written: string): string {
    let path = this.paths.get(written);
    if (path === undefined) this.paths.set(written, (path = pathFrom(this.root.module.folder, written)));
    return path;
  }

  /** Counts in a configuration of its own, since this one may be in the middle of a value. */
  hasTooManyInstances(): boolean {
    const { root, synonyms, isOpen, reads } = this;
    const isOver = (): boolean => {
      const counted = new Configuration(root, synonyms, isOpen, { reads, isCensus: true });
      const { isOverLimit } = new Census(counted.top);
      for (const [path, text] of counted.dataFiles) this.dataFiles.set(path, text);
      return isOverLimit;
    };
    return reads ? reads.top.member('census').finds(isOver) : isOver();
  }
}

interface Call {
  parent: ModuleInstance;
  block: Block;
  scope: Scope;
  /** `module.name[key]`. */
  step: string;
  repetition: Repetition;
}

interface Instances<Instance> {
  instances: Instance[];
  value: Value;
}

/** Stands for what is being computed, so that a cycle of references is seen. */
const PENDING = Symbol();

/** Where an instance's key is unknown, its address alone does not tell it from its siblings. */
const keyIdentity = ({ key }: Repetition): string => (key.kind === 'unknown' ? identityOf(key) : '');
const withGuard = (guards: readonly string[], { guard }: Repetition): readonly string[] =>
  guard === undefined ? guards : [...guards, guard];

export class ModuleInstance implements Context {
  readonly lenient = false;
  readonly functions = FUNCTIONS;
  readonly budget: Budget;
  readonly scope: Scope = scopeOf(this);
  /** Empty for the root, else `module.name[key].` */
  readonly prefix: string;
  readonly identity: string;
  readonly guards: readonly string[];
  readonly reads: Reads | undefined;
  /** The module's declarations, where reads are recorded. */
  private readonly parts: Part | undefined;
  private readonly shared: SharedValues;
  /** What the local that is being computed has read, until it reads something that only this instance has. */
  private uses: Use[] | undefined;
  hasReadInputs = false;
  private readonly namespaces = new Map<string, Value>();
  private readonly variables = new Map<string, Value | typeof PENDING>();
  private readonly locals = new Map<string, Value | typeof PENDING>();
  private readonly outputs = new Map<string, Value | typeof PENDING>();
  private readonly resourcesByBlock = new Map<Resource, Instances<ResourceInstance> | typeof PENDING>();
  private readonly childrenByName = new Map<string, Instances<ModuleInstance> | typeof PENDING>();

  constructor(
    readonly configuration: Configuration,
    readonly module: Module,
    readonly call: Call | undefined,
  ) {
    this.budget = configuration.budget;
    this.reads = configuration.reads;
    this.shared = configuration.sharedBy(module);
    this.parts = this.reads?.top.member(module.folder);
    this.prefix = call ? `${call.parent.prefix}${call.step}.` : '';
    this.identity = call ? `${call.parent.identity}${call.step}${keyIdentity(call.repetition)}.` : '';
    this.guards = call ? withGuard(call.parent.guards, call.repetition) : [];
  }

  /** The calls that lead here, the innermost first. */
  get calls(): Call[] {
    const calls: Call[] = [];
    for (let call = this.call; call; call = call.parent.call) calls.push(call);
    return calls;
  }

  resolve(name: string): Value {
    let value = this.namespaces.get(name);
    if (!value) this.namespaces.set(name, (value = this.namespaceOf(name)));
    return value;
  }

  expand(block: Block, scope: Scope): Expansion {
    return this.configuration.bound.expand(block, scope);
  }

  readFile(path: string): string | undefined {
    return this.configuration.readFile(path);
  }

  listFolder(path: string): FolderEntry[] | undefined {
    return this.configuration.listFolder(path);
  }

  lacksFolder(path: string): boolean {
    return this.configuration.lacksFolder(path);
  }

  output(name: string): Value | undefined {
    const block = this.module.outputs.get(name);
    const written = attributeOf(block, 'value');
    const part = this.parts?.member(`output.${name}`);
    part?.read();
    if (!block || !written) return undefined;
    return (
      this.once(this.outputs, name, part, () => this.withSensitivity(block, evaluate(written.value, this.scope))) ??
      nameless()
    );
  }

  resources(resource: Resource): Instances<ResourceInstance> {
    const part = this.parts?.member(`${resource.type}.${resource.name}`);
    const found = this.once(this.resourcesByBlock, resource, part, () => this.expandResource(resource));
    return found ?? { instances: [], value: nameless() };
  }

  children(name: string): Instances<ModuleInstance> {
    const found = this.once(this.childrenByName, name, this.parts?.member(`module.${name}`), () =>
      this.expandCall(name),
    );
    return found ?? this.unfollowed(name);
  }

  /** A declaration of the module, or the lack of one, where reads are recorded. */
  partOf(name: string): Part | undefined {
    return this.parts?.member(name);
  }

  /** New instances of a call, which this one does not keep. */
  instantiate(block: Block, callee: Module, expansion: Expansion): ModuleInstance[] {
    return expansion.repetitions.map((repetition) => {
      const step = `module.${block.labels[0] ?? ''}${indexOfRepetition(expansion, repetition)}`;
      const scope = scopeOfRepetition(this.scope, expansion, repetition);
      return new ModuleInstance(this.configuration, callee, { parent: this, block, scope, step, repetition });
    });
  }

  /** Undefined inside a cycle of references. */
  private once<Key, Result>(
    known: Map<Key, Result | typeof PENDING>,
    key: Key,
    part: Part | undefined,
    compute: () => Result,
  ): Result | undefined {
    part?.read();
    let result = known.get(key);
    if (result === PENDING) {
      this.reads?.spoil();
      return undefined;
    }
    if (result === undefined) {
      known.set(key, PENDING);
      known.set(key, (result = part ? part.compute(compute) : compute()));
    }
    return result;
  }

  private lookUp(space: Use['namespace'], name: string): Value {
    const part = this.parts?.member(`${space}.${name}`);
    const known = part ? undefined : (space === 'var' ? this.variables : this.locals).get(name);
    if (known && known !== PENDING) return known;
    if (space === 'local') return this.once(this.locals, name, part, () => this.local(name)) ?? nameless();
    this.hasReadInputs = true;
    return this.once(this.variables, name, part, () => this.variable(name)) ?? nameless();
  }

  private use(space: Use['namespace'], name: string): Value {
    const value = this.lookUp(space, name);
    const { uses } = this;
    if (!uses) return value;
    for (const use of uses) if (use.name === name && use.namespace === space) return value;
    uses.push({ namespace: space, name, value });
    return value;
  }

  private namespaceOf(name: string): Value {
    if (name === 'var' || name === 'local') return namespace((key) => this.use(name, key));
    if (name === 'module') {
      return namespace((key) => {
        this.uses = undefined;
        return this.children(key).value;
      });
    }
    if (name === 'data') return namespace((type) => this.resourcesOfType(`data.${type}`));
    if (name === 'path') return namespace((key) => this.path(key));
    if (name === 'terraform') return namespace((key) => this.settingOfRun(key));
    return givenValue(this.module, name) ?? this.resourcesOfType(name);
  }

  private expandResource(resource: Resource): Instances<ResourceInstance> {
    if (resource.block.damaged) return { instances: [], value: nameless() };
    const expansion = this.expand(resource.block, this.scope);
    const instances = expansion.repetitions.map((each) => new ResourceInstance(this, resource, expansion, each));
    const references = instances.map(({ reference }) => reference);
    const address = `${this.identity}${resource.type}.${resource.name}`;
    return { instances, value: collectInstances(expansion, references, address) };
  }

  private expandCall(name: string): Instances<ModuleInstance> {
    const block = this.module.calls.get(name);
    const callee = block && this.configuration.root.callee(block);
    if (!block || !callee || block.damaged) return this.unfollowed(name);
    const expansion = this.expand(block, this.scope);
    const instances = this.instantiate(block, callee, expansion);
    const outputs = instances.map((child) =>
      unknown(child.identity, [], { notNull: true, lookup: (key) => child.output(key) }),
    );
    return { instances, value: collectInstances(expansion, outputs, `${this.identity}module.${name}`) };
  }

  private unfollowed(name: string): Instances<ModuleInstance> {
    return { instances: [], value: unknown(`${this.identity}module.${name}`, [], { notNull: true }) };
  }

  private assignment(name: string): Attribute | 'unreadable' | undefined {
    const { call } = this;
    const giver = call
      ? call.parent.parts?.member(`module.${call.block.labels[0] ?? ''}`)
      : this.reads?.top.member(ROOT_PARTS.assignments);
    giver?.member(name).read();
    return call ? attributeOf(call.block, name) : this.configuration.root.assignment(name);
  }

  private local(name: string): Value {
    const written = this.module.locals.get(name);
    if (!written) return nameless();
    const outer = this.uses;
    this.uses = undefined;
    let value = this.shared.local(name, (use) => this.lookUp(use.namespace, use.name) === use.value);
    if (!value) {
      const uses: Use[] = [];
      this.uses = uses;
      value = unlessFailed(evaluate(written.value, this.scope));
      if (this.uses === uses) value = this.shared.addLocal(name, uses, value);
    }
    this.uses = outer;
    return value;
  }

  private variable(name: string): Value {
    const block = this.module.variables.get(name);
    if (!this.call && this.configuration.isOpen(name))
      return unknown(`var.${name}`, [], { notNull: boolOf(this.setting(block, 'nullable')) === false });
    const assigned = this.assignment(name);
    if (assigned === 'unreadable' || block?.damaged) return nameless();
    let given = assigned && unlessFailed(evaluate(assigned.value, this.call?.scope ?? this.scope));
    if (given?.kind === 'null' && boolOf(this.setting(block, 'nullable')) === false) given = undefined;
    const unset = (): Value => unknown(`${this.identity}var.${name}`, [], { notNull: true });
    if (!block) return given ?? unset();
    if (!given && !attributeOf(block, 'default')) return this.withSensitivity(block, unset());
    return this.shared.variable(name, given, () => {
      const value = given ?? this.setting(block, 'default') ?? unset();
      const type = attributeOf(block, 'type');
      const converted = type ? convert(value, type.value, (fallback) => evaluate(fallback, this.scope)) : value;
      const isUsable = given ?? this.call ?? !refusesOwnValue(block, converted, this.budget);
      return this.withSensitivity(block, isUsable ? converted : unset());
    });
  }

  private setting(block: Block | undefined, name: string): Value | undefined {
    const written = attributeOf(block, name);
    return written && evaluate(written.value, this.scope);
  }

  private withSensitivity(block: Block, value: Value): Value {
    for (const { name, value: flag } of block.attributes)
      if ((name === 'sensitive' || name === 'ephemeral') && boolOf(evaluate(flag, this.scope)) !== false)
        return markSensitive(value);
    return value;
  }

  /** The workspace is an input like a variable, and is open whenever they are. */
  private settingOfRun(name: string): Value {
    const { root, isOpen } = this.configuration;
    const known = name === 'workspace' && !isOpen('terraform.workspace') && root.surroundings.workspaceName;
    return known ? string(known) : unknown(`terraform.${name}`, [], { notNull: true });
  }

  private path(name: string): Value {
    const { folder } = name === 'module' ? this.module : this.configuration.root.module;
    return unknown(name === 'cwd' ? 'path.cwd' : `path ${folder}`, [], { folder, notNull: true });
  }

  private resourcesOfType(type: string): Value {
    return namespace((name) => {
      this.uses = undefined;
      const resource = this.module.resources.get(type)?.get(name);
      if (resource) return this.resources(resource).value;
      this.partOf(`${type}.${name}`)?.read();
      // Its block is in a file that is not written yet, or is half typed. Two uses are still the same thing.
      return /^(?:data\.)?[a-z\d]+_/.test(type)
        ? unknown(`${this.identity}${type}.${name}`, [], { notNull: true })
        : undefined;
    });
  }
}

/** An error in a named value stops Terraform there; a `try` around its use does not catch it. */
const unlessFailed = (value: Value): Value => (value.kind === 'unknown' && value.failed ? nameless() : value);

export class ResourceInstance implements Referent {
  readonly type: string;
  /** The address inside its module. */
  readonly localAddress: string;
  readonly address: string;
  readonly guards: readonly string[];
  readonly scope: Scope;
  readonly arguments: ObjectValue;
  /** What a reference to this instance gives: its configured arguments are known, and all else is not. */
  readonly reference: UnknownValue;

  constructor(
    readonly module: ModuleInstance,
    readonly resource: Resource,
    expansion: Expansion,
    repetition: Repetition,
  ) {
    this.type = resource.type;
    this.localAddress = `${resource.type}.${resource.name}${indexOfRepetition(expansion, repetition)}`;
    this.address = module.prefix + this.localAddress;
    this.guards = withGuard(module.guards, repetition);
    this.scope = scopeOfRepetition(module.scope, expansion, repetition);
    this.arguments = argumentsOf(resource.block, this.scope, true);
    this.reference = unknown(module.identity + this.localAddress + keyIdentity(repetition));
    this.reference.notNull = true;
    this.reference.reference = { resource: this, attribute: undefined };
    this.reference.lookup = (name) => this.attribute(name);
  }

  private attribute(written: string): Value {
    const synonyms = this.module.configuration.synonyms(this.type);
    const name = (synonyms && Object.hasOwn(synonyms, written) && synonyms[written]) || written;
    const opaque = unknown('index', [this.reference, string(name)], {
      notNull: true,
      reference: { resource: this, attribute: written },
      encodes: documentIn(this, written),
    });
    return (
      (!ignoresPartOf(this.resource.block, name) && asReadBack(this.arguments.entries.get(name), opaque)) || opaque
    );
  }
}

/** A configured value as others see it: the provider adds attributes to blocks, and an impure value is in state by then. */
function asReadBack(value: Value | undefined, opaque: UnknownValue): Value | undefined {
  if (!value || value.kind === 'null' || (value.kind === 'unknown' && (value.possible ?? value.failed)))
    return undefined;
  const inside = (key: string): UnknownValue =>
    unknown('index', [opaque, string(key)], { notNull: true, reference: opaque.reference });
  if (value.kind === 'object' && (value.block ?? value.origin?.file.dialect === 'json')) {
    const lookup = (key: string): Value | undefined =>
      key === '0' ? asReadBack(value, opaque) : asReadBack(value.entries.get(key), inside(key));
    return Object.assign(copyOf(opaque), { lookup });
  }
  if (value.kind === 'list' && value.items.some((item) => item.kind === 'object' && item.block)) {
    return list(value.items.map((item, index) => asReadBack(item, inside(String(index))) ?? nameless()));
  }
  return impureCallIn(value) ? undefined : value;
}
