import { expect, test } from 'vitest';
import { checkFiles } from '../support/checking';
import { catalogue } from '../support/examples';

const SOURCE = 'terraform-aws-modules/vpc/aws';

const call = ({ source = SOURCE, version = '"3.11.4"', more = 'manage_default_network_acl = true' }) =>
  `variable "pin" {}\nmodule "vpc" {\nsource = "${source}"\n${version && `version = ${version}`}\n${more}\n}\n`;

const addresses = (files) => checkFiles(files, catalogue).findings.map(({ address }) => address);

test.each([
  [{}, ['module.vpc']],
  [{ source: `registry.terraform.io/${SOURCE}` }, ['module.vpc']],
  [{ version: '"~> 3.10.0"' }, ['module.vpc']],
  [{ more: 'for_each = { a = false, b = true }\nmanage_default_network_acl = each.value' }, ['module.vpc["b"]']],
  [{ more: 'count = 0\nmanage_default_network_acl = true' }, []],
  [{ version: '' }, []],
  [{ version: 'var.pin' }, []],
  [{ source: `example.com/${SOURCE}` }, []],
  [{ source: `${SOURCE}//modules/vpc-endpoints` }, []],
])('a call with %j', (settings, expected) => {
  expect(addresses({ 'main.tf': call(settings) })).toEqual(expected);
});

test('an installed module is checked by its resources instead', () => {
  const installed = {
    Key: 'vpc',
    Source: `registry.terraform.io/${SOURCE}`,
    Version: '3.11.4',
    Dir: '.terraform/modules/vpc',
  };
  const files = {
    'main.tf': call({}),
    '.terraform/modules/modules.json': JSON.stringify({ Modules: [installed] }),
    '.terraform/modules/vpc/main.tf': 'variable "manage_default_network_acl" {}\n',
  };
  expect(addresses(files)).toEqual([]);
});
