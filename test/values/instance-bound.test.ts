import { expect, test } from 'vitest';
import { SAMPLED_INSTANCES } from '../../server/src/values/instance-bound';
import { configurationOf } from '../support/evaluating';
import { check, UNSORTED, vswitch } from '../support/examples';

const box = (body = '') => `resource "acme_box" "a" {\n${body}\n}\n`;
const call = (name, source, body = '') => `module "${name}" {\n source = "${source}"\n${body}\n}\n`;
const dynamic = (inner = '') => `dynamic "rule" {\n for_each = range(1000)\n content {\n${inner}\n}\n}`;

function levels(calls, leaf = box()) {
  const files = { 'main.tf': `variable "n" { default = 3 }\n${calls('./m1')}`, 'm30/main.tf': leaf };
  for (let level = 1; level < 30; level++)
    files[`m${level}/main.tf`] = `variable "n" {}\n${calls(`../m${level + 1}`)}${box()}`;
  return files;
}
const thrice = (source) => ['a', 'b', 'c'].map((name) => call(name, source)).join('');

function expanded(files) {
  const configuration = configurationOf(files);
  const boxes = configuration
    .instancesOf(() => true)
    .flatMap((instance) => {
      const resource = instance.module.resources.get('acme_box')?.get('a');
      return resource ? instance.resources(resource).instances : [];
    });
  for (const each of boxes) each.arguments.entries.get('rule');
  return { boxes, made: configuration.bound.total, notes: [...configuration.root.limits.keys()].join('\n') };
}

test.each([
  ['a huge count', { 'main.tf': box('count = 1e9') }, /block has more than 5000/],
  [
    'nested counts',
    { 'main.tf': call('m', './m', 'count = 1e9'), 'm/main.tf': box('count = 1e9') },
    /block has more than 5000/,
  ],
  [
    'nested counts, each within its own limit',
    { 'main.tf': call('m', './m', 'count = 4000'), 'm/main.tf': box('count = 4000') },
    /configuration has more than 50000/,
  ],
  [
    'a product',
    { 'main.tf': box('for_each = { for p in setproduct(range(100), range(100)) : join("-", p) => p }') },
    /block has more than 5000/,
  ],
  ['modules that each call the next three times', levels(thrice), /configuration has more than 50000/],
  [
    'modules that pass a count on',
    levels((source) => call('a', source, 'count = var.n\n n = var.n')),
    /configuration has more than 50000/,
  ],
  ['nested dynamic blocks', { 'main.tf': box(`count = 2\n${dynamic(dynamic(dynamic()))}`) }, /more than 50000/],
])('%s: the bound is named, and only a sample is made', (_, files, note) => {
  const { boxes, made, notes } = expanded(files);
  expect(notes).toMatch(note);
  expect(boxes.length).toBeGreaterThan(0);
  expect(made).toBeLessThan(2500);
});

test('a root within the bounds keeps every instance', () => {
  const { boxes, notes } = expanded({ 'main.tf': call('m', './m', 'count = 4'), 'm/main.tf': box('count = 5000') });
  expect([boxes.length, notes]).toEqual([20_000, '']);
});

test('a block past its bound does not cut its neighbours short', () => {
  const { boxes } = expanded({ 'main.tf': box('count = 1e9') + call('m', './m'), 'm/main.tf': box('count = 300') });
  expect(boxes).toHaveLength(SAMPLED_INSTANCES + 300);
});

test('the deepest module of a root past its bound is still checked', () => {
  const { findings, problems } = check(levels(thrice, vswitch(UNSORTED)));
  expect(findings.map(({ file }) => file)).toEqual(['m30/main.tf']);
  expect(problems).toMatchObject([{ kind: 'note', message: expect.stringContaining('more than 50000') }]);
});

test('a loop that runs out of steps is not tried again for each instance', () => {
  const loop = 'rule = [for a in range(1000) : [for b in range(1000) : "${a}${count.index}"]]';
  expect(expanded({ 'main.tf': box(`count = 20\n${loop}`) }).notes).toMatch(
    /^A value takes more than \d+ steps[^\n]*$/,
  );
});
