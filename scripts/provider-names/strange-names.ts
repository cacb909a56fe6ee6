import { stepsOf } from '../../server/src/checks/places';
import type { Case, Rule, Step } from '../../server/src/checks/rule';
import { parseFragment } from '../../server/src/syntax/hcl';
import { subexpressions } from '../../server/src/syntax/traversal';
import { type Expression, sourceOf } from '../../server/src/syntax/tree';
import { namesOf, type ProviderNames, type Shapes, shapesOfTypes } from './shapes';

/** By provider: types and arguments that its source has, but that are newer than the releases of its schema. */
const NEWER: Record<string, readonly string[]> = {
  github: [
    'allowed_merge_methods',
    'code_security',
    'github_*_organization_secret_repository',
    'github_actions_organization_variable_repositories',
    'github_actions_organization_variable_repository',
    'ignore_team',
    'required_code_scanning',
    'secret_scanning_ai_detection',
    'secret_scanning_non_provider_patterns',
    'team_slug',
  ],
  google: ['ignore_node_count_changes'],
};

/** What each name stands for. Undefined where no schema says. */
type Names = ReadonlyMap<string, Shapes | undefined>;

const follow = (shapes: Shapes, steps: readonly string[]): Shapes =>
  steps.reduce((outer, step) => outer.at(step), shapes);

/** The steps to the block or object that holds what a path names. */
const stepsToHolder = (path: string): string[] =>
  stepsOf(path)
    .filter((step) => step !== '[]')
    .slice(0, -1);

class NameCheck {
  /** Cases share expressions, so a name in one needs only to exist for one of them. */
  private readonly mentions = new Map<string, boolean>();

  constructor(
    private readonly provider: string,
    private readonly names: ProviderNames,
  ) {}

  get complaints(): string[] {
    return [...this.mentions].filter(([, exists]) => !exists).map(([complaint]) => complaint);
  }

  check(variant: Case): void {
    const { argument, other, fixes = [] } = variant;
    // A Crossplane kind has a slash, and no schema of its own.
    const resources = variant.resources.filter((type) => !type.includes('/') && this.type(type));
    const self = shapesOfTypes(this.names, resources);
    const paths = argument.filter((path) => !stepsOf(path).some((step) => this.isNewer(step)));
    if (!self.exists) return;
    for (const path of paths)
      this.note(`${path} is not in ${resources.join(' or ')}.`, follow(self, stepsOf(path)).exists);
    for (const type of paths.length ? resources : []) {
      const own = shapesOfTypes(this.names, [type]);
      const exists = paths.some((path) => follow(own, stepsOf(path)).exists);
      this.note(`${type} has no ${paths.join(' or ')}.`, exists);
    }
    for (const text of variant.changes ?? []) this.text(`self.${text}`, new Map([['self', self]]));

    const second = other && this.second(other, resources);
    for (const path of paths.filter((each) => follow(self, stepsOf(each)).exists)) {
      const value = follow(self, stepsOf(path));
      const block = follow(self, stepsToHolder(path));
      const names = new Map(Object.entries({ self, ref: self, other: second, other_ref: second, value, block }));
      for (const text of [variant.when, variant.stored, ...Object.entries(other?.same ?? {}).flat(2)])
        this.text(text, names);
      this.text(variant.sortBy, new Map([...names, ['item', value]]));
      this.text(variant.message, names, 'template');
      for (const fix of fixes.filter((each) => typeof each !== 'string')) {
        this.text(fix.when, names);
        for (const text of [fix.title, fix.unsafe]) this.text(text, names, 'template');
        // Beside a `retype`, a step may name an argument of the old type or of the new one.
        const retypings = fix.steps.filter((step) => 'retype' in step);
        const retyped = new Map([...names, ...retypings.map(({ retype, to }) => [retype, this.type(to)] as const)]);
        for (const step of fix.steps) for (const each of [names, retyped]) this.step(step, each);
      }
    }
  }

