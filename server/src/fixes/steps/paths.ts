import { quotedTextOf } from '../../checks/backslashes';
import { valueOf } from '../../checks/fact-scope';
import type { Hit } from '../../checks/search';
import { encloses, sourceOf } from '../../syntax/tree';
import { textOf } from '../../values/value';
import { argument, type Change, newBlock, NO_WAY, type Ways, waysOf, write } from '../change';
import { hclOf } from '../hcl-text';
import { isConstant, loneInstance, reachOf, writtenAt } from '../targets';
import { freeName } from './resources';

/** Works on the text as typed, since `\t` in a path was never meant as a tab. */
export function separators(step: { separators: string }, hit: Hit): Ways {
  const { place } = hit;
  const separator = textOf(valueOf(step.separators, hit.scope)) === '/' ? '/' : '\\\\';
  const changes = quotedTextOf(place.value).map((at, index): Change => {
    const typed = sourceOf(at);
    const share = index === 0 ? (/^(?:\\{4}|\\{2}(?=.*[^\\]\\[^\\])|\/\/)/.exec(typed)?.[0] ?? '') : '';
    const rest = typed
      .slice(share.length)
      .replace(/\\"|\\u[\da-fA-F]{4}|(\\\\?|\/)/g, (found, isSeparator) => (isSeparator ? separator : found));
    return { kind: 'replace', at, text: (share && separator + separator) + rest };
  });
  // A data source that reads the same file must follow.
  const path = textOf(place.value);
  const readers = [...(place.subject.instance?.module.module.resources.values() ?? [])]
    .flatMap((ofType) => [...ofType.values()])
    .filter(({ type }) => type.startsWith('data.') && path !== undefined)
    .flatMap((resource) => place.subject.instance?.module.resources(resource).instances ?? [])
    .flatMap(({ address, arguments: { entries } }) =>
      [...entries.keys()].filter((key) => entries.get(key) === place.value).map((key) => ({ address, path: [key] })),
    );
  const isHere = changes.every(({ at }) => place.attribute && encloses(place.attribute, at));
  const caveat = isHere ? undefined : 'Whatever else uses this path gets the new separators too.';
  return { ways: waysOf(changes.length > 0 && { changes, caveat }), reach: [reachOf(place), ...readers] };
}

export function toVariable(step: { toVariable: string; name: string }, hit: Hit): Ways {
  const instance = loneInstance(hit);
  const written = writtenAt(hit.place);
  if (!instance || instance.module.call || !written || !isConstant(written)) return NO_WAY;
  const name = freeName(instance.module.module, 'var', `${instance.resource.name}_${step.name}`);
  const piece = newBlock('variable', [name], [argument('type', 'string'), argument('default', hclOf(written))]);
  return {
    ways: waysOf([write(written, `var.${name}`), { kind: 'declare', at: instance.resource.block, piece }]),
    reach: [],
  };
}
