import fc from 'fast-check';

type Text = fc.Arbitrary<string>;

const one = (...texts: string[]): Text => fc.constantFrom(...texts);
const some = (item: Text, most = 4): Text => fc.array(item, { maxLength: most }).map((items) => items.join(', '));
const joined = (...parts: (string | Text)[]): Text =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? one(part) : part))).map((texts) => texts.join(''));
const tuple = (item: Text): Text => joined('[', some(item), ']');
const entries = (item: Text): Text =>
  fc.dictionary(one('a', 'b', 'B', '__proto__', 'é', '10', '9'), item, { maxKeys: 3, noNullPrototype: false }).map(
    (map) =>
      `{ ${Object.entries(map)
        .map(([key, value]) => `"${key}" = ${value}`)
        .join(', ')} }`,
  );

const TEXTS = [
  '',
  'a',
  'A b',
  ' a\\n',
  'a,b,,c',
  'ß',
  'é',
  'e\\u0301',
  '😀',
  '\\uff5e',
  '10',
  '9',
  '1.50',
  '-0',
  'true',
  'a/b.c',
  '<&>',
  'a_b-c',
];
const text = one(...TEXTS.map((each) => `"${each}"`));
const small = one('0', '1', '2', '3', '-1', '5');
const number = fc.oneof(
  small,
  one('0.1', '0.2', '1.5', '-2.5', '1e3', '1e21', '9007199254740993', '123456789012', '1e-7', '"7"'),
);
const bool = one('true', 'false', '"true"');
const boolOrError = fc.oneof(bool, one('{}.a', 'startswith(null, "a")'));
const scalar = fc.oneof(text, number, bool, one('null'));
const plainList = fc.oneof(tuple(text), tuple(number), tuple(scalar));
const list = fc.oneof(plainList, joined(one('toset', 'tolist'), '(', fc.oneof(tuple(text), tuple(small)), ')'));
const map = fc.oneof(entries(scalar), entries(plainList), joined('tomap(', entries(text), ')'));
const any = fc.oneof(scalar, list, map, tuple(plainList));
const pattern = one('"a"', '"[a-z]+"', '"(a)|(b)"', '"(?P<x>.)"', '"x*"', '"^\\\\s*"', '"("');
const verbs = one('"%s"', '"%d"', '"%v"', '"%03d"', '"%5s|"', '"%s-%s"', '"%%%s"', '"%q"', '"%.2f"');

const long = fc.integer({ min: 35, max: 42 }).map((words) => `"${'a '.repeat(words)}b"`);
const network = one('"10.0.0.0/8"', '"192.168.1.77/24"', '"0.0.0.0/0"', '"255.255.255.255/32"', '"10.010.0.0/16"');
const folder = one(
  '"files"',
  '"${path.module}/files/"',
  '"files/b"',
  '"."',
  '"none"',
  '"files/no/ne"',
  '"files/*"',
  '"data.txt"',
  'null',
);
const glob = one(
  ...['*', '**', '**/*', '*.yaml', '**/*.yaml', '*/*.yaml', 'b/**', '*.{yaml,json}', '?.*', 'A*', 'files/**/c/*'].map(
    (each) => `"${each}"`,
  ),
);

/** For `fileset` to find. */
export const LISTED_FILES = ['a.yaml', 'A b.json', 'b/a.yaml', 'b/c/d.yaml', 'b/c/e', 'x.yaml/f.txt'].map(
  (name) => `files/${name}`,
);

