import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { memoryAccess } from '../../server/src/config/memory-files';
import { Engine, finish } from '../../server/src/engine';
import { catalogue, check, database, found, requiring } from '../support/examples';

const PROD = 'live/prod/terragrunt.hcl';
const MAIN = 'modules/db/main.tf';
const MODULE = `variable "encoding" {\n  type    = string\n  default = "latin1"\n}\n${database('var.encoding')}`;
const SOURCE = 'terraform {\n  source = "../../modules//db"\n}\n';
const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';
const inputs = (encoding) => `inputs = {\n  encoding = ${encoding}\n}\n`;
const local = (encoding) => `locals {\n  e = "${encoding}"\n}\n`;
const estate = (unit, more = {}) => ({ [MAIN]: MODULE, [PROD]: SOURCE + unit, ...more });

/** The files that safe fixes change. */
function changes(files) {
  return Object.fromEntries(Object.entries(check(files).fixAll(false)).filter(([name, text]) => text !== files[name]));
}
const WRAPPED = { [MAIN]: MODULE.replace('= var.encoding', '= var.encoding == null ? null : upper(var.encoding)') };

describe('a finding sits where the value is supplied', () => {
  test('in the unit, and the module is not checked with its default', () => {
    expect(found(estate(inputs('"utf8"')))).toEqual([`${PROD}: "utf8"`]);
    expect(found(estate(inputs('"UTF8"')))).toEqual([]);
  });

  test('once in an included file, whatever the number of units', () => {
    const more = { 'live/root.hcl': inputs('"utf8"'), 'live/dev/terragrunt.hcl': SOURCE + INCLUDE };
    expect(found(estate(INCLUDE, more))).toEqual(['live/root.hcl: "utf8"']);
  });

  test('a parent that is only included is no unit', () => {
    const unit = `include {\n  path = find_in_parent_folders()\n}\n${inputs('"UTF8"')}`;
    const parent = `terraform {\n  source = "\${get_parent_terragrunt_dir()}/../modules//db"\n}\n${inputs('"utf8"')}`;
    expect(found({ [MAIN]: MODULE, 'live/terragrunt.hcl': parent, [PROD]: unit })).toEqual([]);
    expect(found({ [MAIN]: MODULE, 'live/terragrunt.hcl': parent })).toEqual(['live/terragrunt.hcl: "utf8"']);
  });

  test('a unit with no source is checked only with its inputs', () => {
    const files = { 'a/main.tf': MODULE, 'a/terraform.tfvars': '', 'a/terragrunt.hcl': inputs('"UTF8"') };
    expect(found(files)).toEqual([]);
  });

  test('at an impure call', () => {
    const module = 'variable "t" {}\nresource "x_y" "z" {\n  a = var.t\n}\n';
    expect(found(estate('inputs = { t = timestamp() }\n', { [MAIN]: module }))).toEqual([`${PROD}: timestamp()`]);
  });

  test('inside a generate block, where no fix goes', () => {
    const block = `generate "db" {\n  path = "db.tf"\n  if_exists = "skip"\n  contents = <<E\n${database('"utf8"')}E\n}\n`;
    const files = estate(block, { [MAIN]: '' });
    expect(found(files)).toEqual([`${PROD}: "utf8"`]);
    expect(check(files).fixAll(true)).toEqual(files);
  });

  test('a comment there silences it', () => {
    const comment = '# steadyplan:ignore postgresql/encoding-spelling';
    expect(found(estate(inputs(`"utf8" ${comment}`)))).toEqual([]);
    expect(found(estate(inputs(`"UTF8" ${comment}`)))).toEqual([`${PROD}: ${comment}`]);
  });

  test("a comment on a unit's source silences its module for that unit alone", () => {
    const silenced = { [MAIN]: MODULE, [PROD]: `# steadyplan:ignore postgresql/encoding-spelling\n${SOURCE}` };
    expect(found(silenced)).toEqual([]);
    expect(found({ ...silenced, 'live/dev/terragrunt.hcl': SOURCE })).toHaveLength(1);
  });

  test('a syntax error in an included file is reported', () => {
    const { findings, problems } = check(estate(INCLUDE, { 'live/root.hcl': 'inputs = {' }));
    expect(findings).toEqual([]);
    expect(problems.map(({ location }) => location.path)).toEqual(['/repo/live/root.hcl']);
  });
});

