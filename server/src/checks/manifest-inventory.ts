import type { ProviderVersion } from '../config/providers';
import { ANY, exactly, parseVersion } from '../config/versions';
import {
  attributeOf,
  type Block,
  type Expression,
  itemOf,
  literalString,
  type SourceFile,
  sourceOf,
} from '../syntax/tree';
import { groupBy } from '../syntax/grouping';
import { argumentsOf } from '../values/arguments';
import { Budget, scopeOf } from '../values/scope';
import { list, nameless, type ObjectValue, standingFor, type Value } from '../values/value';
import { type Declaration, type Inventory, loneSubject, type Release, spellingIn, type Subject } from './inventory';
import type { Provider } from './rule';

const groupOf = (manifest: Block): string => manifest.labels[0]?.split('/')[0] ?? '';

/** The `package` of each Crossplane `Provider` in the file. */
export function packagesIn(file: SourceFile): Expression[] {
  const providers = file.blocks.filter((block) => block.type === 'Provider' && groupOf(block) === 'pkg.crossplane.io');
  return providers.flatMap((block) => attributeOf(block, 'package')?.value ?? []);
}

function onlyObserves(manifest: Block): boolean {
  const policy = attributeOf(manifest, 'managementPolicies') ?? attributeOf(manifest, 'managementPolicy');
  return !!policy && !/Update|FullControl|OrphanOnDelete|\*/.test(sourceOf(policy));
}

/** The manifest with `forProvider` as its body. A field that a Composition patches is unknown. */
function managedResource(manifest: Block): Block | undefined {
  const fields = attributeOf(manifest, 'forProvider')?.value;
  if (!fields || onlyObserves(manifest)) return undefined;
  const patches = attributeOf(manifest, 'patches')?.value;
  const patched = (patches?.kind === 'tuple' ? patches.items : []).map(
    (patch) =>
      /^spec\.forProvider\.(\w+)/.exec(
        literalString((itemOf(patch, 'toFieldPath') ?? itemOf(patch, 'fromFieldPath'))?.value) ?? '',
      )?.[1],
  );
  const attributes = (fields.kind === 'object' ? fields.items : []).map(({ start, end, key, value }) => {
    const name = literalString(key) ?? '';
    const known: Expression = patched.includes(name)
      ? { kind: 'unread', file: value.file, start: value.start, end: value.end }
      : value;
    return { kind: 'attribute' as const, file: manifest.file, start, end, name, nameEnd: key.end, value: known };
  });
  return { ...manifest, attributes };
}

/** Crossplane fills a field from another resource or a secret where one of these follows its name. */
const INDIRECT = ['Ref', 'Refs', 'Selector', 'SecretRef'];

/** Fields that also answer to the names of Terraform's arguments, so that a fact reads them as it reads a resource. */
function asArguments(fields: ObjectValue, manifest: Block): ObjectValue {
  const read = new Map<string, Value | undefined>();
  const inner = (value: Value): Value => {
    if (value.kind === 'list') return standingFor(value, list(value.items.map(inner)));
    return value.kind === 'object' ? asArguments(value, manifest) : value;
  };
  const get = (argument: string): Value | undefined => {
    const name = fields.entries.get(argument) ? argument : spellingIn(manifest, argument);
    if (!read.has(name)) {
      const value = fields.entries.get(name);
      const isFilled = INDIRECT.some((suffix) => fields.entries.get(name + suffix));
      read.set(name, value ? inner(value) : isFilled ? nameless() : undefined);
    }
    return read.get(name);
  };
  return { ...fields, sorted: undefined, entries: { get, keys: () => fields.entries.keys() } };
}

/** The managed resources of one YAML file. Their types are written `group/Kind`. */
export class ManifestInventory implements Inventory {
  readonly budget = new Budget(() => undefined);
  readonly declarations: Map<string, Declaration[]>;
  readonly incomplete = false;

  constructor(
    file: SourceFile,
    /** The packages that are installed around it, the nearest first. */
    private readonly packages: readonly Expression[],
  ) {
    const blocks = file.blocks.flatMap((manifest) => managedResource(manifest) ?? []);
    this.declarations = groupBy(
      blocks.map((block) => ({ type: `${groupOf(block)}/${block.type}`, block, module: undefined })),
      ({ type }) => type,
    );
  }

  subjectsOf({ type, block }: Declaration): Subject[] {
    const scope = scopeOf({
      budget: this.budget,
      functions: new Map(),
      lenient: false,
      resolve: nameless,
      readFile: () => undefined,
    });
    return [
      loneSubject(
        type,
        `${block.type}.${block.labels[1]}`,
        block,
        asArguments(argumentsOf(block, scope, false), block),
      ),
    ];
  }

  releaseOf(_: Declaration, { crossplane, sources: [source = ''] }: Provider): Release | undefined {
    return crossplane && { source, version: this.embeddedVersion(crossplane) };
  }

  providerNames(): string[] {
    return [];
  }

  private embeddedVersion({ package: name, embeds }: NonNullable<Provider['crossplane']>): ProviderVersion {
    const image = name.slice(name.indexOf('/') + 1);
    const site = this.packages.find((candidate) => sourceOf(candidate).includes(image));
    const reference = site ? (literalString(site) ?? '') : `${name}:${Object.keys(embeds).at(-1)}`;
    const [tag, release = ''] =
      Object.entries(embeds).find(([known]) => `/${reference.split('@')[0]}`.endsWith(`/${name}:${known}`)) ?? [];
    const version = parseVersion(release);
    const sites = site ? [site] : [];
    if (version === undefined)
      return { allowed: ANY, description: 'at any release, since the Crossplane package is not a known one', sites };
    const assumed = site
      ? ''
      : ' (assumed: no Provider manifest was found, and no other package is known to define this kind)';
    return { allowed: exactly(version), description: `${release}, which ${name}:${tag} embeds${assumed}`, sites };
  }
}
