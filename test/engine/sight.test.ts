import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { withLocalFacts } from '../../server/src/catalogue/local';
import { accountOf, Engine, finish } from '../../server/src/engine';
import { catalogue, database } from '../support/examples';
import { memoryAccess } from '../support/memory';

const sight = (files, rules = catalogue) =>
  finish(new Engine(memoryAccess(typeof files === 'string' ? { 'main.tf': files } : files), rules).check(['/repo']));
const unseen = (files) => sight(files).unseen.map(({ kind, name }) => `${kind} ${name}`);
const call = (source, name = 'a') => `module "${name}" {\n  source = "${source}"\n}\n`;

test.each([
  ['a remote module', call('acme/net/aws'), ['module acme/net/aws']],
  ['a missing folder', call('./gone'), ['module ./gone']],
  [
    'a source with a token',
    call('git::https://u:tok@example.com/a.git?sshkey=k'),
    ['module git::https://example.com/a.git'],
  ],
  ['a provider', 'resource "acme_box" "a" {}\nresource "acme_lid" "a" {}\n', ['provider acme']],
  ['a built-in resource', 'resource "terraform_data" "a" {}\n', []],
  ['a stray variable file', { 'a/main.tf': '', 'b.tfvars': 'x = 1\n', 'backend.tfvars': '' }, ['variables b.tfvars']],
  [
    'a Terragrunt source',
    { 'a/terragrunt.hcl': 'terraform {\n source = "tfr:///a/b/aws?version=1"\n}\n' },
    ['module a/terragrunt.hcl'],
  ],
  [
    'an Upjet manifest',
    { 'a.yaml': 'apiVersion: s3.aws.upbound.io/v1beta1\nkind: Bucket\nspec:\n  forProvider:\n    region: a\n' },
    ['provider s3.aws.upbound.io'],
  ],
  ['what is known', database('"UTF8"'), []],
])('%s', (_, files, parts) => {
  expect(unseen(files)).toEqual(parts);
});

test('a part of a shared module is told once, and the account has one line for a cause', () => {
  const calls = Array.from({ length: 50 }, (_, at) => call(`acme/m${at}/aws`, `m${at}`)).join('');
  const files = { 'a/main.tf': call('../m'), 'b/main.tf': call('../m'), 'm/main.tf': calls };
  expect(accountOf(sight(files).unseen)).toMatchObject([{ summary: expect.stringMatching(/^50 .* and 47 more\.$/) }]);
});

test('no message holds a secret', () => {
  const secret = 'variable "s" {\n  sensitive = true\n  default = "Zq81xKw0pL"\n}\n';
  const { unseen: parts } = sight(secret + call('git::https://example.com/Zq81xKw0pL/a.git'));
  expect(parts).toHaveLength(1);
  expect(JSON.stringify(parts)).not.toContain('Zq81xKw0pL');
});

const BASE = { id: 'acme/x', title: 'T', check: 'platform', effect: 'update', explanation: 'E', message: 'M' };
const UPPER = { check: 'normal-form', stored: 'upper(value)' };
const LID = { other: { resources: 'acme_lid', same: { 'other.box': 'self.size' } } };

test.each([
  [1, { when: 'value == 1' }, 'size = var.v'],
  [1, { when: 'value == 1' }, 'size = var.v\ncount = 3'],
  [0, { when: 'value == 1' }, 'size = 2'],
  [0, { when: 'value == 1' }, 'size = 1'],
  [0, { when: 'value == 1 && self.on == true' }, 'size = var.v\non = false'],
  [0, { when: 'value == 1' }, 'size = var.v\nlifecycle {\nignore_changes = [size]\n}'],
  [1, UPPER, 'size = var.v'],
  [0, { ...UPPER, when: 'self.on == true' }, 'size = var.v\non = false'],
  [1, { argument: 'size.json().a' }, 'size = var.v'],
  [0, { argument: 'size.json().a', when: 'self.on == true' }, 'size = var.v\non = false'],
  [1, LID, 'size = var.v'],
  [0, LID, 'size = "other"'],
])('%i undecided by %j at %j', (undecided, fields, body) => {
  const facts = [{ ...BASE, resources: 'acme_box', argument: 'size', ...fields }];
  const text = stringify({ version: 1, providers: { acme: { sources: ['acme/acme'] } }, facts });
  const rules = withLocalFacts({ facts: [], providers: {} }, text, '/facts.yaml');
  const main = `variable "v" {}\nresource "acme_lid" "l" {\nbox = "b"\n}\nresource "acme_box" "a" {\n${body}\n}\n`;
  const { evaluations, unseen: parts } = sight(main, rules);
  expect(evaluations).toEqual({ total: 1, undecided });
  expect(parts.map(({ message }) => message)).toEqual(undecided ? [expect.stringContaining('var.v')] : []);
});

test('an undecided rule that the editor skips is still told, where it now lies', () => {
  const files = { 'main.tf': `variable "e" {}\n${database('var.e')}` };
  const engine = new Engine(memoryAccess(files), catalogue);
  for (const line of [4, 5, 6]) {
    files['main.tf'] = `\n${files['main.tf']}`;
    engine.changed('/repo/main.tf');
    const { unseen: parts } = finish(engine.check(['/repo/main.tf']));
    expect(parts.find(({ name }) => name === 'postgresql/encoding-spelling')?.location.range.start.line).toBe(line);
  }
});
