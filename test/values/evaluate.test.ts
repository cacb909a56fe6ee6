import { describe, expect, test } from 'vitest';
import { sourceOf } from '../../server/src/syntax/tree';
import { comparableIdentity } from '../../server/src/values/identity';
import { entriesOf } from '../../server/src/values/value';
import { configurationOf } from '../support/evaluating';

const SURROUNDINGS = `
variable "free" {}
variable "other" {}
variable "secret" {
  default   = "hunter2"
  sensitive = true
}
variable "options" {
  type    = object({ size = optional(number) })
  default = {}
}
locals {
  nics = ["b", "a"]
  id   = acme_box.a.id
  ping = local.pong
  pong = local.ping
}
resource "acme_box" "a" { name = "first" }
resource "acme_box" "b" {
  name = "second"
  lifecycle { ignore_changes = [name] }
}
resource "acme_box" "many" {
  count = 2
  name  = "box-\${count.index}"
}
module "m" {
  source = "./m"
  given  = ["z"]
}
`;

const FILES = {
  'm/main.tf': 'variable "given" {}\noutput "same" { value = var.given }\n',
  'data.json': '{"a": [1]}',
  'data.yaml': 'a: [1]',
  'greeting.tftpl': 'Hello, ${name}',
  '.hidden/key.json': '{}',
};

/** The values of expressions, evaluated in order in one root. */
function evaluated(expressions: string[], more = '') {
  const outputs = expressions.map((expression, index) => `output "o${index}" {\n value = ${expression}\n}\n`);
  const { top, root } = configurationOf({ ...FILES, 'main.tf': SURROUNDINGS + more + outputs.join('') });
  return { values: expressions.map((_, index) => top.output(`o${index}`)), notes: [...root.limits.keys()] };
}

const valueOf = (expression, more?) => evaluated([expression], more).values[0];

const UNKNOWN = Symbol('unknown');
const ERROR = Symbol('error');

function dataOf(value) {
  if (value.kind === 'unknown') return value.failed ? ERROR : UNKNOWN;
  if (value.kind === 'list') return value.items.map(dataOf);
  if (value.kind === 'object') return Object.fromEntries(entriesOf(value).map(([key, each]) => [key, dataOf(each)]));
  return value.kind === 'null' ? null : value.value;
}

test.each([
  ['1 + 2 * 3', 7],
  ['"5" + 1', 6],
  ['1 == "1"', false],
  ['"a${1}${true}"', 'a1true'],
  ['"%{ for x in local.nics }${x},%{ endfor }"', 'b,a,'],
  ['true ? 1 : "x"', '1'],
  ['[for i, x in local.nics : "${i}${x}" if x != "b"]', ['1a']],
  ['{ for x in ["a", "b", "a"] : x => 1... }', { a: [1, 1], b: [1] }],
  ['{ for x in ["a", "a"] : x => 1 }', ERROR],
  ['[for k, v in { b = 1, a = 2 } : k]', ['a', 'b']],
  ['local.nics[2]', ERROR],
  ['try(local.nics[2], "none")', 'none'],
  ['can(local.nics[0])', true],
  ['merge([{ a = 1 }, { a = 2, b = 3 }]...)', { a: 2, b: 3 }],
  ['toset(["b", "a", "b"])', ['a', 'b']],
  ['acme_box.a.name', 'first'],
  ['acme_box.many[*].name', ['box-0', 'box-1']],
  ['module.m.same', ['z']],
  ['jsondecode(file("data.json"))', { a: [1] }],
  ['yamldecode(file("${path.module}/data.yaml"))', { a: [1] }],
  ['templatefile("greeting.tftpl", { name = "you" })', 'Hello, you'],
  ['file(".hidden/key.json")', UNKNOWN],
  ['acme_box.a.id', UNKNOWN],
  ['acme_box.b.name', UNKNOWN],
  ['local.ping', UNKNOWN],
  ['9007199254740993', UNKNOWN],
  ['var.free ? 1 : 2', UNKNOWN],
  ['[var.free, 1]', [UNKNOWN, 1]],
  ['false && var.free', false],
  ['acme_box.a.id == ""', false],
  ['merge(var.free, { a = 1 }).a', 1],
  ['merge({ a = 1 }, var.free).a', UNKNOWN],
  ['try(var.free.a, 1)', UNKNOWN],
])('%s', (expression, expected) => {
  expect(dataOf(valueOf(expression))).toEqual(expected);
});

