/**
 * Who read what in one root, kept from one run of the editor to the next. It holds names and no values, and does not
 * tell the instances of a module apart, so it is small and may only err toward checking again.
 */
export class Reads {
  /**
   * Its members are the module folders, with their declarations (`local.x`, `aws_vpc.a`) and those with their
   * arguments, and the parts that stand for the whole root.
   */
  readonly top = new Part(this);
  /** What is being computed. */
  current: Part | undefined;
  size = 0;
  isSpoilt = false;

  /** Call at a cycle or a limit: values then depend on the order in which they are asked for. */
  spoil(): void {
    this.isSpoilt = true;
  }
}

/** The parts of a whole root. None is a folder, since those are absolute. */
export const ROOT_PARTS = {
  /** Its members are the types, each standing for its blocks. Of a resource, that leaves out the values of arguments. */
  types: 'types',
  /** Its members are the resource types, each standing for the whole text of its blocks. */
  texts: 'texts',
  /** Its members are the variables that variable files set. */
  assignments: 'assignments',
  /** Its members are the paths that `file()` was given. */
  files: 'files',
  providerNames: 'provider names',
  incomplete: 'incomplete',
  impureText: 'impure text',
} as const;

/** The member of a resource that stands for which arguments it has. No argument has a space in its name. */
export const ARGUMENT_NAMES = 'argument names';

/** Something that can be read: a piece of text, what is computed from it, or the outcome of a check. */
export class Part {
  private readers: Set<Part> | undefined;
  private members: Map<string, Part> | undefined;
  /** For a check: it found nothing, and all that it read is as it was. */
  isQuiet = false;

  constructor(private readonly reads: Reads) {}

  member(name: string): Part {
    let member = this.members?.get(name);
    if (!member) {
      (this.members ??= new Map()).set(name, (member = new Part(this.reads)));
      this.reads.size++;
    }
    return member;
  }

  /** Call at every use, also of a value that was computed before. */
  read(reader = this.reads.current): void {
    if (reader) (this.readers ??= new Set()).add(reader);
  }

  /** What is read meanwhile is read by this part. */
  compute<Result>(work: () => Result): Result {
    const outer = this.reads.current;
    this.reads.current = this;
    try {
      return work();
    } finally {
      this.reads.current = outer;
    }
  }

  /** Runs a check, unless it is quiet. */
  finds(check: () => boolean): boolean {
    this.isQuiet ||= !this.compute(check);
    return !this.isQuiet;
  }

  /** Call when the text of a member, at any depth, changed. Every check that it reached must run again. */
  changed([name, ...rest]: readonly string[]): void {
    if (name !== undefined) return this.members?.get(name)?.changed(rest);
    const reached: Part[] = [this];
    for (const part of reached) {
      for (const reader of part.readers ?? []) reached.push(reader);
      part.readers = undefined;
      part.isQuiet = false;
    }
  }
}

/** Computes a part, whether or not reads are recorded. */
export const computing = <Result>(part: Part | undefined, work: () => Result): Result =>
  part ? part.compute(work) : work();
