import { LIMITS } from '../../syntax/limits';
import type { Implementation } from '../scope';
import { compilePattern, graphemes, joinText, partsOf } from '../text';
import { bool, failure, list, nullValue, numberOf, object, string, textOf, type Value } from '../value';

/** A function of known strings. Terraform refuses null and collections there. */
export function ofStrings(compute: (...texts: string[]) => string | boolean | Value | undefined): Implementation {
  return (args) => {
    if (args.length !== compute.length || args.some((arg) => arg.kind !== 'unknown' && textOf(arg) === undefined))
      return failure();
    const texts = args.map(textOf).filter((text) => text !== undefined);
    const result = texts.length === args.length ? compute(...texts) : undefined;
    return typeof result === 'string' ? string(result) : typeof result === 'boolean' ? bool(result) : result;
  };
}

/** Go maps each character alone, where JavaScript turns one ß into two letters. */
function mapCase(change: (character: string) => string): Implementation {
  return ofStrings((text) => {
    const changed = Array.from(text, change).join('');
    return changed.length === text.length ? changed : undefined;
  });
}

/** `startswith` and `endswith` can often tell from the known end of a template. */
function atEnd(index: 0 | -1, test: (text: string, end: string) => boolean): Implementation {
  return (args, scope) => {
    const [subject, wanted] = args;
    const [known, end] = [subject?.kind === 'unknown' ? textOf(partsOf(subject).at(index)) : undefined, textOf(wanted)];
    if (known !== undefined && end !== undefined && known.length >= end.length) return bool(test(known, end));
    return ofStrings(test)(args, scope);
  };
}

function findAll(pattern: string, text: string, most: number): Value[] | undefined {
  const compiled = compilePattern(pattern);
  if (!compiled) return undefined;
  const matcher = compiled.matcher(text);
  const named = Object.entries(compiled.namedGroups());
  const group = (index: number): Value =>
    ((found) => (found === null ? nullValue() : string(found)))(matcher.group(index));
  const found: Value[] = [];
  for (let end = -1; found.length < most && matcher.find(); end = matcher.end()) {
    // Go leaves out an empty match that touches the one before.
    if (matcher.end() === end) continue;
    if (named.length) found.push(object(new Map(named.map(([name, index]) => [name, group(index)]))));
    else
      found.push(
        matcher.groupCount()
          ? list(Array.from({ length: matcher.groupCount() }, (_, index) => group(index + 1)))
          : group(0),
      );
  }
  return found;
}

function replace(text: string, search: string, replacement: string): string | undefined {
  if (text.length * replacement.length > 100 * LIMITS.valueSize) return undefined;
  if (search.length < 2 || !search.startsWith('/') || !search.endsWith('/'))
    return search ? text.split(search).join(replacement) : undefined;
  const compiled = compilePattern(search.slice(1, -1));
  if (!compiled) return undefined;
  const matcher = compiled.matcher(text);
  const named = new Map(Object.entries(compiled.namedGroups()));
  const expand = (_: string, dollar?: string, braced?: string, bare?: string): string => {
    const name = braced ?? bare ?? '';
    const index = /^\d+$/.test(name) ? Number(name) : named.get(name);
    return dollar ?? (index !== undefined && index <= matcher.groupCount() ? (matcher.group(index) ?? '') : '');
  };
  let result = '';
  let end = -1;
  for (; matcher.find(); end = matcher.end()) {
    if (matcher.end() !== end)
      result +=
        text.slice(Math.max(end, 0), matcher.start()) + replacement.replace(/\$(?:(\$)|\{(\w+)\}|(\w+))/g, expand);
  }
  return result + text.slice(Math.max(end, 0));
}

function formatVerb(flags: string, verb: string, value: Value): Value | undefined {
  if (value.kind === 'unknown') return flags || !'sdv'.includes(verb) ? undefined : value;
  const [, zero, width = '0'] = /^(0)?(\d{1,3})?$/.exec(flags) ?? [undefined, undefined, ''];
  const integer = numberOf(value);
  if (width === '') return undefined;
  if (verb === 'd')
    return Number.isInteger(integer) && Number(integer) >= 0
      ? string(String(integer).padStart(Number(width), zero ? '0' : ' '))
      : undefined;
  if (verb === 's' && flags && !zero && /^[ -~]*$/.test(textOf(value) ?? '\n'))
    return string((textOf(value) ?? '').padStart(Number(width)));
  const plain =
    verb === 's' ||
    (verb === 'v' && (value.kind !== 'number' || (Number.isInteger(integer) && Math.abs(value.value) < 1e6)));
  return plain && !flags && textOf(value) !== undefined ? value : undefined;
}

