/** Which of a module's variables reach an argument that a fact aims at, going by the text alone. */
import type { Module } from '../config/module';
import { onceFor } from '../syntax/remembering';
import { everyNode } from '../syntax/traversal';
import {
  argumentName,
  attributeOf,
  type Block,
  blockOf,
  type Expression,
  expressionsIn,
  sourceOf,
} from '../syntax/tree';
import { aimsAt } from './aims';
import { CHECKS } from './checks';
import { blocksAt, type Place, stepsOf } from './places';
import type { Catalogue, Rule } from './rule';

export interface AimedVariable {
  /** The rules that it can make hold, each with its resource types. */
  rules: Map<Rule, Set<string>>;
  /** The attribute names and keys that are written on its way to those arguments. */
  words: Set<string>;
}

const repetitionOf = ({ attributes }: Block): Expression[] =>
  attributes.filter(({ name }) => name === 'count' || name === 'for_each').map(({ value }) => value);

/** What decides the value at a path, and whether the blocks on its way exist. */
function expressionsAt(block: Block, [step, ...rest]: readonly string[]): Expression[] {
  if (step === undefined || step.startsWith('*')) return expressionsIn(block);
  const attribute = attributeOf(block, step);
  if (attribute) return [attribute.value];
  return block.blocks
    .filter((inner) => argumentName(inner) === step)
    .flatMap((inner) =>
      inner.type === 'dynamic'
        ? [...repetitionOf(inner), ...expressionsAt(blockOf(inner, 'content') ?? inner, rest)]
        : expressionsAt(inner, rest),
    );
}

const namesIn = onceFor((expression: Expression) => {
  const names = { var: new Set<string>(), local: new Set<string>(), words: new Set<string>() };
  for (const node of everyNode(expression)) {
    if (node.kind === 'string') names.words.add(node.value);
    if (node.kind !== 'get') continue;
    const holder = node.object.kind === 'name' ? node.object.name : undefined;
    names[holder === 'var' || holder === 'local' ? holder : 'words'].add(node.name);
  }
  return names;
});

function mentionsIn(expressions: Set<Expression>, { locals }: Module): { variables: Set<string>; words: Set<string> } {
  const [variables, words] = [new Set<string>(), new Set<string>()];
  for (const expression of expressions) {
    const names = namesIn(expression);
    for (const name of names.var) variables.add(name);
    for (const word of names.words) words.add(word);
    for (const name of names.local) {
      const local = locals.get(name);
      if (local) expressions.add(local.value);
    }
  }
  return { variables, words };
}

function repetitionsIn(outermost: Block[]): Set<Expression> {
  const [blocks, found] = [[...outermost], new Set<Expression>()];
  for (const block of blocks) {
    for (const expression of repetitionOf(block)) found.add(expression);
    for (const inner of block.blocks) blocks.push(inner);
  }
  return found;
}

/** The variables that decide whether a resource or a dynamic block exists, and whose default turns nothing on. */
export function switchesOf(module: Module): Set<string> {
  const blocks = [...module.resources.values()].flatMap((ofType) => [...ofType.values()].map(({ block }) => block));
  const { variables } = mentionsIn(repetitionsIn(blocks), module);
  const isOff = (name: string): boolean => {
    const fallback = attributeOf(module.variables.get(name), 'default');
    return !!fallback && /^(?:null|false|0|""|\[\s*\]|\{\s*\})$/.test(sourceOf(fallback.value));
  };
  return new Set([...variables].filter(isOff));
}

/** The variables that decide both whether a place exists and what it holds. */
export function variablesOfGuardAndValue(place: Place, module: Module): string[] {
  const conditions = repetitionOf(place.subject.block);
  for (let step: Place | undefined = place; step; step = step.parent)
    conditions.push(...blocksAt(step).flatMap(repetitionOf));
  const deciding = mentionsIn(new Set(conditions), module).variables;
  const { variables } = mentionsIn(
    new Set(place.attribute ? [place.attribute.value] : expressionsIn(place.block)),
    module,
  );
  return [...variables].filter((name) => deciding.has(name));
}

/** One input does not make two owners, nor an impure call, so those facts are left out. */
export function aimedVariables(module: Module, catalogue: Catalogue): Map<string, AimedVariable> {
  const aimed = new Map<string, AimedVariable>();
  for (const [type, resources] of module.resources) {
    for (const { rule, cases } of aimsAt(type, catalogue)) {
      if (CHECKS[rule.check].concerns) continue;
      const warning = cases.filter(({ variant }) => !variant.other && variant.severity !== 'info');
      if (!warning.length) continue;
      const paths = [...new Set(warning.flatMap(({ variant }) => variant.argument))].map((pattern) =>
        stepsOf(pattern).filter((step) => step !== '[]'),
      );
      const expressions = [...resources.values()].flatMap(({ block }) => {
        const own = paths.flatMap((steps) => expressionsAt(block, steps));
        return own.length ? [...own, ...repetitionOf(block)] : [];
      });
      if (!expressions.length) continue;
      const { variables, words } = mentionsIn(new Set(expressions), module);
      for (const name of variables) {
        const found = aimed.get(name) ?? { rules: new Map<Rule, Set<string>>(), words: new Set<string>() };
        found.rules.set(rule, (found.rules.get(rule) ?? new Set<string>()).add(type));
        for (const word of words) found.words.add(word);
        aimed.set(name, found);
      }
    }
  }
  return aimed;
}
