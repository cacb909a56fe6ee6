import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { isFact } from '../../server/src/catalogue/fact';
import { withLocalFacts } from '../../server/src/catalogue/local';
import { Engine, finish } from '../../server/src/engine';
import { memoryAccess } from '../support/memory';

const BASE = { id: 'acme/x', title: 'T', check: 'platform', effect: 'update', explanation: 'E', message: 'M' };

function verdicts(fields, files) {
  const facts = [{ ...BASE, resources: 'acme_box', argument: 'size', ...fields }];
  const text = stringify({ version: 1, providers: { acme: { sources: ['acme/acme'] } }, facts });
  const catalogue = withLocalFacts({ facts: [], providers: {} }, text, '/facts.yaml');
  const engine = new Engine(memoryAccess(typeof files === 'string' ? { 'main.tf': files } : files), catalogue);
  return finish(engine.why(catalogue.facts.find(isFact), finish(engine.check(['/repo']))));
}

const box = (...lines) => ['resource "acme_box" "a" {', ...lines, '}', ''].join('\n');
const LID = { other: { resources: 'acme_lid', same: { 'other.box': 'self.name' } } };
const lid = (name) => `resource "acme_lid" "l" {\n  box = ${name}\n}\n`;
const FOREIGN = 'terraform {\n required_providers {\n acme = { source = "else/acme" }\n }\n}\n';
const UPPER = { check: 'normal-form', stored: 'upper(value)' };

test.each([
  ['reported', undefined, {}, box('size = 1')],
  ['false', 'presence', {}, box()],
  ['false', 'presence', {}, box('size = null')],
  ['false', 'presence', { presence: 'absent' }, box('size = 1')],
  ['unknown', 'presence', { argument: 'size.json().a' }, `variable "v" {}\n${box('size = var.v')}`],
  ['false', 'provider', {}, FOREIGN + box('size = 1')],
  ['false', 'version', { versions: { fixed: '1.0.0' } }, box('size = 1')],
  ['false', 'instances', {}, box('count = 0', 'size = 1')],
  ['false', 'ignore_changes', {}, box('size = 1', 'lifecycle { ignore_changes = [size] }')],
  ['false', 'second-resource', LID, box('size = 1')],
  ['false', 'second-resource', LID, box('size = 1', 'name = "a"') + lid('"b"')],
  ['unknown', 'second-resource', LID, `variable "v" {}\n${box('size = 1', 'name = "a"')}${lid('var.v')}`],
  ['false', 'second-resource', { other: { ...LID.other, absent: true } }, box('size = 1', 'name = "a"') + lid('"a"')],
  ['false', 'check', UPPER, box('size = "S"')],
  ['unknown', 'check', UPPER, `variable "v" {}\n${box('size = var.v')}`],
  ['false', 'check', { check: 'order' }, box('size = ["a", "b"]')],
  ['false', 'check', { check: 'impure' }, box('size = 1')],
  ['silenced', 'suppression', {}, box('size = 1 # steadyplan:ignore acme/x')],
  ['silenced', 'settings', {}, { 'main.tf': box('size = 1'), '.steadyplan.json': '{"rules": {"acme/x": "off"}}' }],
])('%s: %s (%#)', (outcome, condition, fields, files) => {
  expect(verdicts(fields, files)).toMatchObject([{ address: 'acme_box.a', outcome, condition }]);
});

test('each part of when is judged, in the words of its author', () => {
  const fields = { let: { big: 'value > 5' }, when: 'big && self.a == 1 && self.b == 1' };
  const text = `variable "v" {}\n${box('size = 1', 'a = 1', 'b = var.v')}`;
  expect(verdicts(fields, text).map((verdict) => verdict.text)).toEqual(['`big` is false', '`self.b == 1` is unknown']);
});

test.each([
  ['var.v', 'var.v, which is given no value'],
  ['lower(var.v)', 'var.v, which is given no value'],
  ['acme_lid.l.id', 'acme_lid.l.id, which only the provider knows'],
  ['uuidv5("dns", "a")', 'uuidv5(), whose result is not computed'],
  ['uuid()', 'uuid(), which is new in every run'],
])('an unknown from %s is traced through a module call', (expression, description) => {
  const files = {
    'main.tf': `variable "v" {}\nmodule "m" {\n  source = "./m"\n  size = ${expression}\n}\n${lid('"a"')}`,
    'm/main.tf': `variable "size" {}\n${box('size = var.size')}`,
  };
  const [{ address, causes }] = verdicts({ when: 'value == "b"' }, files);
  expect(address).toBe('module.m.acme_box.a');
  expect(causes).toMatchObject([{ description, location: { path: '/repo/main.tf', range: { start: { line: 4 } } } }]);
});

test('no secret is shown, as a value, a key of a map or a key of an instance', () => {
  const text = [
    'variable "s" {\n  sensitive = true\n  default = "hunter2-secret"\n}',
    'resource "acme_lid" "l" {\n  for_each = { (var.s) = 1 }\n}',
    box('for_each = { (var.s) = 1 }', 'size = { (var.s) = var.s, b = acme_lid.l[var.s].id }', 'password = "unmarked"'),
  ].join('\n');
  const all = verdicts({ argument: 'size.*', when: 'value == "x" && self.password == "y"' }, text);
  expect(all.length).toBeGreaterThan(1);
  expect(JSON.stringify(all)).not.toMatch(/hunter2|unmarked/);
});
