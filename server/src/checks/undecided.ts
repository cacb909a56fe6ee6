/** Counts the evaluations of rules, and tells which of them only an unknown value kept from a verdict. */
import { bind, type Scope } from '../values/scope';
import { hasFailed, isWhollyKnown, nameless, boolOf, type Value } from '../values/value';
import { type Platform, scopeAt, valueOf } from './fact-scope';
import type { Declaration, Inventory } from './inventory';
import { type Place, placeAt, stepsOf } from './places';
import type { Case, Rule } from './rule';
import { type Hit, isIgnored, type Miss } from './search';
import { unknownSources } from './unknowns';

/** It holds no position and no tree, so that it stays true while the search that gave it is skipped. */
export interface Undecided {
  /** Which of the blocks of the type. */
  index: number;
  argument: string | undefined;
  /** Where the unknown starts. */
  cause: string;
}

/** Of one rule among the blocks of one type. An evaluation is one block that writes what the rule is about. */
export interface Tally {
  rule: string;
  type: string;
  evaluations: number;
  undecided: Undecided[];
}

/** Comparing an owner with all others is quadratic, and the instances of a block are much alike. */
const MOST_COMPARISONS = 10;

const isOpen = (value: Value): boolean => !hasFailed(value) && !isWhollyKnown(value);

function mayHold({ when }: Case, scope: Scope): boolean {
  const result = when === undefined ? undefined : valueOf(when, scope);
  return !result || (result.kind === 'unknown' ? !result.failed : boolOf(result) === true);
}

/** Takes the misses of one rule's search among the blocks of one type. */
class Misses {
  readonly blocks = new Map<Declaration['block'], Omit<Undecided, 'index'> | undefined>();
  private comparisons = 0;

  constructor(
    private readonly rule: Rule,
    private readonly inventory: Inventory,
    private readonly platform: Platform,
  ) {}

  add(miss: Miss): void {
    if (!('place' in miss) || this.blocks.get(miss.place.subject.block)) return;
    const unknowns = this.unknownsBehind(miss);
    const source = unknowns.length ? unknownSources(unknowns, 1)[0] : undefined;
    const [name] = miss.place.path;
    const argument = name === undefined ? stepsOf(miss.variant.argument[0] ?? '')[0] : String(name);
    this.blocks.set(miss.place.subject.block, source && { argument, cause: source.description });
  }

  /** None if some condition is false whatever they are. */
  private unknownsBehind(miss: Extract<Miss, { place: Place }>): Value[] {
    const { variant, place } = miss;
    switch (miss.reason) {
      case 'condition':
        if (miss.when) return miss.when.kind === 'unknown' && !miss.when.failed ? [miss.when] : [];
        return this.unlessFalse(this.uncomparedAt(place, variant, miss.scope), variant, () => miss.scope);
      case 'presence': {
        const { value } = place;
        const isDoubtful = value.kind === 'unknown' && !value.notNull && !value.failed && !variant.other;
        const unknowns = isDoubtful && !isIgnored(place.subject, place, variant) ? [value] : [];
        return this.unlessFalse(unknowns, variant, () => this.scopeAt(place));
      }
      case 'no-place': {
        const closed = miss.closed.filter((value) => value.kind === 'unknown' && !value.members && !value.failed);
        const argument = closed.length ? placeAt(place, stepsOf(variant.argument[0] ?? '')[0] ?? '') : undefined;
        const unknowns = argument && !isIgnored(place.subject, argument, variant) ? closed : [];
        return this.unlessFalse(unknowns, variant, () => this.scopeInside(place));
      }
      case 'second': {
        const keys = Object.values(variant.other?.same ?? {}).flat();
        const scope = place.path.length ? miss.scope : this.scopeInside(place);
        // A reference to a resource is unknown too, but is told from any other.
        const unknowns = keys
          .map((key) => valueOf(key, miss.scope))
          .filter((value) => value.kind === 'unknown' && !value.reference && !value.failed);
        const mayMeet =
          unknowns.length && this.comparisons++ < MOST_COMPARISONS && miss.owners.undecidedFor(miss.scope)?.length;
        return this.unlessFalse(mayMeet ? unknowns : [], variant, () => scope);
      }
      default:
        return [];
    }
  }

  /** What kept a check from comparing the value with the server's form of it. */
  private uncomparedAt({ value }: Place, { stored = 'value', sortBy = 'item' }: Case, scope: Scope): Value[] {
    if (this.rule.check === 'order') {
      const keys = value.kind === 'list' ? value.items.map((item) => valueOf(sortBy, bind(scope, 'item', item))) : [];
      return (value.kind === 'unknown' ? [value] : keys.length > 1 ? keys : []).filter(isOpen);
    }
    if (this.rule.check !== 'normal-form' || !isOpen(value)) return [];
    const form = valueOf(stored, scope);
    return form === value || form.kind === 'null' || hasFailed(form) ? [] : [value];
  }

  private unlessFalse(unknowns: Value[], variant: Case, scope: () => Scope): Value[] {
    return unknowns.length && mayHold(variant, scope()) ? unknowns : [];
  }

  private scopeAt(place: Place): Scope {
    return scopeAt(place, this.inventory, this.platform);
  }

  /** For a place somewhere inside this one, of which nothing is known. */
  private scopeInside(place: Place): Scope {
    const names = ['value', 'key', 'block', 'argument'];
    return names.reduce((scope, name) => bind(scope, name, nameless()), this.scopeAt(place));
  }
}

/** Follows one search of an inventory. */
export class Tallying {
  readonly tallies: Tally[] = [];
  private misses: Misses | undefined;

  constructor(
    private readonly inventory: Inventory,
    private readonly platform: Platform,
    /** The last tally of each rule and type, for a search that is skipped. */
    private readonly earlier = new Map<string, Tally>(),
  ) {}

  readonly onMiss = (miss: Miss): void => this.misses?.add(miss);

  /** `run` is given the search, and may skip it. */
  around(rule: Rule, type: string, find: () => Hit[], run: (find: () => Hit[]) => Hit[]): Hit[] {
    const key = `${rule.id} ${type}`;
    const hits = run(() => {
      const { blocks } = (this.misses = new Misses(rule, this.inventory, this.platform));
      const found = find();
      for (const { place } of found) blocks.set(place.subject.block, undefined);
      const undecided = (blocks.size ? (this.inventory.declarations.get(type) ?? []) : []).flatMap(
        ({ block }, index) => {
          const open = blocks.get(block);
          return open ? { ...open, index } : [];
        },
      );
      this.earlier.set(key, { rule: rule.id, type, evaluations: blocks.size, undecided });
      return found;
    });
    const tally = this.earlier.get(key);
    if (tally?.evaluations) this.tallies.push(tally);
    return hits;
  }
}
