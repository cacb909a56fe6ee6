import type { Module, Resource } from '../config/module';
import { declaredSource, localNamesOf, typeOfSource } from '../config/providers';
import { onceFor } from '../syntax/remembering';
import { traversalOf, unquoted } from '../syntax/traversal';
import { attributeOf, type Block, type Expression, sourceOf } from '../syntax/tree';
import { argumentsOf } from './arguments';
import type { ModuleInstance, ResourceInstance } from './instances';
import { nameless, nullValue, type Value } from './value';

export interface ProviderConfiguration {
  /** Equal for resources that use one configuration. */
  identity: string;
  /** Null where there is no `provider` block. */
  arguments: Value;
}

/** `aws.east`. OpenTofu's `aws.region[each.key]` keeps its index, so that it matches no block. */
function nameIn(expression: Expression): string {
  const steps = traversalOf(unquoted(expression));
  if (!steps) return sourceOf(expression);
  return steps.slice(0, 2).join('.') + (steps.length > 2 ? `[${steps[2]}]` : '');
}

const before = (mark: string, text: string): string => (text.includes(mark) ? text.slice(0, text.indexOf(mark)) : text);

function configurationName(resource: Block): string {
  const written = attributeOf(resource, 'provider');
  return written ? nameIn(written.value) : before('_', resource.labels[0] ?? '');
}

export const localProviderName = (resource: Block): string => before('.', configurationName(resource));

/** Of a module's resources, the first of each provider, and of its data sources likewise. */
export const firstOfEachProvider = onceFor((module: Module): Resource[] => {
  const byProvider = new Map<string, Resource>();
  for (const ofType of module.resources.values()) {
    for (const resource of ofType.values()) {
      const key = `${resource.block.type} ${localProviderName(resource.block)}`;
      if (!resource.block.damaged && !byProvider.has(key)) byProvider.set(key, resource);
    }
  }
  return [...byProvider.values()];
});

/** A block that sets nothing only declares a name, which the caller's `providers` may fill. */
const isPlaceholder = ({ attributes, blocks, damaged }: Block): boolean =>
  !damaged && !blocks.length && attributes.every(({ name }) => name === 'alias' || name === 'version');

function passedAs(call: Block, name: string): string | undefined {
  const passed = attributeOf(call, 'providers')?.value;
  const item = passed?.kind === 'object' ? passed.items.find(({ key }) => nameIn(key) === name) : undefined;
  return item && nameIn(item.value);
}

/** A default configuration is inherited by the provider's source, whatever each module calls it. */
function inheritedAs(name: string, source: string | undefined, parent: Module): string {
  if (source === undefined || name.includes('.')) return name;
  const names = localNamesOf(parent, source);
  return names.includes(name) ? name : (names[0] ?? typeOfSource(source));
}

export function providerOf({ resource, module, address }: ResourceInstance): ProviderConfiguration {
  let name = configurationName(resource.block);
  let source: string | undefined;
  for (let instance: ModuleInstance = module; ; instance = instance.call.parent) {
    if (name.includes('[')) return { identity: address, arguments: nameless() };
    const block = instance.module.providers.get(name);
    const passed = instance.call && passedAs(instance.call.block, name);
    if (block && !(passed && isPlaceholder(block))) {
      const value = block.damaged ? nameless() : argumentsOf(block, instance.scope, true);
      return { identity: instance.prefix + name, arguments: value };
    }
    if (!instance.call) return { identity: name, arguments: nullValue() };
    source = declaredSource(instance.module, name) ?? source;
    name = passed ?? inheritedAs(name, source, instance.call.parent.module);
  }
}
