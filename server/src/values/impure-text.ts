import type { Module } from '../config/module';
import { onceFor } from '../syntax/remembering';
import { type Site, type SourceFile, sourceOf } from '../syntax/tree';
import { IMPURE } from './evaluate';
import { UNSTEADY_DATA } from './unsteady';

/** A quick test before the exact one. */
const NAMES = new RegExp([...IMPURE, 'abspath', 'path.cwd'].join('|'));
/** Most absolute paths are only read from, or cut down to a folder's name. */
const ABSOLUTE_PATH = /(?<!(?:basename|file\w*|split)\((?:"\/", *|"\$\{)?)\b(?:abspath\s*\(|path\.cwd\b)/;
const IN_LANGUAGE = new RegExp(`\\b(?:${[...IMPURE].join('|')})\\s*\\(|${ABSOLUTE_PATH.source}`);

const startsOne = onceFor(({ text }: SourceFile) => NAMES.test(text) && IN_LANGUAGE.test(text));

/** Patterns for the text at which such values start in the module. */
const sourcesIn = onceFor((module: Module): string[] => {
  const sources = [...UNSTEADY_DATA]
    .filter(([type]) => module.resources.has(type))
    .map(([type, { attributes }]) => `${type}\\.[\\w-]+(?:\\[[^\\]]*\\])?\\.(?:${attributes.join('|')})\\b`);
  return module.files.some(startsOne) ? [...sources, IN_LANGUAGE.source] : sources;
});

/**
 * Matches all text that an impure or unsteady value could flow through, going by names alone. Evaluating every argument of every
 * resource would cost more than the rest of the analysis.
 */
export function impureTextPattern(modules: readonly Module[]): RegExp | null {
  const names = new Set(modules.flatMap(sourcesIn));
  if (!names.size) return null;
  let pending = modules
    .flatMap((module): [string, Site][] => [
      ...[...module.locals].map(([name, local]): [string, Site] => [`local\\.${name}`, local]),
      ...[...module.outputs].map(([name, output]): [string, Site] => [`\\.${name}`, output]),
      ...[...module.calls.values()].flatMap((call) => {
        const repeated = call.attributes.some(({ name }) => name === 'for_each');
        return call.attributes.map((input): [string, Site] => [`var\\.${input.name}`, repeated ? call : input]);
      }),
    ])
    .filter(([name]) => /^\w*\\\.[\p{ID_Continue}-]+$/u.test(name));
  for (;;) {
    const pattern = new RegExp([...names].join('|'));
    const reached = new Set(pending.filter(([, site]) => pattern.test(sourceOf(site))));
    if (!reached.size) return pattern;
    for (const [name] of reached) names.add(name);
    pending = pending.filter((entry) => !reached.has(entry));
  }
}
