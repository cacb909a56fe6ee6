import { relative } from 'pathe';
import { pathFrom } from '../config/files';
import { ignoresPartOf } from '../config/lifecycle';
import type { Module, Resource } from '../config/module';
import type { Root } from '../config/root';
import { LIMITS } from '../syntax/limits';
import { attributeOf, type Block, sourceOf } from '../syntax/tree';
import { argumentsOf } from './arguments';
import { Census } from './census';
import { convert } from './conversion';
import { evaluate } from './evaluate';
import { FUNCTIONS } from './functions';
import { identityOf } from './identity';
import { impureTextPattern } from './impure-text';
import { impureCallIn } from './impurity';
import { InstanceBound } from './instance-bound';
import { collectInstances, type Expansion, indexOfRepetition, type Repetition, scopeOfRepetition } from './repetition';
import { Budget, type Context, type Scope, scopeOf } from './scope';
import {
  boolOf,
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

const DATA_FILE = /\.(?:json|ya?ml|hcl|txt|tpl|tmpl|tftpl|j2)$/;

/** For a resource type, the attributes that always equal another one, such as a bucket's `id` and `bucket`. */
export type Synonyms = (type: string) => Readonly<Record<string, string>> | undefined;

/** One root under evaluation. Nothing is computed until it is asked for, and then only once. */
export class Configuration {
  readonly budget: Budget;
  readonly top: ModuleInstance;
  readonly bound = new InstanceBound(() => !this.isCensus && this.hasTooManyInstances());
  private impureText: RegExp | null | undefined;

  constructor(
    readonly root: Root,
    readonly synonyms: Synonyms,
    /** The root's variables that stand for any value, `null` too, whatever the files assign. */
    readonly isOpen: (variable: string) => boolean = () => false,
    /** It only counts instances for another, which will itself say what limits it meets. */
    private readonly isCensus = false,
  ) {
    this.budget = new Budget((message, site) => {
      if (!isCensus) root.noteLimit(message, site);
    });
    this.top = new ModuleInstance(this, root.module, undefined);
  }

  /** The module instances, leaving unexpanded every call that leads to no wanted module. */
  instancesOf(wanted: (module: Module) => boolean): ModuleInstance[] {
    const leading = new Set(this.root.modules.filter(wanted));
    const leadsOn = (call: Block): boolean => {
      const callee = this.root.callee(call);
      return !!callee && leading.has(callee);
    };
    for (let size = 0; size < leading.size;) {
      size = leading.size;
      for (const module of this.root.modules)
        if (!leading.has(module) && [...module.calls.values()].some(leadsOn)) leading.add(module);
    }
    const found = leading.size ? [this.top] : [];
    for (const instance of found) {
      for (const [name, call] of instance.module.calls)
        if (leadsOn(call)) found.push(...instance.children(name).instances);
    }
    return found.filter(({ module }) => wanted(module));
  }

  /** False if no result of `timestamp()` or its like can reach the block, going by its text alone. */
  mayBeImpure(block: Block): boolean {
    if (this.impureText === undefined) this.impureText = impureTextPattern(this.root.modules);
    return !!this.impureText?.test(sourceOf(block));
  }

  /** Counts in a configuration of its own, since this one is in the middle of a value. */
  private hasTooManyInstances(): boolean {
    return new Census(new Configuration(this.root, this.synonyms, this.isOpen, true).top).isOverLimit;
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
  private readonly values = new Map<string, Value>();
  private readonly resourcesByBlock = new Map<Resource, Instances<ResourceInstance>>();
  private readonly childrenByName = new Map<string, Instances<ModuleInstance>>();

  constructor(
    readonly configuration: Configuration,
    readonly module: Module,
    readonly call: Call | undefined,
  ) {
    this.budget = configuration.budget;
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
    return this.once(name, () => {
      if (name === 'var') return namespace((key) => this.once(`var.${key}`, () => this.variable(key)));
      if (name === 'local') return namespace((key) => this.once(`local.${key}`, () => this.local(key)));
      if (name === 'module') return namespace((key) => this.children(key).value);
      if (name === 'data') return namespace((type) => this.resourcesOfType(`data.${type}`));
      if (name === 'path') return namespace((key) => this.path(key));
      if (name === 'terraform') return namespace((key) => unknown(`terraform.${key}`, [], { notNull: true }));
      return this.resourcesOfType(name);
    });
  }

  expand(block: Block, scope: Scope): Expansion {
    return this.configuration.bound.expand(block, scope);
  }

  readFile(path: string): string | undefined {
    const { workspace, module } = this.configuration.root;
    const absolute = pathFrom(module.folder, path);
    // A message may quote what is read here, so a configuration under review must not reach a key file with it.
    const hidden = /(?:^|\/)\.(?!\.\/|terraform\/)/.test(relative(module.folder, absolute));
    const text = !hidden && DATA_FILE.test(absolute) ? workspace.text(absolute) : undefined;
    return text !== undefined && text.length <= LIMITS.fileCharacters ? text : undefined;
  }

  output(name: string): Value | undefined {
    const block = this.module.outputs.get(name);
    const written = attributeOf(block, 'value');
    return (
      block &&
      written &&
      this.once(`output.${name}`, () => this.withSensitivity(block, evaluate(written.value, this.scope)))
    );
  }

  resources(resource: Resource): Instances<ResourceInstance> {
    let found = this.resourcesByBlock.get(resource);
    if (!found) {
      this.resourcesByBlock.set(resource, (found = { instances: [], value: nameless() }));
      if (resource.block.damaged) return found;
      const expansion = this.expand(resource.block, this.scope);
      found.instances = expansion.repetitions.map(
        (repetition) => new ResourceInstance(this, resource, expansion, repetition),
      );
      found.value = collectInstances(
        expansion,
        found.instances.map(({ reference }) => reference),
        `${this.identity}${resource.type}.${resource.name}`,
      );
    }
    return found;
  }

  children(name: string): Instances<ModuleInstance> {
    let found = this.childrenByName.get(name);
    if (found) return found;
    const address = `${this.identity}module.${name}`;
    this.childrenByName.set(name, (found = { instances: [], value: unknown(address, [], { notNull: true }) }));
    const block = this.module.calls.get(name);
    const callee = block && this.configuration.root.callee(block);
    if (!block || !callee || block.damaged) return found;
    if (this.isInside(callee)) {
      this.budget.noteLimit('This module call leads back to itself, and is not followed.', block);
      return found;
    }
    const expansion = this.expand(block, this.scope);
    found.instances = this.instantiate(block, callee, expansion);
    const values = found.instances.map((child) =>
      unknown(child.identity, [], { notNull: true, lookup: (key) => child.output(key) }),
    );
    found.value = collectInstances(expansion, values, address);
    return found;
  }

  /** New instances of a call, which this one does not keep. */
  instantiate(block: Block, callee: Module, expansion: Expansion): ModuleInstance[] {
    return expansion.repetitions.map((repetition) => {
      const step = `module.${block.labels[0] ?? ''}${indexOfRepetition(expansion, repetition)}`;
      const scope = scopeOfRepetition(this.scope, expansion, repetition);
      return new ModuleInstance(this.configuration, callee, { parent: this, block, scope, step, repetition });
    });
  }

  isInside(module: Module): boolean {
    return this.module === module || !!this.call?.parent.isInside(module);
  }

  get hasReadInputs(): boolean {
    return this.values.has('var');
  }

  private once(name: string, compute: () => Value): Value {
    let value = this.values.get(name);
    if (!value) {
      // What a cycle of references sees.
      this.values.set(name, nameless());
      this.values.set(name, (value = compute()));
    }
    return value;
  }

  private local(name: string): Value {
    const written = this.module.locals.get(name);
    return written ? unlessFailed(evaluate(written.value, this.scope)) : nameless();
  }

  private variable(name: string): Value {
    const block = this.module.variables.get(name);
    const setting = (key: string): Value | undefined => {
      const written = attributeOf(block, key);
      return written && evaluate(written.value, this.scope);
    };
    if (!this.call && this.configuration.isOpen(name))
      return unknown(`var.${name}`, [], { notNull: boolOf(setting('nullable')) === false });
    const assigned = this.call ? attributeOf(this.call.block, name) : this.configuration.root.assignment(name);
    if (assigned === 'unreadable' || block?.damaged) return nameless();
    let value = assigned && unlessFailed(evaluate(assigned.value, this.call?.scope ?? this.scope));
    if (!value || (value.kind === 'null' && boolOf(setting('nullable')) === false)) value = setting('default');
    value ??= unknown(`${this.identity}var.${name}`, [], { notNull: true });
    const type = attributeOf(block, 'type');
    if (type) value = convert(value, type.value, (fallback) => evaluate(fallback, this.scope));
    return block ? this.withSensitivity(block, value) : value;
  }

  private withSensitivity(block: Block, value: Value): Value {
    const marked = block.attributes.some(
      ({ name, value: flag }) =>
        (name === 'sensitive' || name === 'ephemeral') && boolOf(evaluate(flag, this.scope)) !== false,
    );
    return marked ? markSensitive(value) : value;
  }

  private path(name: string): Value {
    const { folder } = name === 'module' ? this.module : this.configuration.root.module;
    return unknown(name === 'cwd' ? 'path.cwd' : `path ${folder}`, [], { folder, notNull: true });
  }

  private resourcesOfType(type: string): Value {
    return namespace((name) => {
      const resource = this.module.resources.get(type)?.get(name);
      if (resource) return this.resources(resource).value;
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
    this.reference = unknown(module.identity + this.localAddress + keyIdentity(repetition), [], {
      notNull: true,
      reference: { resource: this, attribute: undefined },
      lookup: (name) => this.attribute(name),
    });
  }

  private attribute(written: string): Value {
    const synonyms = this.module.configuration.synonyms(this.type);
    const name = (synonyms && Object.hasOwn(synonyms, written) && synonyms[written]) || written;
    const opaque = unknown('index', [this.reference, string(name)], {
      notNull: true,
      reference: { resource: this, attribute: written },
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
    return { ...opaque, lookup };
  }
  if (value.kind === 'list' && value.items.some((item) => item.kind === 'object' && item.block)) {
    return list(value.items.map((item, index) => asReadBack(item, inside(String(index))) ?? nameless()));
  }
  return impureCallIn(value) ? undefined : value;
}
