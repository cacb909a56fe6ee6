import type { Provider } from '../checks/rule';
import { BadInput } from '../config/bad-input';
import { CaseCompiler } from './case-compiler';
import type { Document } from './documents';
import type { Fact } from './fact';
import { type WholeCase, wholeCases } from './inheritance';
import { Mistake } from './mistakes';
import type { WrittenFact, WrittenFix } from './schema';

/** A mistake that leaves a fact able to run, though a part of it can never work. */
export interface Flaw {
  id: string;
  line: number;
  message: string;
}

/** Sorting is the one edit that a manifest takes. */
const suitsManifests = (fix: WrittenFix): boolean =>
  typeof fix !== 'string' && fix.steps.every((step) => 'sort' in step);

/** The case, and the same for the provider's Crossplane kinds if it holds there too. */
function withManifests(whole: WholeCase, provider: Provider | undefined): WholeCase[] {
  const { name, fields, fieldAt } = whole;
  const { crossplane, resources = [], other, fixes } = fields;
  if (!crossplane) return [whole];
  const at = fieldAt.crossplane ?? whole.at;
  const kinds = Object.entries(provider?.crossplane?.kinds ?? {}).filter(([, type]) => resources.includes(type));
  if (!kinds.length) throw new Mistake(at, `the provider's crossplane.kinds has none for ${resources.join(' or ')}.`);
  if (other) throw new Mistake(at, 'a case with "other" cannot hold for manifests.');
  const own = crossplane === true ? {} : crossplane;
  const onManifests = {
    ...whole,
    name: `${name || 'the fact'} for manifests`,
    fields: { ...fields, ...own, resources: kinds.map(([kind]) => kind), fixes: fixes?.filter(suitsManifests) },
    fieldAt: crossplane === true ? fieldAt : { ...fieldAt, message: [...at, 'message'] },
  };
  return [whole, onManifests];
}

/** Throws for a mistake that leaves nothing to run. */
export function compileFact(
  id: string,
  { path, data, lineOf }: Document<WrittenFact>,
  providers: Record<string, Provider>,
): { fact: Fact; flaws: Flaw[] } {
  const { title, check, effect, explanation, evidence, examples, cases: written, ...shared } = data;
  const provider = id.slice(0, id.indexOf('/'));
  const mistakes: Mistake[] = [];
  try {
    const wholes = wholeCases(shared, written).flatMap((whole) => withManifests(whole, providers[provider]));
    const used = new Set<string>();
    const compiled = wholes.map((whole) => {
      const { variant, source } = new CaseCompiler(check, whole, mistakes, ({ at }) => used.add(at.join())).compile();
      return { variant, source: { ...source, line: lineOf(whole.at) } };
    });
    const cases = compiled.map(({ variant }) => variant);
    if (check === 'two-owners' && !cases.some(({ other }) => other))
      throw new Mistake(['check'], 'the two-owners check needs "other"');
    // What nothing uses is never checked, and is most likely a misspelt column or name.
    for (const [name, { at }] of wholes.flatMap(({ definitions }) => [...definitions]))
      if (!used.has(at.join())) throw new Mistake(at, `nothing uses "${name}".`);
    const flaws = mistakes.map(({ at, message }) => ({ id, line: lineOf(at), message }));
    const sources = compiled.map(({ source }) => source);
    return {
      fact: { id, provider, check, cases, sources, title, effect, explanation, evidence, examples },
      flaws: [...new Map(flaws.map((flaw) => [`${flaw.line} ${flaw.message}`, flaw])).values()],
    };
  } catch (error) {
    throw error instanceof Mistake ? new BadInput(path, `line ${lineOf(error.at)}: ${id}: ${error.message}`) : error;
  }
}