test.each([
  ['acme_box.a.id', 'local.id', true],
  ['acme_box.a.id', 'acme_box.a["id"]', true],
  ['"${local.id}"', 'local.id', true],
  ['"x-${lower(var.free)}"', '"${"x"}-${lower(var.free)}"', true],
  ['{ a = var.free, b = 1 }', '{ b = 1, a = var.free }', true],
  ['[5]', '["5"]', true],
  ['acme_box.a.id', 'acme_box.b.id', false],
  ['acme_box.many[0].id', 'acme_box.many[1].id', false],
  ['lower(var.free)', 'upper(var.free)', false],
  ['lower(var.free)', 'lower(var.other)', false],
  ['["ab", "c"]', '["a", "bc"]', false],
  ['[null]', '["null"]', false],
  ['{ a = "b" }', '["a", "b"]', false],
  ['uuid()', 'uuid()', false],
  ['[timestamp()]', '[timestamp()]', false],
])('%s and %s are the same: %s', (left, right, expected) => {
  const [a, b] = evaluated([left, right]).values.map(comparableIdentity);
  expect(a !== undefined && a === b).toBe(expected);
});

test.each([
  ['string', '5', '5'],
  ['number', '"5"', 5],
  ['bool', '"true"', true],
  ['number', '"five"', UNKNOWN],
  ['string', 'null', null],
  ['any', '[1, "a"]', [1, 'a']],
  ['list(any)', '[1, "a"]', ['1', 'a']],
  ['set(number)', '[10, 9, 9]', [9, 10]],
  ['set(string)', '[10, 9]', ['10', '9']],
  ['map(string)', '{ a = 1 }', { a: '1' }],
  ['tuple([string, number])', '[1, "2"]', ['1', 2]],
  ['object({ a = string })', '{ a = 1, b = 2 }', { a: '1' }],
  ['object({ a = optional(string), b = optional(number, 2) })', '{ b = null }', { a: null, b: 2 }],
  ['object({ a = optional(object({ b = optional(bool, true) }), {}) })', '{}', { a: { b: true } }],
  ['list(string)', '"a"', UNKNOWN],
])('a variable of type %s takes %s', (type, given, expected) => {
  const variable = `variable "typed" {\n type = ${type}\n default = ${given}\n}\n`;
  expect(dataOf(valueOf('var.typed', variable))).toEqual(expected);
});

describe('origins', () => {
  test.each([
    ['local.nics', '["b", "a"]'],
    ['local.nics[1]', '"a"'],
    ['module.m.same', '["z"]'],
    ['acme_box.a.name', '"first"'],
    ['true ? local.nics : []', '["b", "a"]'],
    ['merge({ a = "kept" }, {}).a', '"kept"'],
    ['upper(local.nics[0])', 'upper(local.nics[0])'],
    ['split(",", "a,b")[0]', 'split(",", "a,b")'],
    ['yamldecode(file("data.yaml")).a[0]', 'yamldecode(file("data.yaml"))'],
  ])('%s comes from %s', (expression, origin) => {
    expect(sourceOf(valueOf(expression).origin)).toBe(origin);
  });

  test.each([
    ['var.options["size"]', 'var.options.size'],
    ['values(var.options)', 'var.options.size'],
    ['lookup(var.options, "size")', 'var.options.size'],
    ['(var.free)', 'var["free"]'],
  ])('%s does not become the origin of a later %s', (earlier, later) => {
    expect(sourceOf(evaluated([earlier, later]).values[1].origin)).toBe(later);
  });
});

test.each([
  ['var.secret', true],
  ['"a-${var.secret}"', true],
  ['upper(var.secret)', true],
  ['split("t", var.secret)[0]', true],
  ['[var.secret]', true],
  ['{ (var.secret) = 1 }', true],
  ['keys({ (var.secret) = 1 })[0]', true],
  ['jsonencode({ a = var.secret })', true],
  ['sensitive(local.nics)[0]', true],
  ['sensitive(acme_box.a).name', true],
  ['format("%s%s", var.free, var.secret)', true],
  ['[var.secret, "plain"][1]', false],
  ['nonsensitive(var.secret)', false],
])('%s is sensitive: %s', (expression, expected) => {
  expect(valueOf(expression).sensitive).toBe(expected);
});

const chain = (length, next) =>
  `locals {\n l0 = "ab"\n${Array.from({ length }, (_, at) => `l${at + 1} = ${next(`local.l${at}`)}\n`).join('')}}\n`;

test.each([
  ['local.l700', chain(700, (last) => last), /more than 500 nested steps/],
  ['local.l40', chain(40, (last) => `[${last}, ${last}]`), /more than 2000000 parts/],
  ['local.l40', chain(40, (last) => `"\${${last}}\${${last}}"`), /more than 2000000 parts/],
  ['setproduct(range(300), range(300))', '', /more than 50000 combinations/],
])('%s names its bound, and the next value is still known', (expression, more, note) => {
  const { values, notes } = evaluated([expression, 'local.nics'], more);
  expect(notes[0]).toMatch(note);
  expect(dataOf(values[1])).toEqual(['b', 'a']);
});
