import { META_ARGUMENTS } from '../config/lifecycle';
import { onceFor } from '../syntax/remembering';
import { traversalOf, unquoted } from '../syntax/traversal';
import { argumentName, attributeOf, type Block, blockOf } from '../syntax/tree';
import { evaluate } from './evaluate';
import { ARGUMENT_NAMES, type Part } from './reads';
import { expand, scopeOfRepetition } from './repetition';
import type { Scope } from './scope';
import { type Entries, list, objectOf, type ObjectValue, unknown, type Value } from './value';

/** A block's arguments as an object, each evaluated when it is first asked for. Nested blocks are lists of objects. */
export function argumentsOf(block: Block, scope: Scope, topLevel: boolean): ObjectValue {
  return objectOf(new Arguments(block, scope, topLevel), block);
}

/** The name by which a dynamic block's content reaches the element. */
export function iteratorOf(dynamic: Block): string {
  const written = attributeOf(dynamic, 'iterator');
  return String((written && traversalOf(unquoted(written.value))?.[0]) ?? argumentName(dynamic));
}

/** Stands for an argument that is being computed, so that a cycle of references is seen. */
const PENDING = Symbol();

const namesIn = onceFor(({ attributes, blocks }: Block) => [
  ...new Set([...attributes.map(({ name }) => name), ...blocks.map(argumentName)]),
]);

class Arguments implements Entries {
  private readonly values = new Map<string, Value | typeof PENDING | undefined>();
  /** The resource, or the argument of one, that the block belongs to, where reads are recorded. */
  private readonly owner: Part | undefined;

  constructor(
    private readonly block: Block,
    private readonly scope: Scope,
    private readonly topLevel: boolean,
  ) {
    this.owner = scope.context.reads?.current;
  }

  keys(): readonly string[] {
    const { block, owner } = this;
    const names = this.topLevel ? namesIn(block).filter((name) => !META_ARGUMENTS.has(name)) : namesIn(block);
    // What is made of all the arguments is kept on the object, so that its next reader asks for none of them.
    if (owner && this.topLevel) for (const name of [ARGUMENT_NAMES, ...names]) owner.member(name).read(owner);
    return names;
  }

  get(name: string): Value | undefined {
    const part = this.topLevel ? this.owner?.member(name) : this.owner;
    part?.read();
    const known = this.values.get(name);
    if (known === PENDING) {
      this.scope.context.reads?.spoil();
      return unknown('?cycle');
    }
    if (known || this.values.has(name) || (this.topLevel && META_ARGUMENTS.has(name))) return known;
    this.values.set(name, PENDING);
    const value = part ? part.compute(() => this.compute(name)) : this.compute(name);
    this.values.set(name, value);
    return value;
  }

  private compute(name: string): Value | undefined {
    const attribute = attributeOf(this.block, name);
    return attribute ? evaluate(attribute.value, this.scope) : this.nested(name);
  }

  private nested(name: string): Value | undefined {
    const members: Value[] = [];
    const possible: { value: Value; guard: string }[] = [];
    const doubts: Value[] = [];
    for (const block of this.block.blocks) {
      if (argumentName(block) !== name) continue;
      const content = block.type === 'dynamic' ? blockOf(block, 'content') : undefined;
      if (block.type !== 'dynamic') members.push(argumentsOf(block, this.scope, false));
      if (!content) continue;
      const expansion = this.scope.context.expand?.(block, this.scope) ?? expand(block, this.scope);
      const iterator = iteratorOf(block);
      if (!expansion.exact && expansion.source) doubts.push(expansion.source);
      for (const repetition of expansion.repetitions) {
        const value = argumentsOf(content, scopeOfRepetition(this.scope, expansion, repetition, iterator), false);
        if (repetition.guard === undefined) members.push(value);
        else possible.push({ value, guard: repetition.guard });
      }
    }
    if (!doubts.length) return members.length ? list(members) : undefined;
    const operands = [list(members), ...doubts, ...possible.map(({ value }) => value)];
    return unknown('blocks', operands, { reach: 1, members, possible, notNull: members.length > 0 });
  }
}