  private isNewer(name: string): boolean {
    return NEWER[this.provider]?.includes(name) ?? false;
  }

  private note(complaint: string, exists: boolean): void {
    this.mentions.set(complaint, exists || (this.mentions.get(complaint) ?? false));
  }

  private type(pattern: string, names = this.names): Shapes | undefined {
    const shapes = shapesOfTypes(names, [pattern]);
    this.note(`There is no ${pattern}.`, shapes.exists || this.isNewer(pattern));
    return shapes.exists ? shapes : undefined;
  }

  private second({ resources, provider }: NonNullable<Case['other']>, own: string[]): Shapes | undefined {
    const names = provider ? namesOf(provider) : this.names;
    if (!names) return undefined;
    const types = resources.flatMap((type) => (type === 'self' ? own : type));
    return types.map((type) => this.type(type, names)).every(Boolean) ? shapesOfTypes(names, types) : undefined;
  }

  private field(holder: Shapes | undefined, name: string, mention: string): Shapes | undefined {
    if (!holder || this.isNewer(name)) return undefined;
    const shapes = holder.at(name);
    this.note(`${mention} is not in the schema.`, shapes.exists);
    return shapes.exists ? shapes : undefined;
  }

  private step(step: Step, names: Names): void {
    if ('absorb' in step) for (const name of step.absorb) this.text(`self.${name}`, names);
    else if ('rename' in step)
      this.text(step.rename === 'value' ? `block.${step.to}` : step.rename.replace(/\w+$/, step.to), names);
    else if ('addBlock' in step) this.body(step.with, this.text(step.addBlock, names), names);
    else if ('extract' in step)
      this.body(step.with, this.type(step.as), new Map([...names, ['item', this.text(step.extract, names)]]));
    else if ('dynamic' in step) this.text(step.dynamic, names);
    else for (const text of Object.values(step).flat()) this.text(text, names);
  }

  private body(values: Record<string, string>, holder: Shapes | undefined, names: Names): void {
    for (const [name, text] of Object.entries(values)) {
      this.field(holder, name, `The new argument ${name}`);
      this.text(text, names);
    }
  }

  private text(text: string | undefined, names: Names, form: 'expression' | 'template' = 'expression') {
    return text === undefined ? undefined : this.shapesOf(parseFragment(text, form), names);
  }

  private shapesOf(expression: Expression, names: Names): Shapes | undefined {
    switch (expression.kind) {
      case 'name':
        return names.get(expression.name);
      case 'group':
        return this.shapesOf(expression.inner, names);
      case 'get':
        return this.field(this.shapesOf(expression.object, names), expression.name, sourceOf(expression));
      case 'index': {
        const [holder, { key }] = [this.shapesOf(expression.object, names), expression];
        this.shapesOf(key, names);
        if (key.kind === 'string') return this.field(holder, key.value, sourceOf(expression));
        return key.kind === 'number' ? holder : undefined;
      }
      case 'splat':
        return this.shapesOf(expression.each, new Map([...names, ['*', this.shapesOf(expression.object, names)]]));
      case 'for': {
        const collection = this.shapesOf(expression.collection, names);
        // With a key, the loop may be over the fields of an object, and then the items have no one shape.
        const inner = new Map([...names, [expression.valueName, expression.keyName ? undefined : collection]]);
        if (expression.keyName) inner.delete(expression.keyName);
        for (const part of subexpressions(expression).slice(1)) this.shapesOf(part, inner);
        return undefined;
      }
      default:
        for (const part of subexpressions(expression)) this.shapesOf(part, names);
        return undefined;
    }
  }
}

/** A complaint for each resource type and argument of a fact that none of its provider's releases has. */
export function strangeNames({ provider, cases }: Rule): string[] {
  const names = namesOf(provider);
  if (!names) return [];
  const check = new NameCheck(provider, names);
  for (const variant of cases) check.check(variant);
  return check.complaints;
}
