import type { Block, Site, SourceFile } from '../syntax/tree';

/** A part of a Terragrunt unit that the files do not show. */
export interface Gap {
  reason:
    /** The source is remote, and Terragrunt has not downloaded it at this version. */
    | 'not-downloaded'
    /** A stack's unit has a remote source, and the stack has not been generated. */
    | 'not-generated'
    | 'missing-folder'
    | 'source-not-static'
    /** The name or the text of a generated file cannot be computed. */
    | 'generated-file'
    /** An included file is missing or broken, or its path cannot be computed. */
    | 'include'
    /** A variable file is missing, or an extra argument cannot be computed. */
    | 'variables';
  site: Site;
}

/** What Terragrunt puts around a root module before it runs Terraform there. */
export interface Wrapper {
  /** Where the unit's own files are. */
  folder: string;
  /** Stands for the unit as a whole, as its header does for a module call. */
  site: Site;
  /** The unit's `terragrunt.hcl`. */
  unitFile: SourceFile | undefined;
  /** The `unit` block that makes it, in a stack. */
  unitBlock: Block | undefined;
  /** The file that is written for this unit alone, or for its stack. Only that may be rewritten. */
  ownFile: SourceFile;
  /** Whether another unit may include or read `ownFile`. It searches the repository. */
  isReadByOthers(): boolean;
  /** All that Terragrunt parses for the unit. */
  files: SourceFile[];
  /** The units, stacks and folders that are parts of this one, and so are not checked alone. */
  parts: string[];
  /** What assigns variables; a later one wins. Those with no path hold inputs and arguments. */
  assignments: SourceFile[];
  lock: SourceFile | undefined;
  /** The module's folder stands in for a remote source, by the `moduleSources` setting. */
  isCheckout: boolean;
  /** Where `.terraform` is. */
  workingFolder: string;
  /** For a path in the module's folder, the unit's own file or folder that is copied there, else the same path. */
  copiedTo(path: string): string;
  gaps: Gap[];
  /** Where a limit cut evaluation short, by message. */
  limits: Map<string, Site>;
}
