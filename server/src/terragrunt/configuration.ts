import { basename, relative } from 'pathe';
import { childPath, hasConfigurationSuffix, parentOf, pathFrom, STACK_FILE } from '../config/files';
import { LIMITS } from '../syntax/limits';
import type { Attribute, Block, SourceFile } from '../syntax/tree';
import { isDataFile } from '../values/data-files';
import { type Budget, type Context, type Functions, type Scope, scopeOf } from '../values/scope';
import { boolOf, nameless, namespace, object, textOf, unknown, type Value } from '../values/value';
import { functionsAt, type Standpoint } from './functions';
import type { Reading } from './reading';
import {
  argumentOf,
  blocksOf,
  computed,
  headerOf,
  mergeSettings,
  placeOnly,
  type Settings,
  settingsIn,
  valuesOf,
} from './settings';

const VALUES_FILE = 'terragrunt.values.hcl';
const AUTO_INCLUDED_FILE = 'terragrunt.autoinclude.hcl';

/** How a file came to be evaluated. With none of these, it is a unit's or a stack's own. */
interface Occasion {
  includedBy?: TerragruntFile;
  readBy?: TerragruntFile;
  /** What a stack gives it. */
  values?: Value;
  /** A stack's `autoinclude` block. */
  overrides?: Settings;
}

interface Include {
  block: Block;
  /** Undefined if it cannot be read. */
  target: TerragruntFile | undefined;
}

/** One Terragrunt file under evaluation, for one unit. */
export class TerragruntFile implements Context, Standpoint {
  readonly lenient = false;
  readonly budget: Budget;
  readonly functions: Functions;
  readonly scope: Scope = scopeOf(this);
  readonly home: string;
  readonly folder: string;
  readonly original: string;
  private readonly locals: Map<string, Attribute>;
  private readonly known = new Map<string, Value>();
  /** By path, what `read_terragrunt_config` gave anywhere in the unit. */
  private readonly results: Map<string, Value>;
  /** While a local is computed, `local` is not yet a whole object, as `merge(local, …)` needs it. */
  private pendingLocals = 0;
  private includeList: Include[] | undefined;

  constructor(
    readonly reading: Reading,
    readonly file: SourceFile,
    /** In a stack, not where the file is, but where it would be copied to. */
    path: string,
    private readonly occasion: Occasion = {},
  ) {
    const outer = occasion.includedBy ?? occasion.readBy;
    this.budget = reading.budget;
    this.home = parentOf(path);
    this.folder = occasion.includedBy?.folder ?? this.home;
    this.original = outer?.original ?? this.home;
    this.results = outer?.results ?? new Map<string, Value>();
    this.functions = functionsAt(this);
    this.locals = new Map(blocksOf(file, 'locals').flatMap(({ attributes }) => attributes.map((a) => [a.name, a])));
  }

  resolve(name: string): Value {
    if (name === 'local') return this.pendingLocals ? namespace((key) => this.local(key)) : this.allLocals();
    if (name === 'include') return this.exposed();
    if (name === 'feature') return namespace((key) => this.feature(key));
    if (name === 'values') return once(this.known, name, () => this.occasion.values ?? this.valuesIn(this.home));
    if (name === 'dependency') return this.dependencies();
    return nameless();
  }

  readFile(written: string): string | undefined {
    const path = this.reading.actual(pathFrom(this.home, written));
    // A message may quote what is read here, so a configuration under review must not reach a key file with it.
    const hidden = /(?:^|\/)\.(?!\.\/)/.test(relative(parentOf(this.file.path), path));
    const isReadable = !hidden && (isDataFile(path) || hasConfigurationSuffix(path)) && this.reading.exists(path);
    const text = isReadable ? this.reading.workspace.text(path) : undefined;
    return text !== undefined && text.length <= LIMITS.fileCharacters ? text : undefined;
  }

  includedFolder(name: string | undefined): string | undefined {
    if (this.occasion.includedBy) return this.home;
    const { includes } = this;
    if (!includes.length) return this.folder;
    return includes.find(({ block }) => includes.length === 1 || block.labels[0] === name)?.target?.home;
  }

  read(path: string): Value | undefined {
    if (basename(path) === VALUES_FILE)
      return parentOf(path) === this.home ? this.resolve('values') : this.valuesIn(parentOf(path));
    const file = path.endsWith('.hcl') && basename(path) !== STACK_FILE ? this.reading.parse(path) : undefined;
    return (
      file && once(this.results, path, () => new TerragruntFile(this.reading, file, path, { readBy: this }).value())
    );
  }