describe('a generated provider', () => {
  const files = (version, tag) => ({
    [MAIN]: 'variable "tags" {\n  type = map(string)\n}\nresource "aws_vpc" "a" {\n  tags = var.tags\n}\n',
    [PROD]: `${SOURCE + INCLUDE}inputs = {\n  tags = { Env = ${tag}, Name = "a" }\n}\n`,
    'live/root.hcl': `generate "provider" {
  path      = "provider.tf"
  if_exists = "overwrite"
  contents  = <<E
${requiring(version, 'aws', 'hashicorp/aws')}provider "aws" {
  region = "\${get_env("REGION")}"
  default_tags {
    tags = { Env = "\${${tag}}" }
  }
}
E
}
`,
  });
  const rules = (given) => check(given).findings.map(({ rule }) => rule);

  test.each(['"prod"', 'get_env("ENV")', 'dependency.env.outputs.name'])('gives its release and its tag %s', (tag) => {
    expect(rules(files('4.67.0', tag))).toEqual(['aws/default-tags-repeated']);
    expect(rules(files('5.100.0', tag))).toEqual([]);
  });
});

describe('a safe fix', () => {
  test('rewrites an input, or a local that nothing else reads', () => {
    expect(changes(estate(inputs('"utf8"')))).toEqual({ [PROD]: SOURCE + inputs('"UTF8"') });
    expect(changes(estate(local('utf8') + inputs('local.e')))).toEqual({
      [PROD]: SOURCE + local('UTF8') + inputs('local.e'),
    });
  });

  test('follows a local through all the locals at once', () => {
    const unit = (encoding) => `locals {\n  encoding = "${encoding}"\n}\ninputs = merge(local, { a = 1 })\n`;
    expect(changes(estate(unit('utf8')))).toEqual({ [PROD]: SOURCE + unit('UTF8') });
  });

  const reader = (path) => ({ 'live/dev/env.hcl': `locals {\n  other = read_terragrunt_config(${path})\n}\n` });

  test.each([
    ['in an included file', estate(INCLUDE, { 'live/root.hcl': inputs('"utf8"') })],
    [
      'in a file that is read',
      estate(inputs('read_terragrunt_config("e.hcl").locals.e'), { 'live/prod/e.hcl': local('utf8') }),
    ],
    [
      'in the state key too',
      estate(`${local('utf8') + inputs('local.e')}remote_state {\n  config = { key = local.e }\n}\n`),
    ],
    ['in a unit that another reads', estate(inputs('"utf8"'), reader('"../prod/terragrunt.hcl"'))],
    ['in a unit that another reads by its folder', estate(inputs('"utf8"'), reader('"${get_repo_root()}/live/prod"'))],
    ['in a unit that another may read', estate(inputs('"utf8"'), reader('"../${get_env("E")}"'))],
  ])('goes to the point of use for a value %s', (_, files) => {
    expect(changes(files)).toEqual(WRAPPED);
  });

  test('is not held back by a reader of another file', () => {
    expect(Object.keys(changes(estate(inputs('"utf8"'), reader('"../test/terragrunt.hcl"'))))).toEqual([PROD]);
  });

  test('leaves an input that the module also uses elsewhere', () => {
    const other = 'resource "x_y" "z" {\n  count = 0\n  name  = var.encoding\n}\n';
    expect(changes(estate(inputs('"utf8"'), { 'modules/db/other.tf': other }))).toEqual(WRAPPED);
  });
});

