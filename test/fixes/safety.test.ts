import { describe, expect, test } from 'vitest';
import { check, database, fixed, requiring, UNSORTED, vswitch } from '../support/examples';

const asFiles = (input) => (typeof input === 'string' ? { 'main.tf': input } : input);
const safelyFixed = (input) => check(input).fixAll(false);
const cures = (input) => check(input).findings.flatMap(({ fixes }) => fixes.filter(({ kind }) => kind === 'cure'));
const call = (name, body) => `module "${name}" {\n  source = "./m"\n${body}}\n`;

describe('a shared local', () => {
  const shared = (encoding, use) =>
    `variable "on" { default = false }\nlocals {\n  e = "${encoding}"\n}\n${database(use)}`;

  test.each([
    ['a resource with no instances', 'resource "x_y" "z" {\n  count = 0\n  name  = local.e\n}\n'],
    ['an untaken branch', 'resource "x_y" "z" { name = var.on ? local.e : "a" }\n'],
    [
      'an empty dynamic block',
      'resource "x_y" "z" {\n  dynamic "d" {\n    for_each = []\n    content { n = local.e }\n  }\n}\n',
    ],
    ['an import id', 'import {\n  to = x_y.z\n  id = local.e\n}\n'],
    ['a precondition', 'resource "x_y" "z" {\n  lifecycle {\n    precondition { condition = local.e != "" }\n  }\n}\n'],
    ['a check', 'check "c" {\n  assert { condition = local.e == "utf8" }\n}\n'],
    ['a provider', 'provider "x" { name = "a-${local.e}" }\n'],
    [
      'another local that is read',
      'locals { f = [local.e] }\nresource "x_y" "z" { count = var.on ? length(local.f[0]) : 0 }\n',
    ],
    ['a file that does not parse', { 'b.tf': 'resource "x_y" "z" {\n  a =\n}\n' }],
    ['a JSON file', { 'b.tf.json': '{"resource": {"x_y": {"z": {"count": 0, "name": "${local.e}"}}}}' }],
    ['a file that only Terraform reads', { 'b.tf': 'output "e" { value = local.e }\n', 'b.tofu': '' }],
    ['a test', { 'tests/a.tftest.hcl': 'run "a" {\n  assert { condition = local.e == "utf8" }\n}\n' }],
  ])('is left alone if %s may read it', (_, reader) => {
    const files = (use) => ({
      ...(typeof reader === 'string' ? { 'b.tf': reader } : reader),
      'main.tf': shared('utf8', use),
    });
    expect(safelyFixed(files('local.e'))).toEqual(files('upper(local.e)'));
  });

  test('is rewritten if only resources with the same fault read it', () => {
    const both = (encoding) => shared(encoding, 'local.e') + database('local.e').replace('"a"', '"b"');
    expect(safelyFixed(both('utf8'))).toEqual(asFiles(both('UTF8')));
  });

  test('is rewritten in one key while others are read elsewhere', () => {
    const text = (encoding) =>
      `locals {\n  all = { a = { name = "a", e = "${encoding}" } }\n}\n${database('each.value.e', '  for_each = local.all\n  name     = each.value.name\n')}output "keys" { value = keys(local.all) }\n`;
    expect(safelyFixed(text('utf8'))).toEqual(asFiles(text('UTF8')));
  });

  test('is left alone where it also names an instance', () => {
    const text = (use) => `locals {\n  all = ["utf8"]\n}\n${database(use, '  for_each = toset(local.all)\n')}`;
    expect(safelyFixed(text('each.key'))).toEqual(asFiles(text('upper(each.key)')));
  });

  test('is left alone if a call that is off today passes it on to another reader', () => {
    const inner = (use) => `variable "e" {\n  nullable = false\n}\n${database(use)}`;
    const files = {
      'main.tf': `locals {\n  e = "utf8"\n}\n${call('a', '  e      = local.e\n')}module "b" {\n  source = "./n"\n  count  = 0\n  e      = local.e\n}\n`,
      'm/main.tf': inner('var.e'),
      'n/main.tf': 'variable "e" {}\nresource "x_y" "z" { name = var.e }\n',
    };
    expect(safelyFixed(files)).toEqual({ ...files, 'm/main.tf': inner('upper(var.e)') });
  });

  test('is left alone in a variable file that another root reads for something else', () => {
    const files = {
      '.steadyplan.json': '{"varFiles": ["all.tfvars"]}',
      'all.tfvars': 'e = "utf8"\n',
      'a/main.tf': `variable "e" {}\n${database('var.e')}`,
      'b/main.tf': 'variable "e" {}\nresource "x_y" "z" {\n  count = 0\n  name  = var.e\n}\n',
    };
    expect(safelyFixed(files)).toEqual({
      ...files,
      'a/main.tf': `variable "e" {}\n${database('var.e == null ? null : upper(var.e)')}`,
    });
  });
});

