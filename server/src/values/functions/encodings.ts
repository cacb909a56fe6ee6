import type { Node } from 'jsonc-parser';
import { parseJsonTree } from '../../syntax/json';
import { remembering } from '../../syntax/remembering';
import type { Implementation } from '../scope';
import { joinText, partsOf } from '../text';
import {
  entriesOf,
  exactNumber,
  failure,
  fromData,
  isWhollyKnown,
  list,
  markSensitive,
  nameless,
  number,
  object,
  string,
  textOf,
  unknown,
  type Value,
} from '../value';
import { ofStrings } from './strings';
import { yamldecode, yamlencode } from './yaml';

function encodeJson(value: Value): string {
  if (value.kind === 'list') return `[${value.items.map(encodeJson).join(',')}]`;
  if (value.kind === 'object')
    return `{${entriesOf(value)
      .map(([key, entry]) => `${encodeJson(string(key))}:${encodeJson(entry)}`)
      .join(',')}}`;
  if (value.kind !== 'string') return textOf(value) ?? 'null';
  return JSON.stringify(value.value).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Unknown parts of JSON text are replaced by these digits, which are valid both inside and outside a string. */
const HOLE = '918273645';
const HOLES = new RegExp(`${HOLE}(\\d{5})`);

/** What JSON text holds, also where `jsonencode` made it or some of its parts are unknown. */
export function decodeJson(text: Value): Value | undefined {
  if ((text.kind === 'string' || text.kind === 'unknown') && text.encodes) return text.encodes;
  const parts = partsOf(text);
  if (parts.length === 1 && text.kind !== 'string') return undefined;
  const source = parts.map((part, index) => textOf(part) ?? HOLE + String(index).padStart(5, '0')).join('');
  const { root, fault } = parseJsonTree(source);
  if (!root || fault) return undefined;
  const fill = (written: string): Value =>
    parts.length === 1
      ? string(written)
      : joinText(
          written
            .split(HOLES)
            .map((piece, index) => (index % 2 ? (parts[Number(piece)] ?? nameless()) : string(piece))),
        );
  const build = (node: Node): Value => {
    const children = node.children ?? [];
    if (node.type === 'array') return list(children.map(build));
    if (node.type === 'object')
      return object(
        new Map(
          children.map(({ children: [key, value] = [] }) => [String(key?.value), value ? build(value) : nameless()]),
        ),
      );
    if (node.type === 'string') return fill(String(node.value));
    if (node.type !== 'number') return fromData(node.value);
    const digits = source.slice(node.offset, node.offset + node.length);
    const exact = digits.includes(HOLE) ? undefined : exactNumber(digits);
    return exact === undefined ? nameless() : number(exact);
  };
  return text.sensitive ? markSensitive(build(root)) : build(root);
}

/** Many roots and environments decode the same file. A call gives its origin to a copy. */
const documentIn = remembering(500_000, (text) => decodeJson(string(text)));

/** Terraform refuses padding that is missing, and bytes that are no text. */
function base64decode(text: string): string | undefined {
  const decoded = Buffer.from(text, 'base64').toString();
  return Buffer.from(decoded).toString('base64') === text ? decoded : undefined;
}

export const ENCODING_FUNCTIONS: Record<string, Implementation> = {
  jsonencode: ([value]) => {
    if (!value) return undefined;
    return isWhollyKnown(value)
      ? Object.assign(string(encodeJson(value)), { encodes: value })
      : unknown('jsonencode', [value], { encodes: value, notNull: true });
  },
  jsondecode: ([text]) => {
    if (text?.kind !== 'string') return text && decodeJson(text);
    const value = text.sensitive || text.encodes ? decodeJson(text) : documentIn(text.value);
    return value ?? (text.value.includes('[[[[') ? undefined : failure());
  },
  yamldecode,
  yamlencode,
  base64encode: ofStrings((text) => Buffer.from(text).toString('base64')),
  base64decode: ofStrings(base64decode),
};
