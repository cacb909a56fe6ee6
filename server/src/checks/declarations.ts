/** What a root's modules declare, and which provider serves each block. No input changes that. */
import type { Module } from '../config/module';
import { declaredSource, typeOfSource } from '../config/providers';
import type { Root } from '../config/root';
import { groupBy } from '../syntax/grouping';
import { onceFor } from '../syntax/remembering';
import { blockOf } from '../syntax/tree';
import { firstOfEachProvider, localProviderName } from '../values/provider-configuration';
import type { Declaration, Release } from './inventory';
import { registryCallsIn, releaseOfCall } from './registry-calls';
import type { Provider } from './rule';

const NO_RELEASE: Release = { source: '', version: undefined };

const resourcesIn = onceFor((module: Module): Declaration[] =>
  [...module.resources.values()].flatMap((ofType) =>
    [...ofType.values()].map(({ type, block }) => ({ type, block, module })),
  ),
);

const providersDeclaredIn = onceFor((module: Module): string[] => [
  ...[...module.requirements.keys()].map((name) => typeOfSource(declaredSource(module, name) ?? name)),
  ...[...module.providers.values()].map(({ labels: [name = ''] }) => name),
]);

const providersUsedIn = onceFor((module: Module): string[] =>
  firstOfEachProvider(module).map(({ block }) => localProviderName(block)),
);

/** Many callers ask only whether there is one. */
class RootRelease implements Release {
  constructor(
    readonly source: string,
    private readonly root: Root,
  ) {}

  get version(): Release['version'] {
    return this.root.version(this.source);
  }
}

export class RootDeclarations {
  readonly byType: Map<string, Declaration[]>;
  /** The provider's name in each block's module, and the source that is declared for that name. */
  private readonly providers = new Map<Declaration['block'], { name: string; source: string | undefined }>();
  private readonly releases = new Map<string, Release>();
  private names: string[] | undefined;

  constructor(private readonly root: Root) {
    const all: Declaration[] = [];
    for (const module of root.modules) {
      for (const resource of resourcesIn(module)) all.push(resource);
      all.push(...registryCallsIn(root, module));
      for (const block of module.providers.values())
        if (blockOf(block, 'default_tags')) all.push({ type: `provider.${block.labels[0] ?? ''}`, block, module });
    }
    for (const block of root.module.outputs.values()) all.push({ type: 'output', block, module: root.module });
    this.byType = groupBy(
      all.filter(({ block }) => !block.damaged),
      ({ type }) => type,
    );
  }

  releaseOf(declaration: Declaration, { sources }: Provider): Release | undefined {
    if (declaration.block.type === 'module') return releaseOfCall(declaration);
    if (!sources.length) return NO_RELEASE;
    const { name, source = sources.find((each) => typeOfSource(each) === name) } = this.providerOf(declaration);
    if (source === undefined || !sources.includes(source)) return undefined;
    let release = this.releases.get(source);
    if (!release) this.releases.set(source, (release = new RootRelease(source, this.root)));
    return release;
  }

  providerNames(): string[] {
    const { modules } = this.root;
    return (this.names ??= [
      ...new Set([...modules.flatMap(providersDeclaredIn), ...modules.flatMap(providersUsedIn)]),
    ]);
  }

  private providerOf({ block, module }: Declaration): { name: string; source: string | undefined } {
    let provider = this.providers.get(block);
    if (!provider) {
      const name = localProviderName(block);
      provider = { name, source: (module && declaredSource(module, name)) ?? this.declaredAnywhere(name) };
      this.providers.set(block, provider);
    }
    return provider;
  }

  private declaredAnywhere(localName: string): string | undefined {
    const declaring = this.root.modules.find(({ requirements }) => requirements.get(localName)?.source !== undefined);
    return declaring && declaredSource(declaring, localName);
  }
}

export const declarationsOf = onceFor((root: Root) => new RootDeclarations(root));