describe('a stack', () => {
  const STACK = 'live/terragrunt.stack.hcl';
  const unit = (name, encoding) =>
    `unit "${name}" {\n  source = "../units/db"\n  path   = "${name}"\n  values = { e = ${encoding} }\n}\n`;
  const files = (stack) => ({
    [MAIN]: MODULE,
    [STACK]: stack,
    'units/db/terragrunt.hcl': `terraform {\n  source = "../../../modules//db"\n}\n${inputs('values.e')}`,
  });

  test('has the finding and the fix in its values', () => {
    const faulty = files(unit('a', '"UTF8"') + unit('b', '"utf8"'));
    expect(check(faulty).findings).toMatchObject([{ file: STACK, text: '"utf8"', environments: ['b'] }]);
    expect(changes(faulty)).toEqual({ [STACK]: unit('a', '"UTF8"') + unit('b', '"UTF8"') });
  });

  test('keeps a local that names a path too', () => {
    expect(changes(files(local('utf8') + unit('a', 'local.e').replace('= "a"', '= local.e')))).toEqual(WRAPPED);
  });
});

describe('a source in the cache', () => {
  const digest = (text) => createHash('sha1').update(text).digest('base64url');
  const folder = `live/prod/.terragrunt-cache/x/${digest('tfr:///a/b/c')}`;
  const files = (unit) => ({
    [`${folder}/.terragrunt-source-version`]: digest('version=1.0.0'),
    [`${folder}/main.tf`]: MODULE,
    [PROD]: `terraform {\n  source = "tfr:///a/b/c?version=1.0.0"\n}\n${unit}`,
  });

  test('is fixed from its inputs', () => {
    expect(Object.keys(changes(files(inputs('"utf8"'))))).toEqual([PROD]);
  });

  test('has its own faults shown at the source, and is never written', () => {
    expect(found(files(''))).toEqual([`${PROD}: "tfr:///a/b/c?version=1.0.0"`]);
    expect(check(files('')).fixAll(true)).toEqual(files(''));
  });
});

describe('a remote source with a checkout', () => {
  const files = (unit) => ({
    '.steadyplan.json': JSON.stringify({ moduleSources: { 'github.com/a/b': 'modules' } }),
    [MAIN]: MODULE,
    [PROD]: `terraform {\n  source = "git::https://github.com/a/b.git//db?ref=v1"\n}\n${unit}`,
  });

  test('is fixed from its inputs', () => {
    expect(Object.keys(changes(files(inputs('"utf8"'))))).toEqual([PROD]);
  });

  test('has its own faults shown at the source, and is never written', () => {
    expect(found(files(''))).toEqual([`${PROD}: "git::https://github.com/a/b.git//db?ref=v1"`]);
    expect(check(files('')).fixAll(true)).toEqual(files(''));
  });
});

describe('one file, as in an editor', () => {
  function opened(files) {
    const engine = new Engine(memoryAccess(files), catalogue);
    finish(engine.index('/repo'));
    const check = (name) => finish(engine.check([`/repo/${name}`]));
    const write = (name, text) => {
      files[name] = text;
      engine.changed(`/repo/${name}`);
    };
    return { check, write, paths: (name) => check(name).findings.map(({ location }) => location.path) };
  }

  test('brings the units that use it, and an edit to an included file refreshes them', () => {
    const { paths, write } = opened(estate(INCLUDE, { 'live/root.hcl': inputs('"UTF8"') }));
    const names = [PROD, MAIN, 'live/root.hcl'];
    expect(names.flatMap(paths)).toEqual([]);
    write('live/root.hcl', inputs('"utf8"'));
    expect(names.flatMap(paths)).toEqual(names.map(() => '/repo/live/root.hcl'));
  });

  test('follows a change of source', () => {
    const { paths, write } = opened(estate(inputs('"UTF8"'), { 'modules/other/main.tf': MODULE }));
    expect(paths(MAIN)).toEqual([]);
    write(PROD, SOURCE.replace('db', 'other') + inputs('"UTF8"'));
    expect(paths(MAIN)).toEqual([`/repo/${MAIN}`]);
    expect(paths('modules/other/main.tf')).toEqual([]);
  });

  test("passes over another program's .hcl file", () => {
    expect(opened({ 'job.hcl': 'not terragrunt {' }).check('job.hcl')).toMatchObject({ files: [], problems: [] });
  });
});
