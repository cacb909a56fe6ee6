import { describe, expect, test } from 'vitest';
import { found, SORTED, UNSORTED, vswitch } from '../support/examples';

const enabled = (value) => `  lifecycle {\n    enabled = ${value}\n  }\n`;

describe("OpenTofu's enabled", () => {
  test.each([
    ['false', 0],
    ['"false"', 0],
    ['1 > 2', 0],
    ['true', 1],
    ['var.unknown', 1],
  ])('= %s leaves %i findings, in a resource and in a module', (value, count) => {
    expect(found({ 'main.tofu': vswitch(UNSORTED, enabled(value)) })).toHaveLength(count);
    const call = `module "m" {\n  source = "./m"\n${enabled(value)}}\n`;
    expect(found({ 'main.tofu': call, 'm/main.tf': vswitch(UNSORTED) })).toHaveLength(count);
  });

  test('is read in JSON', () => {
    const call = JSON.stringify({ module: { m: { source: './m', lifecycle: { enabled: false } } } });
    expect(found({ 'main.tofu.json': call, 'm/main.tf': vswitch(UNSORTED) })).toEqual([]);
  });

  test('is not taken from an override file', () => {
    const patch = `resource "vsphere_host_virtual_switch" "a" {\n${enabled(false)}}\n`;
    expect(found({ 'main.tofu': vswitch(UNSORTED), 'override.tofu': patch })).toHaveLength(1);
  });

  describe.each([
    ['resource "x_y" "b"', 'x_y.b', `n = ${UNSORTED}`],
    ['data "x_y" "b"', 'data.x_y.b', `n = ${UNSORTED}`],
    ['module "b"', 'module.b', 'source = "./m"'],
  ])('of %s', (header, address, body) => {
    const counts = (expression) =>
      ['true', 'false', 'var.unknown'].map(
        (value) =>
          found({
            'main.tofu': `${header} {\n  ${body}\n${enabled(value)}}\n${vswitch(expression)}`,
            'm/main.tf': `output "n" { value = ${UNSORTED} }`,
          }).length,
      );

    test('makes a reference null', () => {
      expect(counts(`${address} == null ? ${UNSORTED} : ${SORTED}`)).toEqual([0, 1, 0]);
      expect(counts(`${address} != null ? ${UNSORTED} : ${SORTED}`)).toEqual([1, 0, 0]);
    });

    test('decides what try() gives', () => {
      expect(counts(`try(${address}.n, ${SORTED})`)).toEqual([1, 0, 0]);
    });
  });

  test('lets two owners meet only under one condition', () => {
    const owners = (first, second) =>
      found(
        `resource "aws_security_group" "g" {\n  ingress { from_port = 443 }\n${first}}\n` +
          `resource "aws_vpc_security_group_ingress_rule" "r" {\n  security_group_id = aws_security_group.g.id\n${second}}\n`,
      );
    expect(owners(enabled('var.on'), enabled('var.on'))).toHaveLength(1);
    expect(owners(enabled('var.on'), '  count = var.on ? 1 : 0\n')).toHaveLength(1);
    expect(owners(enabled('var.on'), enabled('!var.on'))).toEqual([]);
  });
});
