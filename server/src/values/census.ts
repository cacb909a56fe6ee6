import type { Module } from '../config/module';
import { LIMITS } from '../syntax/limits';
import { type Block, blockOf } from '../syntax/tree';
import { iteratorOf } from './arguments';
import { isCrowded, isOnlyCondition, SAMPLED_INSTANCES } from './instance-bound';
import type { ModuleInstance } from './instances';
import { ROOT_PARTS } from './reads';
import { expand, type Expansion, scopeOfRepetition } from './repetition';
import type { Scope } from './scope';

const holdsDynamic = ({ blocks }: Block): boolean =>
  blocks.some((inner) => inner.type === 'dynamic' || holdsDynamic(inner));

/** Counts the instances of a root without keeping them, and stops at the limit. */
export class Census {
  private total = 0;
  /** For the modules in which no input decides the number. */
  private readonly fixedCounts = new Map<Module, number>();

  constructor(top: ModuleInstance) {
    this.countModule(top);
  }

  get isOverLimit(): boolean {
    return this.total > LIMITS.instancesOfRoot;
  }

  private countModule(instance: ModuleInstance): void {
    const { module, scope } = instance;
    const before = this.total;
    const fixed = this.fixedCounts.get(module);
    this.total += fixed ?? 0;
    if (fixed !== undefined || this.isOverLimit) return;
    const types = instance.reads?.top.member(ROOT_PARTS.types);
    types?.read();
    for (const [type, ofType] of module.resources) {
      types?.member(type).read();
      for (const { block } of ofType.values()) this.countRepeated(block, block, scope);
    }
    for (const [name, call] of module.calls) {
      instance.partOf(`module.${name}`)?.read();
      const callee = instance.configuration.root.callee(call);
      if (!callee) continue;
      for (const child of instance.instantiate(call, callee, this.count(call, scope))) this.countModule(child);
    }
    if (!instance.hasReadInputs) this.fixedCounts.set(module, this.total - before);
  }

  private countRepeated(block: Block, body: Block, scope: Scope, iterator?: string): void {
    const expansion = this.count(block, scope);
    if (!holdsDynamic(body)) return;
    for (const repetition of expansion.repetitions)
      if (!this.isOverLimit) this.countNested(body, scopeOfRepetition(scope, expansion, repetition, iterator));
  }

  private countNested(body: Block, scope: Scope): void {
    for (const block of body.blocks) {
      const content = block.type === 'dynamic' ? blockOf(block, 'content') : undefined;
      if (content) this.countRepeated(block, content, scope, iteratorOf(block));
      else this.countNested(block, scope);
    }
  }

  private count(block: Block, scope: Scope): Expansion {
    const expansion = expand(block, scope);
    if (isCrowded(expansion)) expansion.repetitions.length = SAMPLED_INSTANCES;
    if (!isOnlyCondition(block, expansion)) this.total += expansion.repetitions.length;
    return expansion;
  }
}
