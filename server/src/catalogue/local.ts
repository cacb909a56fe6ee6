import type { Catalogue } from '../checks/rule';
import { BadInput } from '../config/bad-input';
import { normalSource } from '../config/providers';
import type { Path } from '../syntax/traversal';
import { compileFact, type Flaw } from './compile';
import { readDocument } from './documents';
import { LocalFactsFile } from './schema';

/** The catalogue with a team's own facts added. A flaw does not keep a fact out, since the rest of it may work. */
export function withLocalFacts(
  catalogue: Catalogue,
  text: string,
  path: string,
  onFlaw?: (flaw: Flaw) => void,
): Catalogue {
  const local = readDocument(LocalFactsFile, text, path);
  const providers = { ...catalogue.providers };
  for (const [name, provider] of Object.entries(local.data.providers)) {
    const known = Object.hasOwn(providers, name) ? providers[name] : undefined;
    const sources = [...(known?.sources ?? []), ...provider.sources.map(normalSource)];
    providers[name] = { ...known, ...provider, sources, sameAs: { ...known?.sameAs, ...provider.sameAs } };
  }
  const facts = [...catalogue.facts];
  for (const [index, { id, ...data }] of local.data.facts.entries()) {
    const lineOf = (keys: Path): number => local.lineOf(['facts', index, ...keys]);
    const refusal = (cause: string): BadInput => new BadInput(path, `line ${lineOf(['id'])}: ${id}: ${cause}`);
    const { fact, flaws } = compileFact(id, { path, data, lineOf }, providers);
    if (!Object.hasOwn(providers, fact.provider))
      throw refusal(`"${fact.provider}" must be listed under "providers", with its sources`);
    if (facts.some((known) => known.id === id)) throw refusal('another fact has this id');
    for (const flaw of flaws) onFlaw?.(flaw);
    facts.push(fact);
  }
  return { facts, providers };
}
