import { attributeOf, type Block, type Expression, literalString, type Site, type SourceFile } from '../syntax/tree';
import type { Module } from './module';
import {
  type Allowed,
  allows,
  ANY,
  formatVersion,
  intersect,
  isPrerelease,
  parseConstraint,
  parseVersion,
} from './versions';

export interface ProviderVersion {
  allowed: Allowed;
  /** What was assumed, and where that came from, as a phrase that follows the provider's name. */
  description: string;
  /** The lock entry or the constraints that decided. */
  sites: Site[];
}

export interface Constraint {
  module: Module;
  expression: Expression;
}

/** `namespace/type` in lower case. Both public registries serve the same providers, so their hosts are dropped. */
export function normalSource(source: string): string {
  const name = source.toLowerCase().replace(/^registry\.(?:terraform\.io|opentofu\.org)\//, '');
  return name.includes('/') ? name : `hashicorp/${name}`;
}

export const typeOfSource = (source: string): string => source.slice(source.lastIndexOf('/') + 1);

export const declaredSource = (module: Module, localName: string): string | undefined =>
  module.requirements.get(localName)?.address;

/**
 * Whether a module's local name means this source. A name with no declared source is taken by its type alone: the
 * module is then a fragment or is half written, since Terraform would look in the wrong namespace.
 */
function means(module: Module, localName: string, source: string): boolean {
  const declared = declaredSource(module, localName);
  return declared ? declared === source : localName === source || localName === typeOfSource(source);
}

export function localNamesOf(module: Module, source: string): string[] {
  return [...module.requirements.keys()].filter((name) => means(module, name, source));
}

export function constraintsOn(modules: readonly Module[], source: string): Constraint[] {
  return modules.flatMap((module) => {
    const required = localNamesOf(module, source).map((name) => module.requirements.get(name)?.constraint);
    const inBlocks = [...module.providers.values()]
      .filter((block) => means(module, block.labels[0] ?? '', source))
      .map((block) => attributeOf(block, 'version')?.value);
    return [...required, ...inBlocks].flatMap((expression) => (expression ? [{ module, expression }] : []));
  });
}

export function constraintText(expression: Expression): string | undefined {
  return expression.kind === 'number' ? expression.digits : literalString(expression);
}

const OPENTOFU_REGISTRY = 'registry.opentofu.org';
const TERRAFORM_REGISTRY = 'registry.terraform.io';

/** The registry that a root takes a provider from, if its files show that. Each program has its own. */
function registryOf(modules: readonly Module[], lock: SourceFile, source: string): string | undefined {
  const written = modules.flatMap((module) =>
    localNamesOf(module, source).map((name) => module.requirements.get(name)?.source?.toLowerCase().split('/')[0]),
  );
  const named = [OPENTOFU_REGISTRY, TERRAFORM_REGISTRY].find((host) => written.includes(host));
  if (named) return named;
  if (modules[0]?.files.some(({ path }) => /\.tofu(?:\.json)?$/.test(path))) return OPENTOFU_REGISTRY;
  const writer = /maintained automatically by "(tofu|terraform) init"/.exec(lock.text)?.[1];
  return writer && (writer === 'tofu' ? OPENTOFU_REGISTRY : TERRAFORM_REGISTRY);
}

/** The entries of the lock file that may be the one in use. */
function lockEntries(modules: readonly Module[], lock: SourceFile, source: string): Block[] {
  const declared = modules.some((module) =>
    [...module.requirements.keys()].some((name) => declaredSource(module, name) === source),
  );
  const entries = (fits: (address: string) => boolean, among = lock.blocks): Block[] =>
    among.filter(({ type, labels: [address = ''] }) => type === 'provider' && fits(address));
  let found = entries((address) => normalSource(address) === source);
  if (!found.length && !declared) found = entries((address) => typeOfSource(address) === typeOfSource(source));
  const registry = registryOf(modules, lock, source);
  const inRegistry = entries((address) => address.startsWith(`${registry}/`), found);
  return inRegistry.length ? inRegistry : found;
}

/** Undefined while a constraint or the lock file is half typed: then nothing that depends on the version is said. */
export function resolveVersion(
  modules: readonly Module[],
  lock: SourceFile | undefined,
  source: string,
): ProviderVersion | undefined {
  if (lock?.errors.length || modules.some((module) => module.settings.some((block) => block.damaged))) return undefined;
  const sites = constraintsOn(modules, source).map(({ expression }) => expression);
  let allowed = ANY;
  for (const site of sites) {
    const parsed = parseConstraint(constraintText(site) ?? '?');
    if (!parsed) return undefined;
    allowed = intersect(allowed, parsed);
  }
  const lockSites = (lock ? lockEntries(modules, lock, source) : []).flatMap(
    (entry) => attributeOf(entry, 'version')?.value ?? [],
  );
  const takesPrerelease = !sites.length || allowed.lowest === allowed.highest;
  const locked = lockSites.flatMap((site) => {
    const version = parseVersion(literalString(site) ?? '');
    const fits = version !== undefined && allows(allowed, version) && (takesPrerelease || !isPrerelease(version));
    return fits ? [{ site, version }] : [];
  });
  if (locked.length) {
    const oneOf = locked.map(({ version }) => version);
    const names = [...new Set(locked.map(({ site }) => literalString(site)))].join(' or ');
    return {
      allowed: { lowest: Math.min(...oneOf), highest: Math.max(...oneOf), excluded: [], oneOf },
      description: `${names}, from the lock file`,
      sites: locked.map(({ site }) => site),
    };
  }
  const texts = [...new Set(sites.map((site) => `"${constraintText(site)}"`))].join(' and ');
  const chosen =
    allowed.lowest === allowed.highest
      ? `${formatVersion(allowed.lowest)}, from ${texts}`
      : `at the newest release that fits ${texts}`;
  const description = sites.length ? chosen : 'at any release, since no lock file or constraint names one';
  return {
    allowed,
    description: lockSites.length ? `${description}, which rules out the locked release` : description,
    sites,
  };
}
