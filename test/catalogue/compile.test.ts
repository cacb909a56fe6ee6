import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { isFact } from '../../server/src/catalogue/fact';
import { withLocalFacts } from '../../server/src/catalogue/local';
import { ARGUMENT_COUNTS } from '../../server/src/catalogue/signatures';
import { isFunction } from '../../server/src/catalogue/mistakes';
import { testFact } from '../../server/src/engine/fact-testing';
import { checkFiles } from '../support/checking';

const BASE = { id: 'acme/x', title: 'T', check: 'platform', effect: 'update', explanation: 'E', message: 'M' };

function load(fields) {
  const fact = { ...BASE, resources: 'acme_thing', argument: 'size', ...fields };
  const text = stringify({ version: 1, providers: { acme: { sources: ['acme/acme'] } }, facts: [fact] });
  const flaws = [];
  const catalogue = withLocalFacts({ facts: [], providers: {} }, text, '/facts.yaml', (flaw) => flaws.push(flaw));
  const shown = flaws.map(({ line, message }) => `${text.split('\n')[line - 1].trim()} | ${message}`);
  return { catalogue, fact: catalogue.facts.filter(isFact)[0], flaws: shown };
}

const thing = (body) => ({ 'main.tf': `resource "acme_thing" "a" {\n${body}\n}\n` });
const findings = (fields, body) => checkFiles(thing(body), load(fields).catalogue).findings;
const compiled = (definitions, when) => load({ let: definitions, when }).fact.cases[0].when;

describe('let', () => {
  test.each([
    [{ big: 'value > 5' }, 'big', 'value > 5'],
    [{ odd: 'value == 1 || value == 3' }, '!odd && odd', '!(value == 1 || value == 3) && (value == 1 || value == 3)'],
    [{ a: 'b.c', b: 'self.b' }, 'isset(a)', 'isset(self.b.c)'],
    [{ ids: 'self.a[*].id' }, 'ids[0] == 1', '(self.a[*].id)[0] == 1'],
    [{ disks: 'self.disk', n: 0 }, 'isset(disks[*].size[n])', 'isset(self.disk[*].size[0])'],
    [{ 'twice(n)': 'n * 2' }, 'twice(value + 1) > twice(1)', '((value + 1) * 2) > ((1) * 2)'],
    [{ name: 'self.name' }, '{ name = name }.name == "a-${name}"', '{ name = self.name }.name == "a-${self.name}"'],
    [{ big: 'value > 5 # why' }, 'big && true', '(value > 5) && true'],
  ])('%j writes out %s', (definitions, when, expected) => {
    expect(compiled(definitions, when)).toBe(expected);
  });

  test('a loop captures neither an argument nor a name of the fact', () => {
    const definitions = { 'has(wanted)': 'anytrue([for m in self.a : m == wanted])', size: 'value' };
    const all = { let: definitions, when: 'alltrue([for m in self.b : has(m)]) && [for value in [0] : size][0] == 7' };
    expect(findings(all, 'size = 7\na = [1, 2]\nb = [2]')).toHaveLength(1);
    expect(findings(all, 'size = 7\na = [1, 2]\nb = [3]')).toHaveLength(0);
  });

  test('names reach the message, titles, steps and wraps, and a case overrides the fact', () => {
    const fix = { title: 'Write ${wanted}', safe: true, steps: [{ set: 'value', to: 'wanted', wrap: 'wanted' }] };
    const fields = {
      let: { wanted: 'tidy(value)', 'tidy(text)': 'lower(text)' },
      when: 'value != wanted',
      message: 'Not ${wanted}.',
      fixes: [fix],
      cases: [{ let: { 'tidy(text)': 'upper(text)' } }],
    };
    const [{ message, fixes }] = findings(fields, 'size = "s"');
    expect([message, fixes[0].title, fixes[0].files]).toEqual(['Not S.', 'Write S', thing('size = "S"')]);
    expect(load(fields).fact.cases[0].fixes[0].steps[0].wrap).toEqual(['upper(value)']);
  });

  test('a template keeps its loops and its own words', () => {
    const message = 'Wait for %{ for value in items }${value}/${size} for each, %{ endfor }$${size}.';
    const [finding] = findings({ let: { items: 'self.a', size: 'value' }, message }, 'size = 7\na = [1, 2]');
    expect(finding.message).toBe('Wait for 1/7 for each, 2/7 for each, ${size}.');
  });

  const doubling = Object.fromEntries(
    Array.from({ length: 40 }, (_, n) => [`a${n}`, n ? `[a${n - 1}, a${n - 1}]` : 1]),
  );

  test.each([
    [{ a: 'b', b: 'a' }, 'a', /defined by itself/],
    [{ 'f(a)': 'a' }, 'f(1, 2)', /f\(1, 2\) does not fit f\(a\)/],
    [{ value: 1 }, 'true', /"value" already has a meaning/],
    [{ spare: 1 }, 'true', /nothing uses "spare"/],
    [{ a: 'valeu' }, 'a', /^line 16: acme\/x: in "valeu": there is no name "valeu"/],
    [doubling, 'a39', /over 100000 characters/],
  ])('refuses case %#', (definitions, when, message) => {
    expect(() => compiled(definitions, when)).toThrow(message);
  });
});

