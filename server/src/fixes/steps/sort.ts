import { valueOf } from '../../checks/fact-scope';
import { blockOfValue } from '../../checks/places';
import type { Hit } from '../../checks/search';
import { lineEnd, lineStart } from '../../syntax/positions';
import { type Site, sourceOf } from '../../syntax/tree';
import { childrenOf } from '../../values/value';
import { type Change, NO_WAY, type Ways, waysOf } from '../change';
import { literalOf } from '../hcl-text';
import { reachOf, targetOf, writtenAt } from '../targets';
import { overwriting } from './set';
import { wrapping } from './wrapping';

/** Shorter names first, so that `vmnic2` comes before `vmnic10`. */
const NATURAL_SORT = '[for name in sort([for name in value : format("%20s", name)]) : trimspace(name)]';

const COMMENT_LINE = /^[ \t]*(?:#|\/\/|\/\*.*\*\/\s*$)/;

/** An item and its comments, as the stretches that travel with it. Commas stay where they are. */
function luggageOf({ file, start, end }: Site, ownLine: boolean): Site[] {
  const { text } = file;
  const line = lineStart(text, start);
  const tail = text.slice(end, lineEnd(text, end));
  const leading = /(?:\/\*(?:(?!\*\/).)*\*\/[ \t]*)?$/.exec(text.slice(line, start))?.[0] ?? '';
  const trailing = /^[ \t]*\/\*.*?\*\//.exec(tail)?.[0] ?? '';
  const item = { file, start: start - leading.length, end: end + trailing.length };
  if (!ownLine) return [item];
  let above = line;
  while (above > 1 && COMMENT_LINE.test(text.slice(lineStart(text, above - 1), above)))
    above = lineStart(text, above - 1);
  const comma = /^[ \t]*,/.exec(text.slice(item.end, end + tail.length))?.[0] ?? '';
  return [{ file, start: above, end: line }, item, { file, start: item.end + comma.length, end: end + tail.length }];
}

function reordering(sites: readonly Site[], order: readonly number[]): Change[] {
  const alone = ({ file: { text }, start, end }: Site): boolean =>
    /^\s*(?:-\s+|\/\*.*\*\/\s*)?$/.test(text.slice(lineStart(text, start), start)) &&
    /^\s*(?:\/\*.*?\*\/)?\s*,?\s*(?:#|\/[/*]|$)/.test(text.slice(end, lineEnd(text, end)));
  const ownLines = sites.every(alone);
  const luggage = sites.map((site) => luggageOf(site, ownLines));
  return luggage.flatMap((stretches, position) =>
    stretches.map((at, part): Change => ({
      kind: 'replace',
      at,
      text: sourceOf(luggage[order[position] ?? position]?.[part] ?? at),
    })),
  );
}

export function sort(step: { sort: string }, hit: Hit): Ways {
  const place = targetOf(step.sort, hit);
  if (place?.value.kind !== 'list') return NO_WAY;
  const { items, origin, isSet } = place.value;
  const sorted = valueOf('stored', hit.scope);
  const order = childrenOf(sorted).map((item) => items.indexOf(item));
  if (order.length !== items.length || order.includes(-1)) return NO_WAY;
  const blocks = items.flatMap((item) => blockOfValue(item) ?? []);
  const written = blocks.length ? blocks : origin?.kind === 'tuple' && !isSet ? origin.items : [];
  const movable = written.length === items.length && !blocks.some(({ type }) => type === 'content');
  const { sortBy, natural } = hit.variant;
  const byName = hit.rule.check === 'order' && (sortBy ?? 'item') === 'item';
  const [plainSort, naturalSort] = [wrapping(place, 'sort(value)'), natural && wrapping(place, NATURAL_SORT)];
  const ways = waysOf(
    movable && {
      changes: reordering(written, order),
      sources: blocks.length || !origin || origin === writtenAt(place) ? undefined : [origin],
    },
    plainSort && { changes: plainSort, forAnyValue: byName && !natural },
    naturalSort && { changes: naturalSort, forAnyValue: byName },
    overwriting(writtenAt(place), literalOf(sorted)),
  );
  return { ways, reach: [reachOf(place)] };
}