describe('a fault that rests on an input', () => {
  const table = (mode, capacity = '70') =>
    `resource "aws_dynamodb_table" "a" {\n  billing_mode = ${mode}\n\n  global_secondary_index {\n    read_capacity = ${capacity}\n  }\n}\n`;
  const ON_DEMAND = '"PAY_PER_REQUEST"';

  test.each([
    ['a default', `variable "m" { default = ${ON_DEMAND} }\n${table('var.m')}`],
    ['a variable file', { 'main.tf': `variable "m" {}\n${table('var.m')}`, 'terraform.tfvars': `m = ${ON_DEMAND}` }],
    ['a caller', { 'main.tf': call('a', `  m = ${ON_DEMAND}\n`), 'm/main.tf': `variable "m" {}\n${table('var.m')}` }],
    [
      'a local made from one',
      `variable "m" { default = true }\nlocals { m = var.m ? ${ON_DEMAND} : "PROVISIONED" }\n${table('local.m')}`,
    ],
  ])('has only an unsafe fix if that is %s', (_, input) => {
    expect(cures(input).map(({ unsafe }) => unsafe)).toEqual([expect.stringContaining('present value of var.m')]);
    expect(safelyFixed(input)).toEqual(asFiles(input));
  });

  test('has only an unsafe fix if that is an optional folder with no files', () => {
    const text = table(`length(try(fileset("limits", "*.yaml"), [])) == 0 ? ${ON_DEMAND} : "PROVISIONED"`);
    expect(cures(text).map(({ unsafe }) => unsafe)).toEqual([expect.stringContaining('present inputs')]);
    expect(safelyFixed(text)).toEqual(asFiles(text));
  });

  test('has a safe fix if the input only decides whether the resource exists', () => {
    const text = `variable "on" { default = true }\nlocals { m = ${ON_DEMAND} }\n${table('local.m\n  count        = var.on ? 1 : 0')}`;
    expect(safelyFixed(text)['main.tf']).not.toContain('read_capacity');
  });

  test('has a safe fix in the call that gives both values', () => {
    const files = (capacity) => ({
      'main.tf': call('a', `  m      = ${ON_DEMAND}\n  c      = ${capacity}\n`),
      'm/main.tf': `variable "m" {}\nvariable "c" {}\n${table('var.m', 'var.c')}`,
    });
    expect(safelyFixed(files('70'))).toEqual(files('null'));
  });

  test("is not safe to fix in a module if it rests on the caller's provider", () => {
    const files = {
      'main.tf': `${requiring('4.67.0', 'aws', 'hashicorp/aws')}provider "aws" {\n  default_tags {\n    tags = { Env = "prod" }\n  }\n}\n${call('a', '')}`,
      'm/main.tf': 'resource "aws_vpc" "a" {\n  tags = { Env = "prod", Name = "a" }\n}\n',
    };
    expect(cures(files)).toHaveLength(1);
    expect(safelyFixed(files)).toEqual(files);
  });

  test('is not safe to fix if the second owner may be switched off', () => {
    const text = (count) =>
      `variable "on" { default = true }\nresource "vault_identity_group" "a" {}\nresource "vault_identity_group_policies" "a" {\n${count}  group_id = vault_identity_group.a.id\n  policies = ["a"]\n}\n`;
    expect(cures(text(''))[0].unsafe).toBeUndefined();
    expect(cures(text('  count = var.on ? 1 : 0\n'))[0].unsafe).toContain('present inputs');
  });

  test('is not cured by dropping a variable that only happens to be empty', () => {
    const text = `variable "g" { default = [] }\nresource "google_monitoring_dashboard" "a" {\n  dashboard_json = jsonencode({ gridLayout = { widgets = [{ groupByFields = var.g }] } })\n}\n`;
    expect(check(text).findings).toHaveLength(1);
    expect(safelyFixed(text)).toEqual(asFiles(text));
  });

  test('gets a wrapper that sorts every list right, not only the present one', () => {
    const text = `variable "n" { default = ${UNSORTED} }\noutput "n" { value = var.n }\n${vswitch('var.n')}`;
    expect(safelyFixed(text)['main.tf']).toContain('format("%20s", name)');
  });
});

