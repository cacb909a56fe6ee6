import type { Module } from '../config/module';
import { type Site, sourceOf } from '../syntax/tree';
import { IMPURE } from './evaluate';

const IMPURE_CALL = new RegExp(`\\b(?:${[...IMPURE].join('|')})\\s*\\(`);

const callingModules = new WeakMap<Module, boolean>();

function callsImpure(module: Module): boolean {
  const calls =
    callingModules.get(module) ??
    module.files.some(({ text }) => [...IMPURE].some((name) => text.includes(name)) && IMPURE_CALL.test(text));
  callingModules.set(module, calls);
  return calls;
}

/**
 * Matches all text that an impure value could flow through, going by names alone. Evaluating every argument of every
 * resource would cost more than the rest of the analysis.
 */
export function impureTextPattern(modules: readonly Module[]): RegExp | null {
  if (!modules.some(callsImpure)) return null;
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
  const names = new Set<string>();
  for (let pattern = IMPURE_CALL; ; pattern = new RegExp([IMPURE_CALL.source, ...names].join('|'))) {
    const reached = new Set(pending.filter(([, site]) => pattern.test(sourceOf(site))));
    if (!reached.size) return pattern;
    for (const [name] of reached) names.add(name);
    pending = pending.filter((entry) => !reached.has(entry));
  }
}
