import type { FolderEntry } from '../config/files';
import { LIMITS } from '../syntax/limits';
import type { Block, Expression, Site } from '../syntax/tree';
import type { Reads } from './reads';
import type { Expansion } from './repetition';
import type { Value } from './value';

/** Undefined means that the result cannot be known. */
export type Implementation = (args: readonly Value[], scope: Scope, call?: Expression) => Value | undefined;
export type Functions = ReadonlyMap<string, Implementation>;

/** Bounds the work on one root, so that no configuration can hold up the others. */
export class Budget {
  depth = 0;
  private stepsOfArgument = 0;
  stepsOfRoot = 0;
  readonly endlessLoops = new Set<Site>();

  constructor(readonly noteLimit: (message: string, site: Site) => void) {}

  /** Whether there is room for this much more work. */
  spend(steps: number, site: Site): boolean {
    if (this.depth === 0) this.stepsOfArgument = 0;
    this.stepsOfArgument += steps;
    this.stepsOfRoot += steps;
    if (this.depth > LIMITS.evaluationDepth)
      return this.refuse(`A value is built from more than ${LIMITS.evaluationDepth} nested steps`, site);
    if (this.stepsOfArgument > LIMITS.stepsOfArgument)
      return this.refuse(`A value takes more than ${LIMITS.stepsOfArgument} steps`, site);
    return (
      this.stepsOfRoot <= LIMITS.stepsOfRoot ||
      this.refuse(`The configuration takes more than ${LIMITS.stepsOfRoot} steps`, site)
    );
  }

  /** Call after a loop. One that used up its argument's steps would do the same for each further instance. */
  noteLoop(loop: Site): void {
    if (this.stepsOfArgument > LIMITS.stepsOfArgument) this.endlessLoops.add(loop);
  }

  refuse(what: string, site: Site): false {
    this.noteLimit(`${what}, which is the limit. What depends on it is not checked.`, site);
    return false;
  }
}

/** What an expression is evaluated in: a module instance, or a fact. */
export interface Context {
  readonly budget: Budget;
  readonly functions: Pick<Functions, 'get'>;
  /** The forgiving reading of `null` and blocks that facts use. */
  readonly lenient: boolean;
  readonly reads?: Reads;
  resolve(name: string): Value;
  /** Expands a block within the limit of a whole root, where there is one. */
  expand?(block: Block, scope: Scope): Expansion;
  /** A file's text, by a path that is absolute or relative to the root. */
  readFile(path: string): string | undefined;
  listFolder?(path: string): FolderEntry[] | undefined;
  /** True only where it is known. */
  lacksFolder?(path: string): boolean;
}

interface Binding {
  name: string;
  value: Value;
  outer: Binding | undefined;
}

export interface Scope {
  context: Context;
  bindings: Binding | undefined;
  /** Inside text that is not the file's own, every value has this origin. */
  pinned: Expression | undefined;
  /** Inside `try` and `can`, where it matters whether an instance exists. */
  trying: boolean;
}

export const scopeOf = (context: Context): Scope => ({
  context,
  bindings: undefined,
  pinned: undefined,
  trying: false,
});

export function bind(scope: Scope, name: string | undefined, value: Value): Scope {
  if (name === undefined) return scope;
  return {
    context: scope.context,
    bindings: { name, value, outer: scope.bindings },
    pinned: scope.pinned,
    trying: scope.trying,
  };
}

export const insideTry = (scope: Scope): Scope =>
  scope.trying ? scope : { context: scope.context, bindings: scope.bindings, pinned: scope.pinned, trying: true };

/** For text that is not the file's own, such as a template. */
export const pinnedAt = (scope: Scope, site: Expression, bindings: Scope['bindings']): Scope => ({
  context: scope.context,
  bindings,
  pinned: scope.pinned ?? site,
  trying: scope.trying,
});

export function resolve(scope: Scope, name: string): Value {
  for (let binding = scope.bindings; binding; binding = binding.outer) if (binding.name === name) return binding.value;
  return scope.context.resolve(name);
}