describe('a reader of the edited resource', () => {
  const vpc = (reader, more = '') =>
    `${requiring('4.67.0', 'aws', 'hashicorp/aws')}provider "aws" {\n  default_tags {\n    tags = { Env = "prod" }\n  }\n}\nresource "aws_vpc" "a" {\n  tags = { Env = "prod", Name = "a" }\n${more}}\nresource "x_y" "z" {\n  count = 0\n  ${reader}\n}\n`;

  test.each([
    ['name = lookup(aws_vpc.a.tags, "Env", "none")', ''],
    ['tags = aws_vpc.a.tags', ''],
    ['size = length(aws_vpc.a.tags)', ''],
    ['keys = [for key, tag in aws_vpc.a.tags : key]', ''],
    ['all = jsonencode(aws_vpc.a)', ''],
    ['name = one(aws_vpc.a[*].tags).Env', '  count = 1\n'],
    ['names = [for vpc in values(aws_vpc.a) : vpc["tags"]]', '  for_each = toset(["a"])\n'],
    ['', '  provisioner "local-exec" { command = self.tags.Env }\n'],
  ])('makes the fix unsafe: %s%s', (reader, more) => {
    expect(cures(vpc(reader, more))).toMatchObject([{ unsafe: expect.stringMatching(/main\.tf:\d+ may read tags/) }]);
  });

  test.each([
    ['id = aws_vpc.a.id', ''],
    ['name = aws_vpc.a.tags["Name"]', ''],
    ['depends_on = [aws_vpc.a]', ''],
    ['id = try(element(concat(aws_vpc.a[*].id, [""]), 0), null)', '  count = 1\n'],
    ['ids = { for key, vpc in aws_vpc.a : key => vpc.id }', '  for_each = toset(["a"])\n'],
  ])('of something else leaves it safe: %s', (reader, more) => {
    expect(cures(vpc(reader, more))).toMatchObject([{ unsafe: undefined }]);
  });

  test('of a renamed argument makes the fix unsafe', () => {
    const text = 'resource "aws_route" "a" { gateway_id = aws_nat_gateway.a.id }\nresource "aws_nat_gateway" "a" {}\n';
    expect(cures(text)).toMatchObject([{ unsafe: undefined }]);
    expect(cures(`${text}output "a" { value = aws_route.a.gateway_id }\n`)[0].unsafe).toContain('may read gateway_id');
  });
});

describe('a wrapper', () => {
  const text = (use, settings = '') =>
    `variable "e" {\n  default = "utf8"\n${settings}}\nlocals { all = { e = var.e } }\noutput "e" { value = var.e }\n${database(use)}`;

  test.each([
    ['var.e', '', 'var.e == null ? null : upper(var.e)'],
    ['var.e', '  nullable = false\n', 'upper(var.e)'],
    ['local.all.e', '', 'local.all.e == null ? null : upper(local.all.e)'],
    ['coalesce(var.e, "a")', '', 'upper(coalesce(var.e, "a"))'],
    ['true ? var.e : "a"', '', '(true ? var.e : "a") == null ? null : upper(true ? var.e : "a")'],
  ])('around %s %jkeeps null', (use, settings, wrapped) => {
    expect(safelyFixed(text(use, settings))).toEqual(asFiles(text(wrapped, settings)));
  });
});

