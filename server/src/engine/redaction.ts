import type { Inventory } from '../checks/inventory';
import { secretsIn } from '../checks/secrecy';
import { kindOf } from '../config/files';
import type { Workspace } from '../config/workspace';
import type { Replacement } from '../fixes/replacements';
import { Secrets } from '../secrets/secrets';
import { inventoriesOf } from './inventories';
import type { Project } from './project';

/** Gives the text of files without their secrets. Nothing is read or evaluated until a file is asked for. */
export class Redactor {
  private readonly texts = new Map<string, string | undefined>();
  private readonly ofUnit = new Map<string, Secrets>();
  private readonly ofPath = new Map<string, Secrets>();

  constructor(
    private readonly project: Project,
    /** The units whose results are shown. */
    private readonly units: ReadonlySet<string>,
    private readonly find: (inventory: Inventory) => Secrets = secretsIn,
    private readonly workspace: Workspace = project.workspace,
  ) {}

  /** With a `*` for each character of a secret. */
  textOf(path: string): string | undefined {
    if (this.texts.has(path)) return this.texts.get(path);
    let text = path && this.workspace.file(path)?.text;
    // Other roots may read the file through links.
    if (text) for (const alias of this.project.aliasesOf(path)) text = this.secretsFor(alias).blank(alias, text);
    this.texts.set(path, text);
    return text;
  }

  /** A replacement is of whole lines, so it repeats what they hold beside the change. */
  mayShow({ location: { path, start, end }, text }: Replacement): boolean {
    const replaced = this.workspace.file(path)?.text.slice(start, end);
    return this.textOf(path)?.slice(start, end) === replaced && !this.secretsFor(path).copiesIn(text).length;
  }

  /** The same for the files as they would be with these texts. */
  after(texts: ReadonlyMap<string, string>): Redactor {
    return new Redactor(this.project, this.units, this.find, this.workspace.with(texts));
  }

  /** Hides what either of the two hides. */
  with(other: Redactor): Redactor {
    const find = (inventory: Inventory): Secrets => {
      const secrets = new Secrets();
      for (const each of [this, other]) secrets.include(each.find(inventory));
      return secrets;
    };
    return new Redactor(this.project, new Set([...this.units, ...other.units]), find, this.workspace);
  }

  private secretsFor(path: string): Secrets {
    let secrets = this.ofPath.get(path);
    if (secrets) return secrets;
    this.ofPath.set(path, (secrets = new Secrets()));
    for (const unit of this.unitsFor(path)) secrets.include(this.secretsOf(unit));
    return secrets;
  }

  /** Any root may mark a variable of a shared file. A module's own marks are the same for all its callers. */
  private unitsFor(path: string): Iterable<string> {
    const readers = this.project.readersOf(path);
    if (!readers.length) return this.units.size === 1 ? this.units : [];
    const shown = readers.filter((unit) => this.units.has(unit));
    if (kindOf(path) === 'variables' || kindOf(path) === 'terragrunt') return readers;
    return shown.length ? shown : readers.slice(0, 1);
  }

  /** A copy, which keeps no trees alive. */
  private secretsOf(unit: string): Secrets {
    let secrets = this.ofUnit.get(unit);
    if (secrets) return secrets;
    this.ofUnit.set(unit, (secrets = new Secrets()));
    for (const inventory of inventoriesOf(this.project, this.workspace, unit)) secrets.include(this.find(inventory));
    this.project.workspace.trim();
    return secrets;
  }
}
