/** What `aws_iam_policy_document` makes of its arguments, following the provider's `dataSourcePolicyDocumentRead`. */
import { distinct } from './conversion';
import { joinText, partsOf } from './text';
import {
  compareText,
  list,
  markSensitive,
  object,
  type ObjectValue,
  type Referent,
  string,
  textOf,
  unknown,
  type Value,
} from './value';

type Entry = [name: string, value: Value | undefined];

function given({ entries }: ObjectValue, name: string): Value | undefined {
  const value = entries.get(name);
  return value?.kind === 'null' || (value?.kind === 'list' && !value.items.length) ? undefined : value;
}

/** Undefined if their number is not known. */
function blocksOf(holder: ObjectValue, name: string): ObjectValue[] | undefined {
  const value = given(holder, name);
  const items = value?.kind === 'list' ? value.items : [value ?? []].flat();
  return items.every((item) => item.kind === 'object') ? [...items] : undefined;
}

const objectOf = (entries: Entry[]): Value =>
  object(new Map(entries.flatMap(([name, value]) => (value ? [[name, value]] : []))));

const derivedFrom = (...values: Value[]): Value => unknown('policy part', values, { reach: 0 });

/** `&{` is how a policy variable is written without Terraform taking it for its own. */
function withVariables(text: Value): Value {
  const parts = partsOf(text).map((part) => {
    const known = textOf(part);
    return known === undefined ? part : string(known.replaceAll('&{', '${'));
  });
  const joined = joinText(parts);
  return text.sensitive ? markSensitive(joined) : joined;
}

/** One text stands alone. A set of several is sorted backward. */
function textsOf(value: Value | undefined, isSet: boolean): Value | undefined {
  if (value?.kind !== 'list') return value && derivedFrom(value);
  const items = (isSet ? distinct(value.items) : value.items).map(withVariables);
  if (items.length === 1) return items[0];
  if (!isSet) return list(items);
  if (items.some(({ kind }) => kind === 'unknown'))
    return unknown('toset', [list(items)], { members: items, notNull: true });
  return list(items.sort((a, b) => compareText(textOf(b) ?? '', textOf(a) ?? '')));
}

/** Blocks that share a key are merged in an order that only the provider knows. */
function keyedBy(blocks: ObjectValue[] | undefined, key: string): Map<string, ObjectValue[]> | undefined {
  const byKey = new Map<string, ObjectValue[]>();
  for (const block of blocks ?? []) {
    const name = textOf(block.entries.get(key));
    if (name === undefined) return undefined;
    byKey.set(name, [...(byKey.get(name) ?? []), block]);
  }
  return blocks && byKey;
}

function mapOf(groups: Map<string, ObjectValue[]>, argument: string, isSet: boolean): Value {
  return objectOf(
    [...groups].map(([name, [only, ...more]]): Entry => {
      const texts = only && !more.length ? textsOf(given(only, argument), isSet) : undefined;
      return [name, texts ?? derivedFrom(...(groups.get(name) ?? []))];
    }),
  );
}

function principalsOf(statement: ObjectValue, name: string): Value | undefined {
  const written = given(statement, name);
  const byType = keyedBy(blocksOf(statement, name), 'type');
  if (!written || !byType) return written && derivedFrom(written);
  const principals = mapOf(byType, 'identifiers', true);
  const anyone = byType.size === 1 && principals.kind === 'object' ? principals.entries.get('*') : undefined;
  return anyone && (anyone.kind === 'unknown' || textOf(anyone) === '*') ? anyone : principals;
}

function conditionsOf(statement: ObjectValue): Value | undefined {
  const written = given(statement, 'condition');
  const byTest = keyedBy(blocksOf(statement, 'condition'), 'test');
  if (!written || !byTest) return written && derivedFrom(written);
  return objectOf(
    [...byTest].map(([test, blocks]): Entry => {
      const byVariable = keyedBy(blocks, 'variable');
      return [test, byVariable ? mapOf(byVariable, 'values', false) : derivedFrom(...blocks)];
    }),
  );
}

function nameOf(holder: ObjectValue, argument: string): Value | undefined {
  const name = given(holder, argument);
  return name && textOf(name) !== '' ? joinText([name]) : undefined;
}

const statementOf = (statement: ObjectValue): Value =>
  objectOf([
    ['Sid', nameOf(statement, 'sid')],
    ['Effect', given(statement, 'effect') ?? string('Allow')],
    ['Action', textsOf(given(statement, 'actions'), true)],
    ['NotAction', textsOf(given(statement, 'not_actions'), true)],
    ['Resource', textsOf(given(statement, 'resources'), true)],
    ['NotResource', textsOf(given(statement, 'not_resources'), true)],
    ['Principal', principalsOf(statement, 'principals')],
    ['NotPrincipal', principalsOf(statement, 'not_principals')],
    ['Condition', conditionsOf(statement)],
  ]);

const MERGED_DOCUMENTS = ['source_policy_documents', 'override_policy_documents', 'source_json', 'override_json'];

/** What the JSON text of an attribute holds, where its data source needs no server to write it. */
export function documentIn({ type, arguments: written }: Referent, attribute: string): Value | undefined {
  if (type !== 'data.aws_iam_policy_document' || (attribute !== 'json' && attribute !== 'minified_json'))
    return undefined;
  const statements = blocksOf(written, 'statement');
  if (!statements?.length || MERGED_DOCUMENTS.some((name) => given(written, name))) return undefined;
  return objectOf([
    ['Version', given(written, 'version') ?? string('2012-10-17')],
    ['Id', nameOf(written, 'policy_id')],
    ['Statement', list(statements.map(statementOf))],
  ]);
}