/** The arguments to try each function on. */
export const ARGUMENTS: Record<string, Text[]> = {
  ...Object.fromEntries(
    (
      [
        ['lower upper title trimspace chomp basename base64encode', [text]],
        ['md5 sha1 sha256 sha512 base64sha256 base64sha512', [text]],
        ['trim trimprefix trimsuffix startswith endswith strcontains split', [text, text]],
        ['regex regexall', [pattern, text]],
        ['format', [verbs, some(scalar, 2)]],
        ['formatlist', [verbs, some(fc.oneof(list, text), 2)]],
        ['replace', [text, fc.oneof(text, one('"/(a)/"', '"/x*/"', '"/"')), fc.oneof(text, one('"$1$1"', '"$0"'))]],
        ['join', [text, list]],
        ['substr', [text, small, small]],
        ['length tostring tonumber tobool tolist tomap toset jsonencode', [any]],
        ['compact distinct one reverse sort alltrue anytrue sum', [fc.oneof(list, tuple(bool))]],
        ['flatten', [fc.oneof(tuple(list), tuple(any))]],
        ['keys values', [map]],
        ['merge', [some(fc.oneof(map, one('null')), 3)]],
        ['concat coalescelist setunion setintersection setsubtract setproduct zipmap', [list, list]],
        ['contains index', [list, scalar]],
        ['element', [list, small]],
        ['slice', [list, small, small]],
        ['lookup', [map, one('"a"', '"z"', '"constructor"'), scalar]],
        ['coalesce', [some(scalar, 3)]],
        ['range', [some(small, 3)]],
        ['min max', [some(number, 3)]],
        ['abs ceil floor', [number]],
        ['jsondecode', [fc.oneof(text, joined('jsonencode(', any, ')'), one('"[1.0, 1e2, 12345678901234567890]"'))]],
        [
          'yamldecode',
          [
            fc.oneof(
              text,
              one(
                '"a: [yes, 010, 1.0, ~, 0x1F, 1e3, 2001-01-01]"',
                '"a: &x {b: 1}\\nc: {<<: *x}"',
                '"1: a\\ntrue: b"',
                '"a: \'yes\'"',
                '"- null\\n- Null\\n- TRUE\\n- .5\\n- +1"',
                '"a: |\\n  b\\n"',
                '"y: 1"',
                '"a: 1\\n---\\nb: 2"',
              ),
            ),
          ],
        ],
        ['file', [one('"data.txt"', '"${path.module}/data.txt"', 'null')]],
        ['templatestring', [one('local.template'), fc.oneof(joined('{ a = ', scalar, ' }'), one('null'))]],
        ['fileset', [folder, glob]],
        [
          'fileexists',
          [
            one(
              '"data.txt"',
              '"${path.module}/files/a.yaml"',
              '"files"',
              '"files/none"',
              '"files/b/../a.yaml"',
              'null',
            ),
          ],
        ],
        ['pathexpand', [fc.oneof(scalar, one('"~/a"', '"a/../b/"'))]],
        ['base64decode', [fc.oneof(text, joined('base64encode(', text, ')'), one('"YQ"', '"/w=="', '"YR=="'))]],
        ['yamlencode', [fc.oneof(any, entries(map), tuple(map), tuple(tuple(list)), entries(tuple(map)), tuple(long))]],
        ['cidrsubnet', [network, fc.oneof(small, one('8', '16', '30')), fc.oneof(small, one('255', '256'))]],
        ['templatefile', [one('"data.txt"', 'null'), fc.oneof(joined('{ a = ', scalar, ' }'), one('null'))]],
        [
          'timeadd',
          [one('"2024-02-28T23:00:00Z"', '"2023-02-30T00:00:00Z"'), one('"25h"', '"-05h30m"', '"0s"', '"1.5h"')],
        ],
        [
          'cidrhost',
          [
            fc.oneof(
              network,
              one('"2001:DB8:0:0:1:0:0:1/128"', '"0:0:0:0:0:ffff:1:1/128"', '"::/128"', '"1:0:2:3:4:5:6:7/128"'),
            ),
            fc.oneof(one('0', '256', '-256', '-257'), small),
          ],
        ],
      ] as [string, Text[]][]
    ).flatMap(([names, parts]) => names.split(' ').map((name) => [name, parts])),
  ),
};

export const DATA_FILE = 'x ${a}%{ if true } y %{~ endif }\n';

export const callOf = (name: string): Text =>
  fc.tuple(...(ARGUMENTS[name] ?? [])).map((parts) => `${name}(${parts.filter(Boolean).join(', ')})`);

/** Expressions of each kind that is not a plain call. */
export const FORMS: Record<string, Text> = {
  ...Object.fromEntries(
    ['+', '-', '*', '/', '%', '<', '<=', '>', '>='].map((sign) => [sign, joined(number, ` ${sign} `, number)]),
  ),
  ...Object.fromEntries(['&&', '||'].map((sign) => [sign, joined(boolOrError, ` ${sign} `, boolOrError)])),
  ...Object.fromEntries(['==', '!='].map((sign) => [sign, joined(any, ` ${sign} `, any)])),
  unary: fc.oneof(joined('-(', number, ')'), joined('!', bool)),
  conditional: joined(bool, ' ? ', any, ' : ', any),
  template: joined('"a${', scalar, '}%{ for x in ', plainList, ' } ${x}%{ endfor }"'),
  index: joined('(', fc.oneof(list, map), ')[', fc.oneof(small, one('"a"', '"0"')), ']'),
  splat: joined('(', fc.oneof(tuple(entries(scalar)), entries(scalar), one('null')), ')[*].a'),
  for: fc.oneof(
    joined('[for k, v in ', fc.oneof(list, map), ' : [k, v] if v != ', scalar, ']'),
    joined('{ for k, v in ', list, ' : v => k', one('', '...'), ' }'),
  ),
  try: fc.oneof(joined('try(tonumber(', scalar, '), "no")'), joined('can((', map, ').a)')),
  sensitive: joined('nonsensitive(sensitive(', any, '))'),
};

/** A variable's type, a value that fits it, and its other settings. */
export const VARIABLES: fc.Arbitrary<{ type: string; value: string; more: string }> = fc
  .tuple(
    fc.oneof(
      fc.tuple(one('string', 'any'), scalar),
      fc.tuple(one('number'), number),
      fc.tuple(one('bool'), bool),
      fc.tuple(one('list(string)', 'set(string)'), plainList),
      fc.tuple(one('set(number)', 'list(number)'), tuple(number)),
      fc.tuple(one('list(any)', 'set(any)'), tuple(fc.oneof(text, small))),
      fc.tuple(one('map(string)'), entries(scalar)),
      fc.tuple(one('tuple([string, number])'), joined('[', scalar, ', ', small, ']')),
      fc.tuple(
        one(
          'object({ a = optional(string, "d"), b = optional(string), c = optional(object({ d = optional(number, 4) }), {}) })',
        ),
        entries(scalar),
      ),
      fc.tuple(one('list(object({ a = optional(set(string), ["b", "a"]) }))'), tuple(entries(tuple(text)))),
    ),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([[type, value], nullable, givenNull]) => ({
    type,
    value: givenNull ? 'null' : value,
    more: value === 'null' ? 'default = null' : `default = ${value}\nnullable = ${nullable}`,
  }));