describe('rows', () => {
  const table = {
    check: 'default-echo',
    message: 'It is ${stored} ${unit}.',
    fixes: ['write'],
    columns: ['resources', 'argument', 'default', 'unit', 'versions'],
    rows: [
      ['acme_thing', 'timeout', 30, 's'],
      [['acme_box', 'acme_bag'], 'spec.json().probe.retries', 3, 'times', { from: '1.2.0', fixed: '2.0.0' }],
    ],
  };

  test('each row is a case, with its own values', () => {
    const [{ message, fixes }] = findings(table, '  name = "a"');
    expect([message, fixes[0].title, fixes[0].unsafe]).toEqual(['It is 30 s.', 'Add timeout = 30', undefined]);
    expect(findings(table, 'timeout = 30')).toEqual([]);
  });

  test('each row and each of its types gets an example', () => {
    const { fact, catalogue } = load(table);
    const { examples, faults, gaps } = testFact(fact, catalogue);
    expect([examples.length, faults, gaps]).toEqual([3, [], []]);
    expect(examples[2].files['main.tf']).toContain('"acme_bag" "example" {\n  spec = jsonencode({ probe = {');
  });

  test('a row that needs more than its value is unexercised until that is given', () => {
    const rows = { columns: ['argument', 'equals'], rows: [['disk.size', 0]], when: 'block.thin' };
    const gaps = (fields) => testFact(load(fields).fact, load(fields).catalogue).gaps;
    expect(gaps(rows)).toEqual(['row 1 (line 19)']);
    expect(gaps({ ...rows, given: { 'disk.thin': true } })).toEqual([]);
  });

  test('a case that an earlier one always hides is unexercised', () => {
    const { fact, catalogue } = load({ cases: [{ oneOf: [1, 2] }, { equals: 2 }] });
    expect(testFact(fact, catalogue).gaps).toEqual(['case 2 (line 19)']);
  });

  test.each([
    [{ columns: ['argument'], rows: [['a', 'b']] }, /2 cells, for 1 columns/],
    [{ columns: ['arguments'], rows: [['a']] }, /nothing uses "arguments"/],
    [{ columns: ['versions'], rows: [[{ fixed: 2 }]] }, /at versions.fixed/],
    [{ rows: [['a']] }, /needs "columns"/],
  ])('refuses %j', (fields, message) => {
    expect(() => load(fields)).toThrow(message);
  });
});

test('equals, oneOf and matches hold together with when', () => {
  const fields = { matches: '^\\d+\\$\\{$', when: 'self.a == 1 || self.a == 2' };
  expect(findings(fields, 'size = "12$${"\na = 2')).toHaveLength(1);
  expect(findings(fields, 'size = "x"\na = 2')).toHaveLength(0);
  expect(findings({ equals: [] }, 'size = []')).toHaveLength(1);
  expect(findings({ equals: [] }, 'size = [1]')).toHaveLength(0);
});

test('** reaches a name at any depth, once', () => {
  const body = 'x = 0\nspec = jsonencode({ x = 0, a = [{ x = 0 }, { x = 1, b = { c = [[{ x = 0 }]] } }] })';
  const attributes = (argument) => findings({ argument, equals: 0 }, body).map(({ attribute }) => attribute);
  expect(attributes('spec.json().**.x')).toEqual(['spec.x', 'spec.a[0].x', 'spec.a[1].b.c[0][0].x']);
  expect(attributes('**.x')).toEqual(['x']);
});

const stepping = (step) => ({ fixes: [{ title: 'F', safe: true, steps: [step] }] });

test.each([
  [{ when: 'lower(value, 1)' }, /^when: .*lower takes 1 argument, not 2/],
  [{ when: 'lookup(value)' }, /lookup takes 2 to 3 arguments, not 1/],
  [{ when: 'matches(value, "(?=a)")' }, /not an RE2 pattern/],
  [{ when: 'other.a' }, /"other" has no value here/],
  [{ other: { resources: 'acme_b', absent: true }, message: '${other_address}' }, /^message: .*"other_address" has no/],
  [{ other: { resources: 'acme_b', same: { 'self.a': 'ref.id' } } }, /"self" has no value here/],
  [{ message: '${stored}' }, /"stored" has no value here/],
  [{ argument: ['a', 'b[0].c'] }, /^- b\[0\]\.c .*has a step "b\[0\]"/],
  [{ argument: 'a.**' }, /must follow \*\*/],
  [{ changes: 'a[*]' }, /cannot stand in ignore_changes/],
  [{ versions: { from: '2.0.0', fixed: '1.0.0' } }, /no release is from/],
  [stepping({ remove: 'sefl.a' }), /^- remove: .*there is no name "sefl"/],
  [stepping({ ignore: 'key' }), /must start with value, block, self or other/],
  [stepping({ separators: '/' }), /in "\/"/],
  [stepping({ set: 'value', to: 1, wrap: 'sketch(value)' }), /Terraform has no function "sketch"/],
  [stepping({ set: 'value', to: 1, wrap: 'lower(valeu)' }), /not "valeu"/],
])('a local fact with %j loads, and its flaw is named at its line', (fields, flaw) => {
  expect(load(fields).flaws[0]).toMatch(flaw);
});

test.each([
  [{ when: 'lowr(value)' }, /^line 15: acme\/x: .*no function "lowr"/],
  [{ when: 'value ==' }, /^line 15: acme\/x: in "value =="/],
  [{ presence: 'sett' }, /^line 15: at facts.0.presence/],
])('a fact with %j is refused at its line', (fields, message) => {
  expect(() => load(fields)).toThrow(message);
});

test('each signature is that of a function', () => {
  expect([...ARGUMENT_COUNTS.keys()].filter((name) => !isFunction(name))).toEqual([]);
});
