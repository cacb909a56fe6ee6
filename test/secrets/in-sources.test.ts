import { describe, expect, test } from 'vitest';
import { memoryAccess } from '../../server/src/config/memory-files';
import { Engine, finish } from '../../server/src/engine';
import { catalogue, check, database } from '../support/examples';

const variable = (name, body = '') => `variable "${name}" {\n  sensitive = true\n${body}}\n`;
const call = (body) => `module "m" {\n  source = "./m"\n${body}}\n`;
const CHILD = { 'm/main.tf': variable('pin') };

function shown(files, options?) {
  const engine = new Engine(memoryAccess(files), catalogue, options);
  const redactor = engine.redactorFor(finish(engine.check(['/repo'])).units);
  return Object.keys(files)
    .map((name) => redactor.textOf(`/repo/${name}`))
    .join('');
}

// The secret is too short to search for, so only its place can hide it.
describe('the text of a file', () => {
  test.each([
    ['a default', { 'main.tf': variable('pin', '  default = "Zq"\n') }],
    ['an ephemeral default', { 'main.tf': 'variable "pin" {\n  ephemeral = true\n  default = "Zq"\n}\n' }],
    ['a heredoc', { 'main.tf': variable('pin', '  default = <<-EOT\n    one\n    Zq\n  EOT\n') }],
    ['a key', { 'main.tf': variable('pin', '  default = { Zq = 1 }\n') }],
    [
      'an assignment that a later one overrides',
      { 'main.tf': variable('pin'), 'terraform.tfvars': 'pin = "Zq"\n', 'z.auto.tfvars.json': '{"pin":["Zq1"]}' },
    ],
    ['a file that this run does not load', { 'main.tf': variable('pin'), 'prod.tfvars': 'pin = "Zq"\n' }],
    ['an argument of a call', { 'main.tf': call('  pin = "Zq"\n'), ...CHILD }],
    [
      'a call with no instance, through a local and a plain variable',
      {
        'main.tf': `variable "raw" {}\nlocals {\n  pin = var.raw\n}\n${call('  count = 0\n  pin = local.pin\n')}`,
        'terraform.tfvars': 'raw = "Zq"\n',
        ...CHILD,
      },
    ],
    [
      'a part of what a call repeats over',
      {
        'main.tf': `locals {\n  all = { a = { pin = "Zq" } }\n}\n${call('  for_each = local.all\n  pin = each.value.pin\n')}`,
        ...CHILD,
      },
    ],
    ['a branch that is not taken', { 'main.tf': 'locals {\n  a = true ? null : sensitive("Zq")\n}\n' }],
    [
      'sensitive() in a loop',
      { 'main.tf': 'locals {\n  raw = ["Zq"]\n  a = [for each in local.raw : sensitive(each)]\n}\n' },
    ],
    ['sensitive() in JSON', { 'main.tf.json': '{"locals":{"a":"${sensitive(\\"Zq\\")}"}}' }],
    [
      'a sensitive output',
      {
        'main.tf':
          'resource "acme_box" "a" {\n  pin = "Zq"\n}\noutput "o" {\n  sensitive = true\n  value = acme_box.a.pin\n}\n',
      },
    ],
    [
      'a variable that breaks before its mark',
      { 'main.tf': 'variable "pin" {\n  default = "Zq\n  sensitive = true\n}\n' },
    ],
    ['a call that does not parse', { 'main.tf': call('  pin = "a"Zq"\n'), ...CHILD }],
    ['a variable file that does not parse', { 'main.tf': variable('pin'), 'terraform.tfvars': 'pin = <<X\nZq=\n' }],
  ])('hides %s', (_, files) => {
    const text = shown(files);
    expect(text).not.toContain('Zq');
    expect(text).toHaveLength(Object.values(files).join('').length);
  });

  test('hides nothing else', () => {
    const main = `${variable('stage')}variable "plain" {\n  sensitive = false\n  default = "Zq"\n}\n`;
    const files = { 'main.tf': main, 'terraform.tfvars.json': '{"name":"prod","stage":"prod"}' };
    expect(shown(files)).toBe(`${main}{"name":"prod","stage":"****"}`);
  });

  test('keeps the code around a sensitive value', () => {
    const main = 'output "o" {\n  sensitive = true\n  value = { host = var.a == "b" ? var.c["d"] : null }\n}\n';
    expect(shown({ 'main.tf': main })).toBe(main);
  });

  test('hides what another root marks in a shared variable file', () => {
    const files = { 'a/main.tf': database('"utf8"'), 'b/main.tf': variable('pin'), 'all.tfvars': 'pin = "Zq"\n' };
    expect(shown(files, { varFiles: ['/repo/all.tfvars'] })).toContain('pin = "**"');
  });
});

describe.each(['Zq', 'made-up-Zq72', 'a "Zq" & b'])('the secret %j as a key', (secret) => {
  const withSecret = (text) => ({
    'main.tf': variable('pin') + text,
    'terraform.tfvars': `pin = ${JSON.stringify(secret)}\n`,
  });
  const data = (body) => `resource "terraform_data" "a" {\n${body}}\n`;

  test.each([
    [data('  input = { (var.pin) = timestamp() }\n'), 'terraform_data.a', 'input["(sensitive value)"]'],
    [
      data('  input = merge({ a = 1 }, { "k-${var.pin}" = { at = uuid() } })\n'),
      'terraform_data.a',
      'input["(sensitive value)"].at',
    ],
    [data('  for_each = toset([var.pin])\n  input = timestamp()\n'), 'terraform_data.a["(sensitive value)"]', 'input'],
    [
      data('  for_each = nonsensitive(toset([var.pin]))\n  input = timestamp()\n'),
      'terraform_data.a["(sensitive value)"]',
      'input',
    ],
    [data('  input = { Pin = var.pin, Made = timestamp() }\n'), 'terraform_data.a', 'input.Made'],
  ])('is in no finding and no fix of %j', (text, address, attribute) => {
    const { findings, fixAll } = check(withSecret(text));
    expect(findings).toMatchObject([{ address, attribute }]);
    const [{ message, related, fixes }] = findings;
    const written = [fixAll(true), ...fixes.map(({ files }) => files)].map((files) => files['main.tf']);
    expect(JSON.stringify([message, related, fixes.map(({ title }) => title), written])).not.toMatch(/Zq/i);
  });
});

test('a key that only equals a short secret stays', () => {
  const text = variable('stage', '  default = "prod"\n') + database('"utf8"', '  for_each = toset(["prod"])\n');
  expect(check(text).findings).toMatchObject([{ address: 'postgresql_database.a["prod"]' }]);
});

test('names that equal a secret stay, so that a baseline keeps matching', () => {
  const secrets = variable('name', '  default = ["server-01", "triggers_replace"]\n');
  const text = `${secrets}resource "terraform_data" "server-01" {\n  triggers_replace = uuid()\n}\n`;
  expect(check(text).findings).toMatchObject([{ address: 'terraform_data.server-01', attribute: 'triggers_replace' }]);
});

test('a root with no finding reads nothing for its secrets', () => {
  const access = memoryAccess({ 'main.tf': variable('pin'), 'example.tfvars': 'pin = "Zq"\n' });
  const read = [];
  const engine = new Engine({ ...access, read: (path) => (read.push(path), access.read(path)) }, catalogue);
  finish(engine.check(['/repo']));
  expect(read).toContain('/repo/main.tf');
  expect(read).not.toContain('/repo/example.tfvars');
});
