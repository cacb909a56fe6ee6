import type { Fact } from '../server/src/catalogue/fact';
import type { Catalogue } from '../server/src/checks/rule';
import { groupBy } from '../server/src/syntax/grouping';
import { readDeclarations, type Files } from './declarations';
import { examplesOf, type Example } from './examples';
import { fixesOf, offersOf } from './offers';
import { providerVersions, type Release } from './releases';
import { NotInstalled, Scratch } from './scratch';
import type { Tally } from './tally';
import { validate } from './validation';

interface Runnable extends Example {
  fact: Fact;
  releases: Release[];
}

/** By what a configuration requires, since `terraform init` takes longer than an example's share of `validate`. */
const choices = new Map<string, Promise<Release[]>>();

/** Checks each fact's examples, and what each of its fixes makes of one, with `terraform validate`. */
export async function checkSchemas({ facts, providers }: Catalogue<Fact>, tally: Tally): Promise<void> {
  for (const [provider, ownFacts] of groupBy(facts, (fact) => fact.provider)) {
    const sources = providers[provider]?.sources ?? [];
    if (sources.some((source) => source in providerVersions)) await checkFacts({ facts: ownFacts, providers }, tally);
    else tally.skip(provider, 'the lab has no release of this provider', ownFacts.length);
  }
}

async function checkFacts({ facts, providers }: Catalogue<Fact>, tally: Tally): Promise<void> {
  const faults = new Map(facts.map((fact): [Fact, string[]] => [fact, []]));
  const runnable: Runnable[] = [];
  for (const fact of facts) {
    for (const example of [
      ...examplesOf(fact, 'bad'),
      ...examplesOf(fact, 'good'),
      ...fixedExamples(fact, providers),
    ]) {
      try {
        runnable.push({ ...example, fact, releases: await releasesFor(example.files) });
      } catch (error) {
        if (!(error instanceof NotInstalled)) faults.get(fact)?.push(`${example.name}: ${(error as Error).message}`);
      }
    }
  }
  for (const alike of groupBy(runnable, ({ releases }) => JSON.stringify(releases)).values()) {
    const errors = await validate(alike, alike[0].releases);
    for (const [index, { fact, name }] of alike.entries())
      faults.get(fact)?.push(...(errors[index] ?? []).map((error) => `${name}: ${error}`));
  }
  for (const [fact, reasons] of faults) {
    const valid = runnable.filter((example) => example.fact === fact).length;
    if (reasons.length > 0) tally.fail(fact.id, reasons.join('\n'));
    else if (valid === 0) tally.skip(fact.id, 'the lab has no release for its examples', 1);
    else tally.pass(fact.id, `${valid} examples and fixed examples are valid`);
  }
}

function fixedExamples(fact: Fact, providers: Catalogue['providers']): Example[] {
  return fixesOf(fact).flatMap((fix) => {
    const [first] = offersOf(fix, fact, providers);
    return first ? [{ name: `${first.example.name} after "${first.title}"`, files: first.files }] : [];
  });
}

async function releasesFor(files: Files): Promise<Release[]> {
  const modules = [...(await readDeclarations(files)).values()];
  const key = JSON.stringify(modules.map(({ providers, moduleSources }) => [[...providers], moduleSources]));
  const choice = choices.get(key) ?? choose(files);
  choices.set(key, choice);
  return choice;
}

async function choose(files: Files): Promise<Release[]> {
  const scratch = await Scratch.of(files);
  await scratch.init();
  return scratch.releases;
}
