import { type Attribute, attributeOf, type Block, blockOf, type Site, type SourceFile } from '../syntax/tree';
import { holdsCiphertext } from './encryption';
import { childPath, isInstalled, LOCK_FILE, parentOf } from './files';
import { fileAssigning, type Input, isPath, type Surroundings } from './inputs';
import type { Module } from './module';
import { ModuleCalls, NOTED_REASONS, type Resolution } from './module-calls';
import { type ProviderVersion, resolveVersion, typeOfSource } from './providers';
import { exactly, formatVersion, type Version } from './versions';
import type { Workspace } from './workspace';

/** A root module with all that it calls, its variable files and its lock file. */
export class Root {
  /** The root first; each module once, however often it is called. */
  readonly modules: Module[];
  /** A later one wins. Those with no path hold values from flags, settings and the shell. */
  readonly variableFiles: SourceFile[];
  readonly lock: SourceFile | undefined;
  /** Where a limit, or a file that cannot be used in full, cut the analysis short, by message. */
  readonly limits = new Map<string, Site>();
  /** Itself, or the root that `with` made it from. What no input changes is worked out once for that one. */
  readonly original: Root = this;
  private readonly calls: ModuleCalls;
  private readonly versions = new Map<string, ProviderVersion | undefined>();

  constructor(
    readonly workspace: Workspace,
    readonly module: Module,
    inputs: readonly Input[],
    /** Releases to take as locked, by the provider's type name. */
    private readonly assumed: ReadonlyMap<string, Version>,
    readonly surroundings: Surroundings = {},
  ) {
    const names = (workspace.list(module.folder) ?? []).map(({ name }) => name);
    const automatic = [
      ...['terraform.tfvars', 'terraform.tfvars.json'].filter((name) => names.includes(name)),
      ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name)).sort(),
    ];
    const { wrapper } = module;
    const own =
      wrapper?.assignments ?? automatic.flatMap((name) => workspace.file(childPath(module.folder, name)) ?? []);
    const filesOf = (given: readonly Input[] = []): SourceFile[] =>
      given.flatMap((input) => (isPath(input) ? workspace.file(input) : fileAssigning(input, module)) ?? []);
    // Terragrunt's inputs come first, and it leaves a variable of the shell as it is.
    const withShell = own.toSpliced(wrapper ? 1 : 0, 0, ...filesOf(surroundings.shellValues));
    this.variableFiles = [...withShell, ...filesOf(inputs)];
    if (wrapper) this.lock = wrapper.lock;
    else if (names.includes(LOCK_FILE)) this.lock = workspace.file(childPath(module.folder, LOCK_FILE));
    this.calls = new ModuleCalls(workspace, module, (name) => this.assignment(name), surroundings);
    this.modules = this.calls.modules;
    this.noteGaps();
  }

  /** The same root with one more variable file. Its calls lead where they did. */
  with(inputs: SourceFile): Root {
    const own = { variableFiles: [...this.variableFiles, inputs], limits: new Map<string, Site>() };
    return Object.assign(Object.create(Root.prototype) as Root, this, own);
  }

  /** Nothing says that Terraform is run here, so its inputs come from callers that are elsewhere. */
  get isShared(): boolean {
    const { module, variableFiles, lock } = this;
    const keepsState = module.settings.some((block) => blockOf(block, 'backend') ?? blockOf(block, 'cloud'));
    // Older shared modules configure their own provider.
    const connects = module.providers.size > 0 && !module.folder.includes('/modules/');
    return !keepsState && !connects && !variableFiles.length && !lock && !module.incomplete;
  }

  /** What became of a call in one of the modules. */
  resolution(call: Block): Resolution | undefined {
    return this.calls.resolutions.get(call);
  }

  callee(call: Block): Module | undefined {
    const resolution = this.resolution(call);
    return resolution?.kind === 'not-followed' ? undefined : resolution?.module;
  }

  leadingTo(modules: readonly Module[]): Set<Module> {
    return this.calls.leadingTo(modules);
  }

  /** Whether the file is of a remote module, so that no finding lies in it and no fix edits it. */
  isBorrowed(path: string): boolean {
    return isInstalled(path) || (this.calls.borrowed.size > 0 && this.calls.borrowed.has(parentOf(path)));
  }

  /** The last assignment of a root variable; `unreadable` if it is encrypted, or a broken file may hold a later one. */
  assignment(name: string): Attribute | 'unreadable' | undefined {
    for (const file of this.variableFiles.toReversed()) {
      const attribute = attributeOf(file, name);
      if (attribute) return file.encrypted && holdsCiphertext(attribute) ? 'unreadable' : attribute;
      if (file.encrypted === 'whole') return 'unreadable';
      if (file.errors.length && (!file.text || file.text.includes(name))) return 'unreadable';
    }
    return undefined;
  }

  version(source: string): ProviderVersion | undefined {
    const assumed = this.assumed.get(typeOfSource(source));
    if (assumed !== undefined)
      return {
        allowed: exactly(assumed),
        description: `${formatVersion(assumed)}, from --provider-version`,
        sites: [],
      };
    if (!this.versions.has(source)) this.versions.set(source, resolveVersion(this.modules, this.lock, source));
    return this.versions.get(source);
  }

  noteLimit(message: string, site: Site): void {
    if (!this.limits.has(message)) this.limits.set(message, site);
  }

  private noteGaps(): void {
    for (const [message, site] of this.module.wrapper?.limits ?? []) this.noteLimit(message, site);
    for (const [call, resolution] of this.calls.resolutions) {
      const message = resolution.kind === 'not-followed' && NOTED_REASONS[resolution.reason];
      if (message) this.noteLimit(message, call);
    }
    for (const { files } of this.modules) this.noteLimitsOf(files);
    this.noteLimitsOf(this.variableFiles);
  }

  private noteLimitsOf(files: readonly SourceFile[]): void {
    for (const file of files) {
      if (!file.notes.length || this.isBorrowed(file.path)) continue;
      for (const { message, start, end } of file.notes) this.noteLimit(message, { file, start, end });
    }
  }
}
