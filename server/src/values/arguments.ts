import { META_ARGUMENTS } from '../config/lifecycle';
import { traversalOf, unquoted } from '../syntax/traversal';
import { argumentName, attributeOf, type Block, blockOf } from '../syntax/tree';
import { evaluate } from './evaluate';
import { expand, scopeOfRepetition } from './repetition';
import type { Scope } from './scope';
import { type Entries, list, type ObjectValue, unknown, type Value } from './value';

/** A block's arguments as an object, each evaluated when it is first asked for. Nested blocks are lists of objects. */
export function argumentsOf(block: Block, scope: Scope, topLevel: boolean): ObjectValue {
  return {
    kind: 'object',
    origin: undefined,
    sensitive: false,
    identity: undefined,
    entries: new Arguments(block, scope, topLevel),
    size: 1,
    sorted: undefined,
    isMap: false,
    block,
  };
}

/** The name by which a dynamic block's content reaches the element. */
export function iteratorOf(dynamic: Block): string {
  const written = attributeOf(dynamic, 'iterator');
  return String((written && traversalOf(unquoted(written.value))?.[0]) ?? argumentName(dynamic));
}

class Arguments implements Entries {
  private readonly values = new Map<string, Value | undefined>();

  constructor(
    private readonly block: Block,
    private readonly scope: Scope,
    private readonly topLevel: boolean,
  ) {}

  keys(): string[] {
    const names = new Set([...this.block.attributes.map(({ name }) => name), ...this.block.blocks.map(argumentName)]);
    return [...names].filter((name) => !this.isMeta(name));
  }

  get(name: string): Value | undefined {
    if (!this.values.has(name) && !this.isMeta(name)) {
      // What a cycle of references sees.
      this.values.set(name, unknown('?cycle'));
      const attribute = attributeOf(this.block, name);
      this.values.set(name, attribute ? evaluate(attribute.value, this.scope) : this.nested(name));
    }
    return this.values.get(name);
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
