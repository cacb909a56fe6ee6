import { describe, expect, test } from 'vitest';
import { check, database, fixed, machine, requiring, SORTED, UNSORTED, vswitch } from '../support/examples';

describe('sorting', () => {
  test('takes comments along, and leaves commas', () => {
    const before = '[\n    # spare\n    "vmnic10", // slow\n    "vmnic2" /* fast */\n  ]';
    expect(fixed(vswitch(before), /Sort/)).toBe(
      vswitch('[\n    "vmnic2" /* fast */,\n    # spare\n    "vmnic10" // slow\n  ]'),
    );
  });

  test('keeps the comments of neighbouring lines in a column, as terraform fmt does', () => {
    const before = '[ # uplinks\n    "vmnic10",         # slow\n    "vmnic2"\n  ] # end';
    expect(fixed(vswitch(before), /Sort/)).toBe(
      vswitch('[ # uplinks\n    "vmnic2",\n    "vmnic10" # slow\n  ]           # end'),
    );
  });

  test('happens where the list is written', () => {
    const files = {
      'main.tf': `variable "n" {}\n${vswitch('var.n')}`,
      'terraform.tfvars': `\uFEFFn = ${UNSORTED} # é\r\n`,
    };
    expect(fixed(files, /Sort/)).toEqual({ ...files, 'terraform.tfvars': `\uFEFFn = ${SORTED} # é\r\n` });
  });

  test.each([
    [UNSORTED, 'sort(local.n)'],
    ['["vmnic10", "vmnic2"]', '[for name in sort([for name in local.n : format("%20s", name)]) : trimspace(name)]'],
  ])('leaves a shared %s alone', (list, wrapped) => {
    const using = (adapters) => `locals {\n  n = ${list}\n}\n${vswitch(adapters, '  active_nics      = local.n\n')}`;
    expect(fixed(using('local.n'), /Sort/)).toBe(using(wrapped));
  });

  test.each([
    ['a module that is not installed', 'module "m" {\n  source = "acme/m/x"\n  n      = local.n\n}\n'],
    ['an output', 'output "n" { value = local.n }\n'],
    ['a provisioner', 'resource "terraform_data" "b" {\n  provisioner "local-exec" { command = local.n[0] }\n}\n'],
  ])('leaves a list that %s reads', (_, reader) => {
    expect(fixed(`locals {\n  n = ${UNSORTED}\n}\n${reader}${vswitch('local.n')}`, /Sort/)).toContain(
      `n = ${UNSORTED}`,
    );
  });

  test("leaves a module's list that another root uses for failover", () => {
    const files = {
      'a/main.tf': `module "m" { source = "../m" }\n${vswitch('module.m.n')}`,
      'b/main.tf': `module "m" { source = "../m" }\n${vswitch(SORTED, '  active_nics = module.m.n\n')}`,
      'm/main.tf': `output "n" { value = ${UNSORTED} }\n`,
    };
    expect(fixed(files, /Sort/)).toEqual({
      ...files,
      'a/main.tf': files['a/main.tf'].replace('module.m.n', 'module.m.n == null ? null : sort(module.m.n)'),
    });
  });

  test('is not safe if another resource reads the list from this one', () => {
    const reader =
      'resource "vsphere_host_port_group" "b" { active_nics = vsphere_host_virtual_switch.a.network_adapters }\n';
    expect(check(vswitch(UNSORTED) + reader).findings[0].fixes[0].unsafe).toContain('may read network_adapters');
  });

  test('finds the right way for each of hundreds of findings', () => {
    const many = (list, adapters) =>
      Array.from({ length: 300 }, (_, i) => {
        const shared = i % 2 ? `  active_nics      = local.n${i}\n` : '';
        const block = vswitch(shared ? adapters(`local.n${i}`) : `local.n${i}`, shared).replace('"a"', `"a${i}"`);
        return `locals {\n  n${i} = ${shared ? UNSORTED : list}\n}\n${block}`;
      }).join('');
    expect(check(many(UNSORTED, String)).fixAll(false)['main.tf']).toBe(many(SORTED, (name) => `sort(${name})`));
  });

  test('works in JSON and in a Go template', () => {
    const json = (list) => ({
      'a.tf.json': `{"resource": {"vsphere_host_virtual_switch": {"a": {"network_adapters": ${list}}}}}`,
    });
    const yaml = (list) => ({
      'a.yaml': `apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nspec:\n  template: |\n    apiVersion: networking.crossplane.io/v1alpha1\n    kind: VSphereHostVirtualSwitch\n    spec:\n      forProvider:\n        name: {{ .name }}\n        networkAdapters: ${list}\n`,
    });
    for (const wrap of [json, yaml]) expect(fixed(wrap(UNSORTED), /Sort/)).toEqual(wrap(SORTED));
  });
});

