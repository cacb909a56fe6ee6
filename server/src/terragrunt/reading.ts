import { basename } from 'pathe';
import { isWithin, parentOf } from '../config/files';
import type { ModuleSource } from '../config/module-sources';
import type { Workspace } from '../config/workspace';
import type { Gap } from '../config/wrapper';
import type { Site, SourceFile } from '../syntax/tree';
import { Budget } from '../values/scope';

/** A folder that `terragrunt stack generate` would make, and the one that it would be a copy of. */
export interface Copy {
  folder: string;
  of: string;
}

/** The files as one unit sees them, with a record of what it read and what it could not. */
export class Reading {
  readonly files: Set<SourceFile>;
  /** Every path that was looked for, whether or not it is there. */
  readonly sought: Set<string>;
  readonly parts: Set<string>;
  readonly gaps: Gap[] = [];
  readonly limits: Map<string, Site>;
  readonly budget = new Budget((message, site) => this.limits.set(message, site));
  /** The innermost first. */
  private readonly copies: readonly Copy[];

  /** A unit of a stack starts from what its stack has read. */
  constructor(
    readonly workspace: Workspace,
    readonly moduleSources: readonly ModuleSource[],
    stack?: Reading,
    copy?: Copy,
  ) {
    this.files = new Set(stack?.files);
    this.parts = new Set(stack?.parts);
    this.sought = stack?.sought ?? new Set();
    this.limits = new Map(stack?.limits);
    this.copies = [...(copy ? [copy] : []), ...(stack?.copies ?? [])];
  }

  /** Where the file is today, if its path is in a folder that a stack has yet to make. */
  actual(path: string): string {
    const copy = this.copies.find(({ folder }) => isWithin(folder, path));
    const original = copy && copy.of + path.slice(copy.folder.length);
    return original && this.kindAt(original) ? original : path;
  }

  exists(path: string): boolean {
    return !!this.kindAt(this.actual(path));
  }

  isFolder(path: string): boolean {
    return this.kindAt(this.actual(path)) === 'folder';
  }

  parse(path: string): SourceFile | undefined {
    const actual = this.actual(path);
    const file = this.kindAt(actual) === 'file' ? this.workspace.file(actual) : undefined;
    if (file) this.files.add(file);
    return file;
  }

  namesIn(folder: string, wanted: 'file' | 'folder'): string[] {
    return (this.workspace.list(folder) ?? []).flatMap(({ name, kind }) => (kind === wanted ? name : []));
  }

  private kindAt(path: string): 'file' | 'folder' | undefined {
    this.sought.add(path);
    const name = basename(path);
    return this.workspace.list(parentOf(path))?.find((entry) => entry.name === name)?.kind;
  }
}
