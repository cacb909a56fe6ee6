import { expect, test } from 'vitest';
import { checkoutOf } from '../../server/src/config/module-sources';
import { check, database } from '../support/examples';

const ENTRIES = [
  { source: 'github.com/acme/modules', folder: '/all' },
  { source: 'github.com/acme/modules?ref=v1', folder: '/v1' },
  { source: 'github.com/acme/modules//db', folder: '/db' },
  { source: 'acme/net/aws', folder: '/net' },
];

test.each([
  ['git::https://github.com/acme/modules.git//Net/vpc?ref=v2', '/all/Net/vpc'],
  ['git@github.com:acme/modules.git//vpc?ref=v1', '/v1/vpc'],
  ['github.com/acme/modules//db/replica', '/db/replica'],
  ['github.com/acme/modules//dbx', '/all/dbx'],
  ['registry.terraform.io/acme/net/aws', '/net'],
  ['github.com/acme/modules-old', undefined],
])('%s is in %s', (source, folder) => {
  expect(checkoutOf(source, ENTRIES)).toBe(folder);
});

const CALL = 'module "a" {\n  source = "acme/db/postgresql"\n}\n';
const MANIFEST = JSON.stringify({ Modules: [{ Key: 'a', Source: 'acme/db/postgresql', Dir: 'data/modules/a' }] });

test.each([
  ['a checkout', '.checkout', { '.steadyplan.json': '{"moduleSources": {"acme/db/postgresql": ".checkout"}}' }, {}],
  ['TF_DATA_DIR', 'data/modules/a', { 'data/modules/modules.json': MANIFEST }, { dataFolder: 'data' }],
])('a module in %s is read, reported at its call, and not changed', (_, folder, more, options) => {
  const files = {
    'main.tf': CALL,
    [`${folder}/main.tf`]: 'module "b" {\n  source = "./inner"\n}\n',
    [`${folder}/inner/main.tf`]: database('"utf8"'),
    ...more,
  };
  const { findings, fixAll } = check(files, options);
  expect(findings).toMatchObject([{ file: 'main.tf', text: 'module "a"' }]);
  expect(fixAll(true)).toEqual(files);
});