describe('a normal form', () => {
  test('is not written at an origin whose validation would refuse it', () => {
    const variable = 'variable "e" {\n  default = "utf8"\n  validation { condition = var.e == "utf8" }\n}\n';
    expect(fixed(variable + database('var.e'), /Write/)).toBe(
      variable + database('var.e == null ? null : upper(var.e)'),
    );
  });

  test("gives each of a module's callers its own value", () => {
    const calls = (a, b) =>
      `module "a" {\n  source = "./m"\n  e      = "${a}"\n}\nmodule "b" {\n  source = "./m"\n  e      = "${b}"\n}\n`;
    const inner = { 'm/main.tf': `variable "e" {}\n${database('var.e')}` };
    expect(check({ ...inner, 'main.tf': calls('utf8', 'latin1') }).fixAll(false)).toEqual({
      ...inner,
      'main.tf': calls('UTF8', 'LATIN1'),
    });
  });

  test('keeps a variable null that may be', () => {
    const files = {
      'main.tf': `variable "e" { default = null }\noutput "e" { value = var.e }\n${database('var.e')}`,
      'terraform.tfvars': 'e = "utf8"',
    };
    expect(fixed(files, /Write/)['main.tf']).toContain('encoding = var.e == null ? null : upper(var.e)');
  });
});

describe('ignore_changes', () => {
  test.each([
    ['', '\n  lifecycle {\n    ignore_changes = [network_adapters]\n  }\n'],
    ['  lifecycle {}\n', '  lifecycle {\n    ignore_changes = [network_adapters]\n  }\n'],
    [
      '  lifecycle { prevent_destroy = true }\n',
      '  lifecycle {\n    prevent_destroy = true\n    ignore_changes  = [network_adapters]\n  }\n',
    ],
    ['  lifecycle { ignore_changes = [] }\n', '  lifecycle { ignore_changes = [network_adapters] }\n'],
    ['  lifecycle { ignore_changes = [mtu, ] }\n', '  lifecycle { ignore_changes = [mtu, network_adapters, ] }\n'],
    [
      '  lifecycle {\n    ignore_changes = [\n      mtu # why\n    ]\n  }\n',
      '  lifecycle {\n    ignore_changes = [\n      mtu, # why\n      network_adapters,\n    ]\n  }\n',
    ],
  ])('merges into %j', (before, after) => {
    expect(fixed(vswitch(UNSORTED, before), /ignore_changes/)).toBe(vswitch(UNSORTED, after));
  });

  test('opens a one-line block', () => {
    expect(
      fixed(`resource "vsphere_host_virtual_switch" "a" { network_adapters = ${UNSORTED} }\n`, /ignore_changes/),
    ).toBe(vswitch(UNSORTED, '\n  lifecycle {\n    ignore_changes = [network_adapters]\n  }\n'));
  });

  test('leaves a heredoc as it is', () => {
    const heredoc = '  note             = <<-E\n    a  = 1\n    bbb = 2 # no comment\n  E\n';
    expect(fixed(vswitch(UNSORTED, heredoc), /ignore_changes/)).toContain(`${heredoc}\n  lifecycle {`);
  });

  test('goes into the override file whose list counts', () => {
    const override = (list) =>
      `resource "vsphere_host_virtual_switch" "a" {\n  lifecycle { ignore_changes = ${list} }\n}\n`;
    const files = {
      'main.tf': vswitch(UNSORTED, '  lifecycle { ignore_changes = [name] }\n'),
      'override.tf': override('[mtu]'),
    };
    expect(fixed(files, /ignore_changes/)).toEqual({ ...files, 'override.tf': override('[mtu, network_adapters]') });
  });

  test('is written in JSON', () => {
    const body = { network_adapters: JSON.parse(UNSORTED) };
    const json = (more) => ({ resource: { vsphere_host_virtual_switch: { a: { ...body, ...more } } } });
    const after = fixed({ 'a.tf.json': JSON.stringify(json({}), null, 2) }, /ignore_changes/);
    expect(JSON.parse(after['a.tf.json'])).toEqual(json({ lifecycle: { ignore_changes: ['network_adapters'] } }));
  });

  test('is never safe', () => {
    const text = 'resource "terraform_data" "a" { input = bcrypt("x") }\n';
    expect(check(text).fixAll(false)).toEqual({ 'main.tf': text });
  });
});

