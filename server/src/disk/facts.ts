import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'pathe';
import { compileFact } from '../catalogue/compile';
import { readDocument } from '../catalogue/documents';
import type { Fact } from '../catalogue/fact';
import { FactFile, ProviderFile } from '../catalogue/schema';
import type { Catalogue } from '../checks/rule';
import { BadInput } from '../config/bad-input';

function readFact(id: string, path: string, { providers }: Catalogue): Fact {
  const { fact, flaws } = compileFact(id, readDocument(FactFile, readFileSync(path, 'utf8'), path), providers);
  if (flaws.length)
    throw new BadInput(path, flaws.map(({ line, message }) => `line ${line}: ${id}: ${message}`).join('\n'));
  return fact;
}

/** Reads the facts as they are written, for the build, the tests and the lab. The product reads the built JSON. */
export function readCatalogue(folder: string, wanted: (id: string) => boolean = () => true): Catalogue<Fact> {
  const catalogue: Catalogue<Fact> = { facts: [], providers: {} };
  for (const provider of readdirSync(folder).sort()) {
    const shared = join(folder, provider, 'provider.yaml');
    catalogue.providers[provider] = readDocument(ProviderFile, readFileSync(shared, 'utf8'), shared).data;
    for (const name of readdirSync(join(folder, provider)).sort()) {
      const [path, id] = [join(folder, provider, name), `${provider}/${name.replace(/\.yaml$/, '')}`];
      if (path !== shared && wanted(id)) catalogue.facts.push(readFact(id, path, catalogue));
    }
  }
  return catalogue;
}