test('a data source is not safe to take out of a merge in which it wins', () => {
  const bios = (...maps) =>
    `data "redfish_bios" "a" {}\nresource "redfish_bios" "a" {\n  attributes = merge(${maps})\n}\n`;
  expect(cures(bios('data.redfish_bios.a.attributes', '{ NumLock = "On" }'))[0].unsafe).toBeUndefined();
  expect(cures(bios('{ NumLock = "On" }', 'data.redfish_bios.a.attributes'))[0].unsafe).toContain('will take effect');
});

test('a literal never takes the place of a reference', () => {
  const text =
    'locals { ttl = "1h" }\noutput "ttl" { value = local.ttl }\nresource "vault_pki_secret_backend_role" "a" { ttl = local.ttl }\n';
  expect(check(text).findings).toHaveLength(1);
  expect(cures(text)).toEqual([]);
});

describe('a resource is not replaced by a removed block', () => {
  const owners =
    'resource "aws_security_group" "g" {\n  ingress { from_port = 443 }\n}\nresource "aws_security_group_rule" "r" {\n  type              = "ingress"\n  security_group_id = aws_security_group.g.id\n  from_port         = 22\n}\n';
  const files = (more) => ({ 'main.tf': call('a', ''), 'm/main.tf': owners, ...more });

  test('unless nothing names it', () => {
    expect(fixed(files({}), /Move/)['m/main.tf']).toContain('removed {');
  });

  test.each([
    ['an override', { 'm/override.tf': 'resource "aws_security_group_rule" "r" { to_port = 22 }\n' }],
    ['an import', { 'm/b.tf': 'import {\n  to = aws_security_group_rule.r\n  id = "a"\n}\n' }],
    ["a caller's import", { 'b.tf': 'import {\n  to = module.a.aws_security_group_rule.r\n  id = "a"\n}\n' }],
    [
      'a moved block in JSON',
      { 'b.tf.json': '{"moved": [{"from": "aws_security_group_rule.q", "to": "module.a.aws_security_group_rule.r"}]}' },
    ],
    ['a test', { 'm/a.tftest.hcl': 'override_resource {\n  target = aws_security_group_rule.r\n}\n' }],
    [
      "a caller's test",
      { 'tests/a.tftest.hcl': 'override_resource {\n  target = module.a.aws_security_group_rule.r\n}\n' },
    ],
  ])('if %s names it', (_, more) => {
    expect(check(files(more)).findings).toHaveLength(1);
    expect(fixed(files(more), /Move/)).toBeUndefined();
  });
});

describe('a kept uuid', () => {
  const data = (input, name = 'a', type = 'terraform_data') =>
    `resource "${type}" "${name}" {\n  input = ${input}\n}\n`;
  function keepers(text) {
    const files = check(text).fixAll(true);
    return files['main.tf'].match(/(?<=resource "random_uuid" ")\w+/g) ?? [];
  }

  test('is not shared by the items of a loop', () => {
    expect(keepers(data('[for name in ["a", "b"] : uuid()]'))).toEqual([]);
    expect(keepers(`locals {\n  ids = { for name in ["a", "b"] : name => uuid() }\n}\n${data('local.ids')}`)).toEqual(
      [],
    );
  });

  test.each([
    ['one list', data('[uuid(), uuid()]')],
    ['one local', `locals {\n  ids = { a = uuid(), b = uuid() }\n}\n${data('local.ids')}`],
    ['resources of one name', data('uuid()') + data('uuid()', 'a', 'x_y')],
  ])('is made for each call in %s', (_, text) => {
    expect(new Set(keepers(text)).size).toBe(2);
    expect(keepers(text)).toHaveLength(2);
  });
});