  /** Its settings, with those of the files that it includes. */
  settings(): Settings {
    const { file, scope } = this;
    let settings = settingsIn(file, scope);
    if (file.errors.length) settings.doubts.push({ file, start: 0, end: 0 });
    const overrides = this.occasion.overrides ?? this.autoIncluded();
    if (overrides) settings = mergeSettings(settings, overrides, false, scope);
    for (const { block, target } of this.includes.toReversed()) {
      const written = argumentOf(block, 'merge_strategy', scope);
      const strategy = written ? textOf(written) : 'shallow';
      if (strategy === 'no_merge') continue;
      if (target && (strategy === 'shallow' || strategy === 'deep'))
        settings = mergeSettings(target.settings(), settings, strategy === 'deep', scope);
      else settings.doubts.push(headerOf(block));
    }
    return settings;
  }

  private get includes(): Include[] {
    if (this.includeList) return this.includeList;
    // The paths are computed before anything is included.
    this.includeList = [];
    return (this.includeList = blocksOf(this.file, 'include').map((block) => ({
      block,
      target: this.included(block),
    })));
  }

  private included(block: Block): TerragruntFile | undefined {
    const written = textOf(argumentOf(block, 'path', this.scope));
    // Terragrunt allows one level of includes.
    if (written === undefined || !written.endsWith('.hcl') || this.occasion.includedBy) return undefined;
    const path = pathFrom(this.folder, written);
    const file = this.reading.parse(path);
    if (!file || file === this.file) return undefined;
    this.reading.parts.add(file.path);
    return new TerragruntFile(this.reading, file, path, { includedBy: this });
  }

  private autoIncluded(): Settings | undefined {
    const path = childPath(this.home, AUTO_INCLUDED_FILE);
    const isUnit = !this.occasion.includedBy && !this.occasion.readBy;
    const file = isUnit ? this.reading.parse(path) : undefined;
    return file && new TerragruntFile(this.reading, file, path, { readBy: this }).settings();
  }

  private local(name: string): Value | undefined {
    const written = this.locals.get(name);
    this.pendingLocals++;
    const value = written && once(this.known, `local.${name}`, () => computed(written.value, this.scope));
    this.pendingLocals--;
    return value;
  }

  private allLocals(): Value {
    return once(this.known, 'local', () =>
      object(new Map([...this.locals.keys()].map((name) => [name, this.local(name) ?? nameless()]))),
    );
  }

  /** `include.NAME`, or for a lone block with no name, `include` itself. */
  private exposed(): Value {
    const valueOf = (name: string | undefined): Value | undefined => {
      const { block, target } = this.includes.find((each) => each.block.labels[0] === name) ?? {};
      return target && boolOf(argumentOf(block, 'expose', this.scope)) ? target.value() : undefined;
    };
    return (this.includes.length === 1 && valueOf(undefined)) || namespace(valueOf);
  }

  /** A flag has its default, as a variable does that nothing assigns. */
  private feature(name: string): Value | undefined {
    const included = this.includes.toReversed().flatMap(({ target }) => target ?? []);
    for (const { file, scope } of [this, ...included]) {
      const block = blocksOf(file, 'feature').find(({ labels }) => labels[0] === name);
      if (!block) continue;
      const value = once(this.known, `feature.${name}`, () => argumentOf(block, 'default', scope) ?? nameless());
      // A deep merge joins the defaults of a collection.
      return object(new Map([['value', textOf(value) === undefined ? nameless() : value]]));
    }
    return undefined;
  }

  /** Outputs are in the state of another unit. Mocks only stand in until that is applied, so they say nothing. */
  private dependencies(): Value {
    const { includedBy, readBy } = this.occasion;
    const owner = (includedBy ? includedBy.occasion.readBy && includedBy : readBy && this)?.file.path ?? '';
    return namespace((name) => unknown(`dependency.${name} ${owner}`, [], { notNull: true }));
  }

  private valuesIn(folder: string): Value {
    const file = this.reading.parse(childPath(folder, VALUES_FILE));
    return file && !file.errors.length ? valuesOf(file, this.scope) : nameless();
  }

  /** The file as `include.NAME` and `read_terragrunt_config` show it. */
  private value(): Value {
    return once(this.known, 'whole', () => {
      if (this.file.errors.length) return nameless();
      const { inputs, generate, source, doubts } = this.settings();
      const parts = new Map<string, Value>([
        ['locals', this.allLocals()],
        ['dependency', this.dependencies()],
      ]);
      if (!doubts.length) {
        parts.set('inputs', inputs).set('generate', generate);
        parts.set(
          'terraform',
          namespace((key) => (key === 'source' ? source : undefined)),
        );
      }
      // Its other parts exist too, so that `try` must not take them for errors.
      const entries = { get: (key: string) => parts.get(key) ?? nameless(), keys: () => parts.keys() };
      return { ...object(parts), entries, origin: placeOnly({ file: this.file, start: 0, end: 0 }) };
    });
  }
}

function once(known: Map<string, Value>, name: string, compute: () => Value): Value {
  let value = known.get(name);
  if (!value) {
    // What a cycle of references sees.
    known.set(name, nameless());
    known.set(name, (value = compute()));
  }
  return value;
}
