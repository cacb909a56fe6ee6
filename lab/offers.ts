import { relative } from 'pathe';
import type { Fact } from '../server/src/catalogue/fact';
import type { Case, Catalogue } from '../server/src/checks/rule';
import { Engine, finish } from '../server/src/engine';
import { memoryAccess } from '../test/support/memory';
import type { Files } from './declarations';
import { examplesOf, type Example } from './examples';
import { kindsOf, type StepKind } from './step-kinds';

type Providers = Catalogue['providers'];
type Written = NonNullable<Case['fixes']>[number];

/** One of a fact's fixes. Cases that give the same title to the same kinds of step share it. */
export interface FactFix {
  /** Its kinds of step, `ignore` or `upgrade`. */
  name: string;
  /** As the fact writes it. */
  title: string;
  kinds: StepKind[];
  /** The fact without its other fixes. */
  alone: Fact;
}

/** What a fix makes of one example. */
export interface Offer {
  example: Example;
  title: string;
  safe: boolean;
  kinds: StepKind[];
  files: Files;
}

const TOP = '/example';

export function fixesOf(fact: Fact): FactFix[] {
  const distinct = new Map(fact.cases.flatMap(({ fixes = [] }) => fixes).map((fix) => [identityOf(fix), fix]));
  return [...distinct].map(([identity, fix]) => {
    const cases = fact.cases.map((each) => ({
      ...each,
      fixes: each.fixes?.filter((other) => identityOf(other) === identity),
    }));
    const alone = { ...fact, cases };
    if (typeof fix === 'string') return { name: fix, title: fix, kinds: [], alone };
    const kinds = kindsOf(fix.steps);
    return { name: kinds.join('+'), title: fix.title, kinds, alone };
  });
}

function identityOf(fix: Written): string {
  return typeof fix === 'string' ? fix : [fix.title, ...kindsOf(fix.steps)].join('\n');
}

/** Each bad example that is offered the fix, with the fact's other fixes for any findings that it leaves. */
export function* offersOf(fix: FactFix, fact: Fact, providers: Providers): Generator<Offer, undefined> {
  for (const example of examplesOf(fact, 'bad')) {
    const first = fixAll(fix.alone, providers, example.files);
    const title = first.applied[0]?.title;
    if (title === undefined) continue;
    const { applied, files } = fixAll(fact, providers, first.files);
    yield {
      example,
      title,
      files,
      kinds: fix.kinds,
      safe: [...first.applied, ...applied].every(({ unsafe }) => !unsafe),
    };
  }
}

/** The resources that the fact's findings name. */
export function reportedIn(fact: Fact, providers: Providers, files: Files): string[] {
  const { findings } = check(fact, providers, files).result;
  return findings.flatMap(({ address, related }) => [address, ...related.flatMap((place) => place.address ?? [])]);
}

/** The resources that the fact expects to be replaced. */
export function replacedIn(fact: Fact, providers: Providers, files: Files): string[] {
  const { findings } = check(fact, providers, files).result;
  return findings.flatMap(({ address, effect = fact.effect }) => (effect === 'replace' ? address : []));
}

export function fixAll(fact: Fact, providers: Providers, files: Files) {
  const { engine, result } = check(fact, providers, files);
  const { texts, applied } = finish(engine.fixAll(result, true));
  const changed = Object.fromEntries([...texts].map(([path, text]) => [relative(TOP, path), text]));
  return { applied, files: { ...files, ...changed } };
}

function check(fact: Fact, providers: Providers, files: Files) {
  const engine = new Engine(memoryAccess(files, TOP), { facts: [fact], providers });
  return { engine, result: finish(engine.check([TOP])) };
}
