import type { Module } from '../config/module';
import type { ProviderVersion } from '../config/providers';
import type { Block } from '../syntax/tree';
import type { Configuration, ResourceInstance } from '../values/instances';
import type { ProviderConfiguration } from '../values/provider-configuration';
import type { Budget } from '../values/scope';
import { nameless, type ObjectValue, type Value } from '../values/value';
import type { Provider } from './rule';

/** One thing that a plan may change: a resource instance, a root output or a Crossplane manifest. */
export interface Subject {
  type: string;
  address: string;
  block: Block;
  arguments: ObjectValue;
  reference: Value;
  guards: readonly string[];
  instance: ResourceInstance | undefined;
  provider(): ProviderConfiguration | undefined;
}

/** The name under which a block writes an argument: a manifest has `hvMode` for `hv_mode`. */
export function spellingIn({ file }: Block, name: string): string {
  return file.dialect === 'yaml' ? name.replace(/_([a-z\d])/g, (_, letter: string) => letter.toUpperCase()) : name;
}

/** A subject that is no resource instance: nothing refers to it, and no provider block configures it. */
export function loneSubject(type: string, address: string, block: Block, values: ObjectValue): Subject {
  return {
    type,
    address,
    block,
    arguments: values,
    reference: nameless(),
    guards: [],
    instance: undefined,
    provider: () => undefined,
  };
}

/** A block as written, before anything is evaluated. */
export interface Declaration {
  type: string;
  block: Block;
  module: Module | undefined;
}

/** The provider that serves a declaration. With no version, nothing that depends on one can be said. */
export interface Release {
  source: string;
  version: ProviderVersion | undefined;
}

/** What the checks look at: one Terraform root, or a set of Crossplane manifests. */
export interface Inventory {
  readonly budget: Budget;
  /** The Terraform root under evaluation; manifests have none. */
  readonly configuration?: Configuration;
  readonly declarations: ReadonlyMap<string, readonly Declaration[]>;
  /** Whether something that is declared could not be read. */
  readonly incomplete: boolean;
  subjectsOf(declaration: Declaration): readonly Subject[];
  /** Undefined if the declaration is not this provider's. */
  releaseOf(declaration: Declaration, provider: Provider): Release | undefined;
  providerNames(): string[];
}
