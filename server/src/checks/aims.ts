/** Which facts aim at a type, and which of their paths a block's text leaves open. Nothing is evaluated here. */
import { argumentName, attributeOf, type Block, blockOf } from '../syntax/tree';
import { CHECKS } from './checks';
import { type Declaration, spellingIn } from './inventory';
import { stepsOf } from './places';
import { type Case, type Catalogue, familyOf, matchType, mayAimAt, type Presence, type Rule } from './rule';

export interface AimedCase {
  variant: Case;
  /** What `*` stands for in the type. */
  wildcard: string;
  paths: (readonly string[])[];
  needsValue: boolean;
}

export interface Aim {
  rule: Rule;
  cases: AimedCase[];
}

export const presenceOf = ({ check }: Rule, { presence }: Case): Presence => presence ?? CHECKS[check].presence;

/** The rules that may aim at the types of one family. */
class FamilyIndex {
  /** By type, the cases that name it. */
  private readonly exact = new Map<string, Map<Rule, Case[]>>();
  private readonly wild = new Set<Rule>();

  constructor(family: string, { facts }: Catalogue) {
    for (const rule of facts) {
      if (!mayAimAt(rule, family)) continue;
      for (const variant of rule.cases) for (const type of variant.resources) this.add(type, rule, variant);
    }
  }

  aimsAt(type: string): Aim[] {
    const named = this.exact.get(type);
    return [...new Set([...(named?.keys() ?? []), ...this.wild])]
      .map((rule) => ({ rule, cases: casesOf(rule, this.wild.has(rule) ? rule.cases : named?.get(rule), type) }))
      .filter(({ cases }) => cases.length);
  }

  private add(type: string, rule: Rule, variant: Case): void {
    if (type.includes('*')) {
      this.wild.add(rule);
      return;
    }
    const rules = this.exact.get(type) ?? new Map<Rule, Case[]>();
    const cases = rules.get(rule) ?? [];
    if (cases.at(-1) !== variant) cases.push(variant);
    this.exact.set(type, rules.set(rule, cases));
  }
}

function casesOf(rule: Rule, variants: readonly Case[] = [], type: string): AimedCase[] {
  const cases: AimedCase[] = [];
  for (const variant of variants) {
    const wildcard = wildcardIn(variant, type);
    if (wildcard === undefined) continue;
    cases.push({
      variant,
      wildcard,
      paths: variant.argument.map(stepsOf),
      needsValue: presenceOf(rule, variant) === 'set',
    });
  }
  return cases;
}

function wildcardIn({ resources }: Case, type: string): string | undefined {
  for (const pattern of resources) {
    const wildcard = matchType(pattern, type);
    if (wildcard !== undefined) return wildcard;
  }
  return undefined;
}

const indexes = new WeakMap<Catalogue, { families: Map<string, FamilyIndex>; aims: Map<string, Aim[]> }>();

export function aimsAt(type: string, catalogue: Catalogue): Aim[] {
  let index = indexes.get(catalogue);
  if (!index) indexes.set(catalogue, (index = { families: new Map(), aims: new Map() }));
  let aims = index.aims.get(type);
  if (!aims) {
    const family = familyOf(type);
    const ofFamily = index.families.get(family) ?? new FamilyIndex(family, catalogue);
    index.families.set(family, ofFamily);
    index.aims.set(type, (aims = ofFamily.aimsAt(type)));
  }
  return aims;
}

/** The paths of a case that may name a place in some instance of the block. */
export const writtenPaths = ({ block }: Declaration, { paths, needsValue }: AimedCase): (readonly string[])[] =>
  paths.filter((steps) => mayBeWritten(block, steps, 0, needsValue));

const lastWritten = new WeakMap<Block, { aims: readonly Aim[]; written: readonly Aim[] }>();

/** Those with a path that may name a place in the block. A shared module's block is asked for each root. */
export function aimsWrittenIn({ block }: Declaration, aims: readonly Aim[]): readonly Aim[] {
  const last = lastWritten.get(block);
  if (last?.aims === aims) return last.written;
  const written = aims.filter(({ cases }) => cases.some((aimed) => isWritten(block, aimed)));
  lastWritten.set(block, { aims, written });
  return written;
}

function isWritten(block: Block, { paths, needsValue }: AimedCase): boolean {
  for (const steps of paths) if (mayBeWritten(block, steps, 0, needsValue)) return true;
  return false;
}

function mayBeWritten(block: Block, steps: readonly string[], at: number, needsValue: boolean): boolean {
  const step = steps[at];
  if (step === '[]') return mayBeWritten(block, steps, at + 1, needsValue);
  if (step === undefined || step.startsWith('*') || step === 'json()') return true;
  const name = spellingIn(block, step);
  if ((at === steps.length - 1 && !needsValue) || attributeOf(block, name)) return true;
  for (const inner of block.blocks) {
    if (argumentName(inner) !== name) continue;
    const body = inner.type === 'dynamic' ? blockOf(inner, 'content') : inner;
    if (!body || mayBeWritten(body, steps, at + 1, needsValue)) return true;
  }
  return false;
}
