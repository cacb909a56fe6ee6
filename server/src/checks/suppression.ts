import { lineEnd, lineStart } from '../syntax/positions';
import { onceFor } from '../syntax/remembering';
import {
  type Block,
  type Body,
  type Expression,
  type Site,
  type SourceFile,
  sourceOf,
  type Span,
} from '../syntax/tree';
import { actionSite, wrapperOf } from './finding';
import { headerOf, originOf, siteOf } from './places';
import type { Hit } from './search';

export interface Suppression {
  comment: Site;
  rules: string[];
  /** The text that it covers; undefined if nothing follows it. */
  covers: Span | undefined;
}

const DIRECTIVE = /steadyplan:(ignore(?:-file)?)[ \t]+([\w./-]+(?:[ \t]*,[ \t]*[\w./-]+)*)/;
export const suppressionsIn = onceFor((file: SourceFile): Suppression[] =>
  file.directives.flatMap((span) => {
    const comment = { file, ...span };
    const [, kind, rules] = DIRECTIVE.exec(sourceOf(comment)) ?? [];
    // One that starts like a directive and is none gets the empty rule, so that it is reported as misspelt.
    if (!rules) return /^\W*steadyplan:\w/.test(sourceOf(comment)) ? [{ comment, rules: [''], covers: undefined }] : [];
    return [
      {
        comment,
        rules: rules.split(/\s*,\s*/),
        covers: kind === 'ignore' ? coveredBy(comment) : { start: 0, end: file.text.length },
      },
    ];
  }),
);

function* spansInValue(value: Expression): Generator<Span> {
  if (value.kind === 'tuple' || value.kind === 'call') {
    for (const item of value.kind === 'tuple' ? value.items : value.args) yield* [item, ...spansInValue(item)];
  } else if (value.kind === 'object') for (const item of value.items) yield* [item, ...spansInValue(item.value)];
}

/** The blocks, arguments and items of a body, each before those inside it. */
function* spansIn(body: Body): Generator<Span> {
  for (const attribute of body.attributes) yield* [attribute, ...spansInValue(attribute.value)];
  for (const block of body.blocks) yield* [block, ...spansIn(block)];
}

/** What starts on the comment's line, or else on the next line of code. In JSON it is the block that holds it. */
function coveredBy({ file, start, end }: Site): Span | undefined {
  const { text } = file;
  if (file.dialect === 'json') return blockAround(file, start) ?? { start: 0, end: text.length };
  const trailing = !/^[\s{-]*$/.test(text.slice(lineStart(text, start), start));
  const gap = /(?:\s|#.*|\/\/.*|\/\*[^]*?\*\/|---$)*/my;
  gap.lastIndex = end;
  gap.test(text);
  const at = trailing ? start : gap.lastIndex;
  const line = { start: lineStart(text, at), end: lineEnd(text, at) };
  const within = (offset: number): boolean => line.start <= offset && offset <= line.end;
  const spans = [...spansIn(file)];
  const node = spans.find((span) => within(span.start)) ?? spans.find((span) => within(span.end));
  return line.start < line.end
    ? { start: Math.min(line.start, node?.start ?? Infinity), end: Math.max(line.end, node?.end ?? 0) }
    : undefined;
}

export function blockAround(body: Body, offset: number): Block | undefined {
  const block = body.blocks.find(({ start, end }) => start <= offset && offset < end);
  return block && (blockAround(block, offset) ?? block);
}

/** The comments that silence a hit: at the argument, where its value comes from, on a call or unit above it, or on the other owner. */
export function suppressionsOf({ rule, place, other }: Hit): Suppression[] {
  const calls = place.subject.instance?.module.calls.map(({ block }) => headerOf(block)) ?? [];
  const sites = [
    actionSite(place),
    siteOf(place),
    originOf(place),
    headerOf(place.subject.block),
    other && headerOf(other.block),
    ...calls,
    wrapperOf(place)?.site,
  ];
  return sites.flatMap((site) =>
    site?.file.directives.length
      ? suppressionsIn(site.file).filter(
          ({ rules, covers }) =>
            rules.includes(rule.id) && covers && covers.start <= site.start && site.start <= covers.end,
        )
      : [],
  );
}
