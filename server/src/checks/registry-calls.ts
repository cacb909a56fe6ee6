/** Calls of registry modules that are not installed. A fact sees their inputs as it sees a resource's arguments. */
import type { Module } from '../config/module';
import type { Root } from '../config/root';
import { parseConstraint } from '../config/versions';
import { attributeOf, type Block, literalString } from '../syntax/tree';
import { argumentsOf } from '../values/arguments';
import type { ModuleInstance } from '../values/instances';
import { indexOfRepetition, scopeOfRepetition } from '../values/repetition';
import { type Declaration, loneSubject, type Release, type Subject } from './inventory';

const REGISTRY_SOURCE = /^(?:registry\.(?:terraform\.io|opentofu\.org)\/)?((?:[\w-]+\/){2}[\w-]+(?:\/\/[\w/-]+?)?)\/?$/;

/** `module.NAMESPACE/NAME/PROVIDER`, with `//FOLDER` for a submodule. Undefined for any other source. */
export function typeOfCall(call: Block): string | undefined {
  const address = REGISTRY_SOURCE.exec(literalString(attributeOf(call, 'source')?.value) ?? '')?.[1];
  return address && `module.${address}`;
}

/** A module that is followed is checked resource by resource, and needs no fact of its own. */
export function registryCallsIn(root: Root, module: Module): Declaration[] {
  return [...module.calls.values()].flatMap((block) => {
    const type = root.callee(block) || root.isBorrowed(block.file.path) ? undefined : typeOfCall(block);
    return type ? { type, block, module } : [];
  });
}

/** No lock file holds a module's version, so its constraint alone decides. */
export function releaseOfCall({ type, block }: Declaration): Release {
  const written = attributeOf(block, 'version');
  const constraint = written ? literalString(written.value) : '';
  const allowed = constraint === undefined ? undefined : parseConstraint(constraint);
  const description = constraint ? `${constraint}, from the call` : 'at its newest, since the call names no version';
  return { source: `module ${type.split('/')[1] ?? ''}`, version: allowed && { allowed, description, sites: [] } };
}

export function subjectsOfCall({ type, block }: Declaration, caller: ModuleInstance): Subject[] {
  const expansion = caller.expand(block, caller.scope);
  return expansion.repetitions.map((repetition) => {
    const address = `${caller.prefix}module.${block.labels[0] ?? ''}${indexOfRepetition(expansion, repetition)}`;
    const inputs = argumentsOf(block, scopeOfRepetition(caller.scope, expansion, repetition), true);
    const guards = [...caller.guards, repetition.guard ?? []].flat();
    return { ...loneSubject(type, address, block, inputs), guards };
  });
}