describe('an upgrade', () => {
  test.each([
    ['2.5.1', '2.8.2'],
    ['~> 2.5.0', '>= 2.8.2, < 3.0.0'],
    ['< 2.8', '>= 2.8.2, < 3.0.0'],
  ])('raises "%s" to "%s"', (before, after) => {
    expect(fixed(requiring(before) + machine(), /Require/)).toBe(requiring(after) + machine());
  });

  test('raises every module that holds it back, and leaves the lock file', () => {
    const files = (version) => ({
      'main.tf': `${requiring(version)}module "m" { source = "./m" }\n`,
      'm/main.tf': requiring(version) + machine(),
      '.terraform.lock.hcl': 'provider "registry.terraform.io/hashicorp/vsphere" { version = "2.5.1" }\n',
    });
    expect(fixed(files('2.5.1'), /Require/)).toEqual(files('2.8.2'));
  });

  test('moves the source in every module, where the provider has moved', () => {
    const after = fixed(
      { 'main.tf': `${requiring('2.5.1')}module "m" { source = "./m" }\n`, 'm/main.tf': vswitch(UNSORTED) },
      /Require/,
    );
    expect(after['main.tf']).toContain(requiring('2.13.0', 'vsphere', 'vmware/vsphere'));
    expect(after['m/main.tf']).toContain('source = "vmware/vsphere"');
  });

  test('keeps a comment at the top of the file first', () => {
    expect(fixed(`# Licence\n\n${vswitch(UNSORTED)}`, /Require/)).toMatch(/^# Licence\n\nterraform \{/);
  });
});

describe('removing', () => {
  const bios = (map) => `resource "redfish_bios" "a" {\n  attributes = ${map}\n}\n`;

  test.each([
    ['{ SystemServiceTag = "a", SystemBiosVersion = "1", NumLock = "On" }', '{ NumLock = "On" }'],
    ['{ NumLock = "On", SystemServiceTag = "a", SystemBiosVersion = "1" }', '{ NumLock = "On" }'],
    ['{\n    NumLock          = "On"\n    SystemServiceTag = "a" # why\n  }', '{\n    NumLock = "On"\n    # why\n  }'],
    ['merge({ NumLock = "On" }, { A = 1, SystemServiceTag = "a" })', 'merge({ NumLock = "On" }, { A = 1 })'],
  ])('keys of %j', (before, after) => {
    expect(fixed(bios(before), /Remove/)).toBe(bios(after));
  });

  test('keys in JSON keeps the commas right', () => {
    const json = (attributes) => ({ resource: { redfish_bios: { a: { attributes } } } });
    const before = JSON.stringify(
      json({ SysMemSize: '1', NumLock: 'On', SystemServiceTag: 'a', SystemBiosVersion: '1' }),
      null,
      2,
    );
    expect(fixed({ 'a.tf.json': before }, /Remove/)['a.tf.json']).toBe(
      JSON.stringify(json({ NumLock: 'On' }), null, 2),
    );
  });

  test('an argument spares the instances that need it', () => {
    const disks = (format) =>
      `resource "opennebula_virtual_machine" "a" {\n  dynamic "disk" {\n    for_each = [{ t = "swap", f = ${format} }, { t = "swap", f = "raw" }]\n    content {\n      volatile_type   = disk.value.t\n      volatile_format = disk.value.f\n    }\n  }\n}\n`;
    expect(fixed(disks('"qcow2"'), /Remove/)).toBe(disks('null'));
  });
});

describe('moving a rule into its group', () => {
  const group = 'resource "aws_security_group" "g" {\n  ingress { from_port = 443 }\n}\n';
  const rule = (more) =>
    `variable "port" { default = 22 }\nresource "aws_security_group_rule" "r" {\n  type              = "ingress"\n  security_group_id = aws_security_group.g.id\n  from_port         = var.port\n${more}}\n`;

  test("keeps the user's words and comments", () => {
    const after = fixed(group + rule('  # ticket 7\n'), /Move/);
    expect(after).toContain('from_port = var.port');
    expect(after).toContain('# ticket 7');
  });

  test.each([
    ['would make a cycle', rule('  description       = aws_security_group.g.arn\n')],
    ['is referred to', `${rule('')}output "id" { value = aws_security_group_rule.r.id }\n`],
    ['is repeated', rule('  count             = 2\n')],
  ])('is not offered if the rule %s', (_, text) => {
    expect(check(group + text).findings).toHaveLength(1);
    expect(fixed(group + text, /Move/)).toBeUndefined();
  });
});

test('a missing block is not written beside a dynamic one that is empty for now', () => {
  const pool =
    'resource "azurerm_kubernetes_cluster_node_pool" "a" {\n  dynamic "upgrade_settings" {\n    for_each = []\n    content {}\n  }\n}\n';
  expect(check(pool).findings).toHaveLength(1);
  expect(check(pool).fixAll(false)).toEqual({ 'main.tf': pool });
});

test('a time that has to move on, such as an expiry, is neither frozen nor ignored', () => {
  expect(check('resource "x_y" "a" { expiry = timeadd(timestamp(), "720h") }').findings).toMatchObject([{ fixes: [] }]);
});

test('a file that was not aligned is not aligned by a fix', () => {
  const text = vswitch(UNSORTED, '  mtu = 1\n');
  expect(fixed(text, /Sort/)).toBe(text.replace(UNSORTED, SORTED));
});

test('a file with a syntax error is not fixed', () => {
  const files = { 'main.tf': `${vswitch(UNSORTED)}resource "x" {` };
  expect(check(files).fixAll(true)).toEqual(files);
});
