/** Which folder each module call leads to, whether a fix may edit it, and why a call was not followed. */
import { LIMITS } from '../syntax/limits';
import { attributeOf, type Block } from '../syntax/tree';
import { type Assignments, type Caller, EarlyValues } from './early-values';
import { isInstalled, isWithin, pathFrom } from './files';
import type { Surroundings } from './inputs';
import { type Installation, installationsIn, isStale } from './installed-modules';
import type { Module } from './module';
import { checkoutOf } from './module-sources';
import type { Workspace } from './workspace';

export type Reason =
  /** It is remote, and `init` has not installed it. */
  | 'not-installed'
  /** What `init` installed is of another source or version than the call now asks for. */
  | 'stale'
  /** The folder is not there, or has no configuration. */
  | 'missing-folder'
  /** The source cannot be computed from the files, or differs between the callers of the module that has the call. */
  | 'source-not-static'
  | 'cycle'
  | 'too-deep';

export type Resolution =
  /** The user's own, which a fix may edit. */
  | { kind: 'local'; module: Module }
  /** A copy that the next `init` may replace, or a checkout that stands in for one. No fix edits it. */
  | { kind: 'installed'; module: Module }
  | { kind: 'not-followed'; reason: Reason };

/** The reasons that every report tells of. */
export const NOTED_REASONS: Partial<Record<Reason, string>> = {
  cycle: 'This module call leads back to itself, and is not followed.',
  'too-deep': `Module calls are deeper than the limit of ${LIMITS.moduleDepth}.`,
};

const notFollowed = (reason: Reason): Resolution => ({ kind: 'not-followed', reason });

const isLocalSource = (source: string): boolean => /^\.\.?(?:[/\\]|$)/.test(source);

/** The calls below one root. Those that are followed form no cycle. */
export class ModuleCalls {
  /** The root first; each module once, however often it is called. */
  readonly modules: Module[] = [];
  readonly resolutions = new Map<Block, Resolution>();
  /** The folders of the modules that the root reaches only through a remote source. */
  readonly borrowed: ReadonlySet<string>;
  private readonly callers = new Map<Module, Caller[]>();
  private readonly installations: Map<string, Installation>;
  /** The followed calls whose source was computed, and those that a later caller showed to have no one source. */
  private readonly computed: Caller[] = [];
  private readonly varying = new Set<Block>();

  constructor(
    private readonly workspace: Workspace,
    private readonly root: Module,
    private readonly assignments: Assignments,
    private readonly surroundings: Surroundings,
  ) {
    this.installations = installationsIn(
      workspace,
      root.wrapper?.workingFolder ?? root.folder,
      surroundings.dataFolder,
    );
    for (let known = -1; known < this.varying.size;) {
      known = this.varying.size;
      this.followAll();
      for (const caller of this.computed)
        if (this.setting(caller, 'source') === undefined) this.varying.add(caller.call);
    }
    const own = this.ownModules();
    this.borrowed = new Set(this.modules.filter((module) => !own.has(module)).map(({ folder }) => folder));
  }

  /** The modules, and all those that call one of them, directly or not. */
  leadingTo(modules: readonly Module[]): Set<Module> {
    const leading = new Set(modules);
    for (const each of leading) for (const { module } of this.callers.get(each) ?? []) leading.add(module);
    return leading;
  }

  private ownModules(): Set<Module> {
    const { wrapper } = this.root;
    if (wrapper?.isCheckout) return new Set(this.modules.filter(({ folder }) => isWithin(wrapper.folder, folder)));
    const own = new Set([this.root]);
    for (const { calls } of own) {
      for (const call of calls.values()) {
        const resolution = this.resolutions.get(call);
        if (resolution?.kind === 'local') own.add(resolution.module);
      }
    }
    return own;
  }

  private followAll(): void {
    this.modules.length = this.computed.length = 0;
    this.resolutions.clear();
    this.callers.clear();
    this.follow(this.root, '', [this.root]);
  }

  private follow(module: Module, prefix: string, trail: readonly Module[]): void {
    this.modules.push(module);
    for (const [name, call] of module.calls) {
      const resolution = this.resolve({ module, call }, prefix + name, trail);
      this.resolutions.set(call, resolution);
      if (resolution.kind === 'not-followed') continue;
      const callee = resolution.module;
      const earlier = this.callers.get(callee);
      if (earlier) earlier.push({ module, call });
      else {
        this.callers.set(callee, [{ module, call }]);
        this.follow(callee, `${prefix}${name}.`, [...trail, callee]);
      }
    }
  }

  private resolve(caller: Caller, key: string, trail: readonly Module[]): Resolution {
    if (this.varying.has(caller.call)) return notFollowed('source-not-static');
    const source = this.setting(caller, 'source');
    if (source !== undefined && attributeOf(caller.call, 'source')?.value.kind !== 'string') this.computed.push(caller);
    if (source !== undefined && isLocalSource(source)) return this.enter(this.folderAt(source, caller.module), trail);
    const checkout = source && checkoutOf(source, this.surroundings.moduleSources ?? []);
    if (checkout) return this.enter(checkout, trail, true);
    const installed = this.installations.get(key);
    if (!installed) return notFollowed(source === undefined ? 'source-not-static' : 'not-installed');
    if (isStale(installed, source, this.setting(caller, 'version'))) return notFollowed('stale');
    // `init` also records the folder of a local source that is not computed here.
    return this.enter(installed.folder, trail, !isLocalSource(installed.source ?? '.'));
  }

  /** Terragrunt copies a unit's folders next to those of its source. */
  private folderAt(source: string, caller: Module): string {
    const folder = pathFrom(caller.folder, source);
    const { wrapper } = this.root;
    return wrapper && !this.workspace.list(folder) ? wrapper.copiedTo(folder) : folder;
  }

  private enter(folder: string, trail: readonly Module[], isRemote = false): Resolution {
    if (trail.some((module) => module.folder === folder)) return notFollowed('cycle');
    const module = this.workspace.module(folder);
    if (!module) return notFollowed('missing-folder');
    if (trail.length > LIMITS.moduleDepth) return notFollowed('too-deep');
    return { kind: isRemote || isInstalled(`${folder}/`) ? 'installed' : 'local', module };
  }

  /** Evaluated afresh each time, since each new caller may change what a variable is known to be. */
  private setting({ module, call }: Caller, name: 'source' | 'version'): string | undefined {
    const written = attributeOf(call, name)?.value;
    if (written?.kind === 'string') return written.value;
    return written && new EarlyValues(this.root, this.assignments, this.callers).text(written, module);
  }
}
