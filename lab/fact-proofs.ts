import type { Fact } from '../server/src/catalogue/fact';
import type { Catalogue } from '../server/src/checks/rule';
import type { Files } from './declarations';
import { fixesOf, offerOf, type FactFix, type Offer } from './offers';
import { prove, proveSettles } from './proof';
import { NotInstalled } from './scratch';
import type { StepKind } from './step-kinds';
import { Skipped, type Trial } from './tally';

export interface Proof extends Trial {
  /** The kinds of step that work, if it passes. */
  kinds: StepKind[];
}

interface Example {
  name: string;
  files: Files;
}

type Providers = Catalogue['providers'];

export function serverOfFact({ evidence }: Fact): string | undefined {
  return evidence.find((item) => item.basis === 'reproduced')?.server;
}

/** Each fix on the first bad example that is offered it. Where there is no cure, a good example must settle instead. */
export function proofsOf(fact: Fact, providers: Providers): Proof[] {
  const [bad, good] = [examplesOf(fact, 'bad'), examplesOf(fact, 'good')];
  const fixes = fixesOf(fact);
  const proofs = fixes.map((fix) => ({
    name: `${fact.id} ${fix.name}`,
    kinds: fix.kinds,
    run: () => proveFirstOffer(fact, providers, fix, bad),
  }));
  const [first] = bad;
  if (!first) throw new Error(`${fact.id} is reproduced, but has no bad example that Terraform can run.`);
  // The first example stands for the fact, so it is never skipped, and is proven even if it is offered no fix.
  if (fixes.some((fix) => offerOf(fix, fact, providers, first.files))) return proofs;
  return [faultProof(fact, providers, first), ...good.slice(0, 1).map((each) => goodProof(fact, each)), ...proofs];
}

/** Each fix on every bad example that is offered it, and every good example. */
export function proofsOfEveryExample(fact: Fact, providers: Providers): Proof[] {
  const bad = examplesOf(fact, 'bad').flatMap((example) => {
    const proofs = fixesOf(fact).flatMap((fix): Proof[] => {
      const offer = offerOf(fix, fact, providers, example.files);
      const run = () => prove(fact, providers, example.files, offer);
      return offer ? [{ name: `${fact.id} ${example.name} ${fix.name}`, kinds: fix.kinds, run }] : [];
    });
    return proofs.length > 0 ? proofs : [faultProof(fact, providers, example)];
  });
  return [...bad, ...examplesOf(fact, 'good').map((each) => goodProof(fact, each))];
}

async function proveFirstOffer(fact: Fact, providers: Providers, fix: FactFix, bad: Example[]): Promise<string> {
  let missing: NotInstalled | undefined;
  for (const example of bad) {
    const offer: Offer | undefined = offerOf(fix, fact, providers, example.files);
    if (!offer) continue;
    try {
      return `${example.name}: ${await prove(fact, providers, example.files, offer)}`;
    } catch (error) {
      if (error instanceof NotInstalled && example !== bad[0]) missing = error;
      else throw Object.assign(error as Error, { message: `${example.name}: ${(error as Error).message}` });
    }
  }
  if (missing) throw new Skipped('the lab does not have the release that its examples need');
  throw new Error('No bad example is offered this fix, so it cannot be proven. Add one.');
}

function faultProof(fact: Fact, providers: Providers, { name, files }: Example): Proof {
  return { name: `${fact.id} ${name}`, kinds: [], run: () => prove(fact, providers, files) };
}

function goodProof(fact: Fact, { name, files }: Example): Proof {
  return { name: `${fact.id} ${name}`, kinds: [], run: () => proveSettles(files) };
}

/** Those that Terraform can run, which a Crossplane manifest is not. */
function examplesOf(fact: Fact, kind: 'bad' | 'good'): Example[] {
  return fact.examples[kind]
    .map((files, index) => ({ name: `${kind} ${index + 1}`, files }))
    .filter(({ files }) => Object.keys(files).some((path) => path.endsWith('.tf')));
}