const format: Implementation = ([specification, ...values]) => {
  const pieces = textOf(specification)?.split(/(%[^a-zA-Z%]*[a-zA-Z%]?)/);
  if (!pieces) return undefined;
  const parts: Value[] = [];
  let next = 0;
  for (const [index, piece] of pieces.entries()) {
    const literal = index % 2 === 0 ? piece : piece === '%%' ? '%' : undefined;
    const value = literal === undefined ? values[next++] : undefined;
    const part =
      literal === undefined ? value && formatVerb(piece.slice(1, -1), piece.slice(-1), value) : string(literal);
    if (!part) return undefined;
    parts.push(part);
  }
  return next === values.length ? joinText(parts) : failure();
};

const formatlist: Implementation = ([specification, ...values], scope) => {
  const lengths = new Set(values.flatMap((value) => (value.kind === 'list' ? [value.items.length] : [])));
  const [length = 1] = lengths;
  if (!specification || lengths.size > 1 || values.some(({ kind }) => kind === 'unknown')) return undefined;
  const rows = Array.from({ length }, (_, index) =>
    format(
      [specification, ...values.map((value) => (value.kind === 'list' ? (value.items[index] ?? value) : value))],
      scope,
    ),
  );
  return rows.every((row): row is Value => !!row && (row.kind !== 'unknown' || !row.failed)) ? list(rows) : undefined;
};

function trimWhile(text: string, drop: (character: string) => boolean): string {
  const characters = Array.from(text);
  const first = characters.findIndex((character) => !drop(character));
  return first < 0
    ? ''
    : characters.slice(first, characters.findLastIndex((character) => !drop(character)) + 1).join('');
}

export const STRING_FUNCTIONS: Record<string, Implementation> = {
  format,
  formatlist,
  lower: mapCase((character) => character.toLowerCase()),
  upper: mapCase((character) => character.toUpperCase()),
  title: ofStrings((text) =>
    /[^ -~]/.test(text) ? undefined : text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
  ),
  trim: ofStrings((text, cut) => trimWhile(text, (character) => cut.includes(character))),
  trimspace: ofStrings((text) => trimWhile(text, (character) => /\p{White_Space}/u.test(character))),
  trimprefix: ofStrings((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimsuffix: ofStrings((text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  chomp: ofStrings((text) => text.replace(/(?<![\r\n])[\r\n]+$/, '')),
  startswith: atEnd(0, (text, prefix) => text.startsWith(prefix)),
  endswith: atEnd(-1, (text, suffix) => text.endsWith(suffix)),
  strcontains: ofStrings((text, part) => text.includes(part)),
  replace: ofStrings(replace),
  split: ofStrings((separator, text) => list((separator ? text.split(separator) : Array.from(text)).map(string))),
  regex: ofStrings((pattern, text) => ((found) => found && (found[0] ?? failure()))(findAll(pattern, text, 1))),
  regexall: ofStrings((pattern, text) => ((found) => found && list(found))(findAll(pattern, text, LIMITS.valueSize))),
  // With a backslash the result depends on the system that runs Terraform.
  basename: ofStrings((path) => (/\\|^$|\/$/.test(path) ? undefined : path.slice(path.lastIndexOf('/') + 1))),
  join: ([separator, ...lists]) => {
    if (!separator || textOf(separator) === undefined || !lists.every((items) => items.kind === 'list'))
      return undefined;
    return joinText(lists.flatMap(({ items }) => items).flatMap((item, index) => (index ? [separator, item] : [item])));
  },
  substr: ([subject, from, count]) => {
    const [text, offset, length] = [textOf(subject), numberOf(from), numberOf(count)];
    if (text === undefined || offset === undefined || length === undefined) return undefined;
    const characters = graphemes(text);
    if (
      !Number.isInteger(offset) ||
      !Number.isInteger(length) ||
      (offset < 0 && length === 0) ||
      -offset > characters.length
    )
      return undefined;
    return string(
      characters
        .slice(offset)
        .slice(0, length < 0 ? undefined : length)
        .join(''),
    );
  },
};
