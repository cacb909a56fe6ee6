import { describe, expect, test } from 'vitest';
import { Engine, finish } from '../../server/src/engine';
import { catalogue, check, database, found } from '../support/examples';
import { memoryAccess } from '../support/memory';

const variable = (name, body = '') => `variable "${name}" {\n${body}\n}\n`;
const MAIN = variable('e') + variable('other', 'default = 1') + database('var.e');
const BAD_DEFAULT = variable('e', 'default = "utf8"') + variable('other', 'default = 1') + database('var.e');
const [BAD, GOOD] = ['e = "utf8"\n', 'e = "UTF8"\n'];
const flag = (name, text) => ({ kind: 'flag', name, text });
const shell = (name, text) => ({ kind: 'shell', name, text });

const assumed = (files, options?) =>
  finish(new Engine(memoryAccess(files), catalogue, options).check(['/repo'])).assumed.map(
    ({ environment, files: paths, workspace }) =>
      [environment, ...paths.map((path) => path.slice('/repo/'.length)), workspace && `in ${workspace}`]
        .filter(Boolean)
        .join(' '),
  );

describe('values with no file', () => {
  test.each([
    [{ overrides: [flag('e', 'utf8')] }, {}],
    [{ shellValues: [shell('e', 'utf8')] }, {}],
    [{}, { '.steadyplan.json': '{"environments": {"a": {"variables": {"e": "utf8"}}}}' }],
  ])('the finding sits at the argument, and a fix keeps the variable: %j %j', (options, more) => {
    const { findings, fixAll } = check({ 'main.tf': MAIN, ...more }, options);
    expect(findings).toMatchObject([{ file: 'main.tf', text: 'var.e' }]);
    expect(Object.keys(fixAll(true))).toEqual(['main.tf', ...Object.keys(more)]);
    expect(fixAll(true)['main.tf']).toContain('var.e');
  });

  test('a file beats the shell, and a flag beats the files of an environment', () => {
    expect(found({ 'main.tf': MAIN, 'terraform.tfvars': GOOD }, { shellValues: [shell('e', 'utf8')] })).toEqual([]);
    expect(found({ 'main.tf': MAIN, 'prod.tfvars': BAD }, { overrides: [flag('e', 'UTF8')] })).toEqual([]);
  });

  test("the shell beats Terragrunt's inputs", () => {
    const files = { 'main.tf': MAIN, 'terragrunt.hcl': 'inputs = { e = "utf8" }\n' };
    expect(found(files)).toHaveLength(1);
    expect(found(files, { shellValues: [shell('e', 'UTF8')] })).toEqual([]);
  });

  test('the type decides whether the text is an expression', () => {
    const main = (type) => variable('e', `type = ${type}`) + database('var.e[0]');
    expect(found(main('list(string)'), { overrides: [flag('e', '["utf8"]')] })).toHaveLength(1);
    const { problems } = check(main('any'), { overrides: [flag('e', 'hunter2')] });
    expect(problems).toMatchObject([{ kind: 'input', message: expect.not.stringContaining('hunter2') }]);
    expect(check(main('any'), { shellValues: [shell('e', '[')] }).problems).toMatchObject([{ kind: 'note' }]);
  });

  test('a flag that no root declares is refused, and a variable of the shell is not', () => {
    const { problems } = check(MAIN, { overrides: [flag('x', '1')], shellValues: [shell('y', '1')] });
    expect(problems).toMatchObject([{ kind: 'input', message: expect.stringContaining('"x"') }]);
  });
});

