import { META_ARGUMENTS } from '../config/lifecycle';
import { traversalOf, unquoted } from '../syntax/traversal';
import { argumentName, attributeOf, type Block, blockOf } from '../syntax/tree';
import { evaluate } from './evaluate';
import { ARGUMENT_NAMES, computing, type Part } from './reads';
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

/** What a cycle of references sees. */
const CYCLE = '?cycle';

class Arguments implements Entries {
  private readonly values = new Map<string, Value | undefined>();
  /** The resource, or the argument of one, that the block belongs to, where reads are recorded. */
  private readonly owner: Part | undefined;

  constructor(
    private readonly block: Block,
    private readonly scope: Scope,
    private readonly topLevel: boolean,
  ) {
    this.owner = scope.context.reads?.current;
  }

  keys(): string[] {
    const { block, owner } = this;
    const all = new Set([...block.attributes.map(({ name }) => name), ...block.blocks.map(argumentName)]);
    const names = [...all].filter((name) => !this.isMeta(name));
    // What is made of all the arguments is kept on the object, so that its next reader asks for none of them.
    if (owner && this.topLevel) for (const name of [ARGUMENT_NAMES, ...names]) owner.member(name).read(owner);
    return names;
  }

  get(name: string): Value | undefined {
    const part = this.topLevel ? this.owner?.member(name) : this.owner;
    part?.read();
    let value = this.values.get(name);
    if (value?.kind === 'unknown' && value.operation === CYCLE) this.scope.context.reads?.spoil();
    if (value || this.values.has(name) || this.isMeta(name)) return value;
    this.values.set(name, unknown(CYCLE));
    const attribute = attributeOf(this.block, name);
    value = computing(part, () => (attribute ? evaluate(attribute.value, this.scope) : this.nested(name)));
    this.values.set(name, value);
    return value;
  }

  private isMeta(name: string): boolean {
    return this.topLevel && META_ARGUMENTS.has(name);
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
