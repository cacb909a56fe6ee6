import type * as JsYaml from 'js-yaml';
import { LIMITS } from '../../syntax/limits';
import { remembering } from '../../syntax/remembering';
import type { Expression } from '../../syntax/tree';
import { originAt } from '../origin';
import type { Implementation } from '../scope';
import { childrenOf, entriesOf, fromData, isWhollyKnown, markSensitive, string, textOf, type Value } from '../value';
import { ofStrings } from './strings';

/** Terraform reads these plain words and numbers by rules of its own, between those of YAML 1.1 and 1.2. */
const DOUBTFUL = /^(?:-0|y|n|yes|no|on|off|[-+]?0[\dxob_].*|[-+]?\d[\d_]*[_:][\d_:.]*|\d{4}-\d\d?-\d\d?.*)$/i;

let load: ((text: string) => unknown) | undefined;

/** Data files can be large, and need no positions: js-yaml reads them many times as fast as our other YAML library. */
function loader(): (text: string) => unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on first use
  const yaml = require('js-yaml') as typeof JsYaml;
  const doubtful = yaml.defineScalarTag('!doubtful', {
    implicit: true,
    identify: () => false,
    resolve: (source) => (DOUBTFUL.test(source) ? NaN : yaml.NOT_RESOLVED),
  });
  const { nullCoreTag, boolCoreTag, intCoreTag, floatCoreTag, mergeTag } = yaml;
  const schema = yaml.FAILSAFE_SCHEMA.withTags(doubtful, nullCoreTag, boolCoreTag, intCoreTag, floatCoreTag, mergeTag);
  return (text) => yaml.load(text, { schema });
}

function parse(text: string): unknown {
  load ??= loader();
  try {
    const data = load(text);
    // Aliases may form a bomb or a cycle, and a doubtful key leaves the whole map unknown.
    let parts = 0;
    JSON.stringify(data, (key, value: unknown) => {
      if (key === 'NaN' || ++parts > LIMITS.valueSize / 2) throw new RangeError();
      return value;
    });
    return data;
  } catch {
    return undefined;
  }
}

/** Many roots and instances decode the same file. */
const documentIn = remembering(4_000_000, parse);

/** What each call gave last. Values carry their origin, so two calls cannot share one. */
const lastDecoded = new WeakMap<Expression, { text: string; value: Value }>();

function decode(text: string, call: Expression | undefined): Value | undefined {
  const last = call && lastDecoded.get(call);
  if (last?.text === text) return last.value;
  const data = documentIn(text);
  if (data === undefined) return undefined;
  const value = fromData(data, call && originAt(call));
  if (call) lastDecoded.set(call, { text, value });
  return value;
}

export const yamldecode: Implementation = (args, scope, call) => {
  const value = ofStrings((text) => decode(text, call))(args, scope);
  return value && args[0]?.sensitive ? markSensitive(value) : value;
};

/** Terraform folds a line that runs past this column at a space. */
const WIDTH = 80;

/** Terraform's one layout, which no library writes: every string quoted, and a list not indented under its key. */
function linesOf(value: Value): string[] {
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  if (value.kind === 'list') {
    const items = value.items.map(linesOf).flatMap(([first, ...rest]) => [`- ${first}`, ...indented(rest)]);
    return items.length ? items : ['[]'];
  }
  if (value.kind !== 'object')
    return [value.kind === 'string' ? JSON.stringify(value.value) : (textOf(value) ?? 'null')];
  const entries = entriesOf(value).flatMap(([key, entry]) => {
    const lines = linesOf(entry);
    if (!childrenOf(entry).length) return `${JSON.stringify(key)}: ${lines.join()}`;
    return [`${JSON.stringify(key)}:`, ...(entry.kind === 'list' ? lines : indented(lines))];
  });
  return entries.length ? entries : ['{}'];
}

/** Only for collections whose text is plain ASCII, with nothing to escape or fold. */
export const yamlencode: Implementation = ([value]) => {
  if ((value?.kind !== 'list' && value?.kind !== 'object') || !isWhollyKnown(value)) return undefined;
  const lines = linesOf(value);
  const isPlain = lines.every((line) => line.length <= WIDTH && !/[^ -~]|\\|"":/.test(line));
  return isPlain ? string(`${lines.join('\n')}\n`) : undefined;
};