describe('variable files with no set-up', () => {
  test.each([
    [
      ['dev.tfvars', 'prod.tfvars'],
      ['dev dev.tfvars', 'prod prod.tfvars'],
    ],
    [['env/prod/terraform.tfvars', 'env/prod/backend.tfvars'], ['prod env/prod/terraform.tfvars']],
    [['vars/common.tfvars', 'vars/eu.tfvars'], ['eu vars/common.tfvars vars/eu.tfvars']],
    [
      ['envs/prod/eu.tfvars', 'envs/prod/us.tfvars'],
      ['prod/eu envs/prod/eu.tfvars', 'prod/us envs/prod/us.tfvars'],
    ],
    [
      ['a.tfvars', 'config/a.tfvars'],
      ['a.tfvars a.tfvars', 'config/a.tfvars config/a.tfvars'],
    ],
    [['example.tfvars', 'prod.sample.tfvars', 'tests/a.tfvars', 'a.auto.tfvars'], []],
  ])('%j', (names, environments) => {
    const files = Object.fromEntries(names.map((name) => [name, GOOD]));
    expect(assumed({ 'main.tf': MAIN, ...files })).toEqual(environments);
  });

  test.each([
    ['another root', { 'prod.tfvars': `${BAD}bucket = "a"\nkey = "b"\n` }],
    ['a folder with a configuration', { 'envs/prod/main.tf': '', 'envs/prod/terraform.tfvars': BAD }],
    ['a file that is excluded', { 'prod.tfvars': BAD, '.steadyplan.json': '{"exclude": ["prod.tfvars"]}' }],
    ['settings that name none', { 'prod.tfvars': BAD, '.steadyplan.json': '{"environments": {}}' }],
    ['a Terragrunt unit', { 'prod.tfvars': BAD, 'terragrunt.hcl': 'inputs = {}\n' }],
  ])('none is taken from %s', (_, files) => {
    expect(assumed({ 'main.tf': MAIN, ...files })).toEqual([]);
  });

  test.each([
    ['a default that all override', { 'dev.tfvars': GOOD, 'prod.tfvars': GOOD }],
    ['a common value that all override', { 'common.tfvars': BAD, 'dev.tfvars': GOOD, 'prod.tfvars': GOOD }],
    ['a file that is one part of an environment', { 'prod.tfvars': GOOD, 'secrets.tfvars': 'other = 2\n' }],
    ['a file that lies over another', { 'prod.tfvars': `${GOOD}other = 1\n`, 'prod-eu.tfvars': 'other = 2\n' }],
  ])('%s gives no finding', (_, files) => {
    expect(found({ 'main.tf': BAD_DEFAULT, ...files })).toEqual([]);
  });

  test('a default that one environment leaves is found there', () => {
    const { findings } = check({ 'main.tf': BAD_DEFAULT, 'dev.tfvars': 'other = 2\n', 'prod.tfvars': GOOD });
    expect(findings).toMatchObject([{ file: 'main.tf', environments: ['dev'] }]);
  });

  test('terraform.tfvars is still checked beside a single variant', () => {
    expect(found({ 'main.tf': MAIN, 'terraform.tfvars': BAD, 'dev.tfvars': GOOD })).toEqual([
      'terraform.tfvars: "utf8"',
    ]);
  });

  test('a baseline that was written before the environments were found still holds', () => {
    const entry = {
      rule: 'postgresql/encoding-spelling',
      folder: '.',
      resource: 'postgresql_database.a',
      attribute: 'encoding',
      count: 1,
    };
    const files = { 'main.tf': MAIN, 'envs/dev.tfvars': BAD, 'envs/prod.tfvars': BAD };
    expect(found(files)).toHaveLength(2);
    expect(found({ ...files, '.steadyplan-baseline.json': JSON.stringify({ version: 1, findings: [entry] }) })).toEqual(
      [],
    );
  });

  test('an edit that makes a file an environment is seen', () => {
    const files = { 'main.tf': MAIN, 'envs/prod.tfvars': 'x = "utf8"\n' };
    const engine = new Engine(memoryAccess(files), catalogue);
    expect(finish(engine.check(['/repo'])).findings).toEqual([]);
    files['envs/prod.tfvars'] = BAD;
    engine.changed('/repo/envs/prod.tfvars');
    expect(finish(engine.check(['/repo'])).findings).toHaveLength(1);
  });
});

describe('workspaces', () => {
  const BY_NAME = 'locals {\n  by = { dev = "UTF8", prod = "utf8" }\n  env = terraform.workspace\n}\n';

  test.each([
    'local.by[terraform.workspace]',
    'local.by[local.env]',
    'lookup(local.by, terraform.workspace, "UTF8")',
    'terraform.workspace == "prod" ? "utf8" : "UTF8"',
    'contains(["prod"], local.env) ? "utf8" : "UTF8"',
  ])('%s names one', (encoding) => {
    expect(check(BY_NAME + database(encoding)).findings).toMatchObject([{ environments: ['prod'] }]);
    expect(found(BY_NAME + database(encoding), { workspaceName: 'dev' })).toEqual([]);
  });

  test('of many that are treated alike, one is checked', () => {
    const encoding = 'contains(["a", "b", "c", "d", "e", "f"], local.env) && local.env != "f" ? "utf8" : "UTF8"';
    expect(assumed({ 'main.tf': BY_NAME + database(encoding) })).toEqual(['a in a', 'f in f']);
  });

  test('what exists only in the workspaces that are not named is still checked', () => {
    expect(found(database('"utf8"', 'count = terraform.workspace == "prod" ? 0 : 1\n'))).toHaveLength(1);
  });

  test("a variable file is never taken in another's workspace", () => {
    const main = variable('e') + database('terraform.workspace == "dev" ? var.e : "UTF8"');
    const files = { 'main.tf': main, 'dev.tfvars': GOOD, 'prod.tfvars': BAD };
    expect(assumed(files)).toEqual(['dev dev.tfvars in dev', 'prod prod.tfvars']);
    expect(found(files)).toEqual([]);
    expect(found(files, { workspaceName: 'dev' })).toEqual([]);
  });

  test('the settings give one, and a flag chooses among them', () => {
    const environments = { a: { workspace: 'dev' }, b: { workspace: 'prod' } };
    const files = {
      'main.tf': BY_NAME + database('local.by[local.env]'),
      '.steadyplan.json': JSON.stringify({ environments }),
    };
    expect(check(files).findings).toMatchObject([{ environments: ['b'] }]);
    expect(found(files, { workspaceName: 'dev' })).toEqual([]);
  });

  test('a fix that is right in one workspace only is not safe', () => {
    const main = database('"${terraform.workspace}8"');
    const { findings, fixAll } = check(main, { workspaceName: 'utf' });
    expect(findings).toHaveLength(1);
    expect(fixAll(false)['main.tf']).toContain('terraform.workspace');
  });
});
