import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { memoryAccess } from '../../server/src/config/memory-files';
import { Workspace } from '../../server/src/config/workspace';
import { readDeployments } from '../../server/src/terragrunt/deployments';
import { EXAMPLES, STACK, UNIT, UNKNOWN, variablesOf } from '../support/terragrunt-examples';

function read(files, path = UNIT) {
  const workspace = new Workspace(memoryAccess({ '.git/HEAD': '', ...files }));
  const [{ module }] = readDeployments(workspace, `/repo/${path}`).deployments;
  return { variables: variablesOf(workspace, module), gaps: module.wrapper?.gaps.map(({ reason }) => reason), module };
}

test.each(EXAMPLES)('$name', ({ files, expected, generated }) => {
  const { variables, gaps } = read(files, generated ? STACK : UNIT);
  expect(variables).toEqual(expected);
  expect(gaps).toEqual([]);
});

const MODULE = 'variable "a" { default = "default" }\nvariable "b" { default = "default" }\n';
const inPlace = (unit, more = {}) => read({ 'live/prod/app/main.tf': MODULE, [UNIT]: unit, ...more });
const extra = (body) =>
  `terraform {\n  extra_arguments "x" {\n    commands = ["plan"]\n    ${body}\n  }\n}\ninputs = { a = "input" }\n`;

describe('what the files do not show is unknown', () => {
  test.each([
    'get_env("A", "default")',
    'run_cmd("echo", "x")',
    'sops_decrypt_file("secrets.yaml")',
    'get_aws_account_id()',
    'dependency.vpc.outputs.id',
    'try(values.a, "default")',
    'file(".secret.json")',
    'read_terragrunt_config("terragrunt.hcl").inputs.a',
  ])('%s', (value) => {
    const mocked = 'dependency "vpc" {\n  config_path = "../vpc"\n  mock_outputs = { id = "mock" }\n}\n';
    const { variables } = inPlace(`${mocked}inputs = { a = ${value} }\n`, { 'live/prod/app/.secret.json': '{}' });
    expect(variables).toEqual({ a: UNKNOWN, b: 'default' });
  });

  test('an unknown map may set any variable, and replace what comes before it', () => {
    const secrets = 'yamldecode(sops_decrypt_file("s.yaml"))';
    expect(inPlace(`inputs = merge(${secrets}, { a = "x" })\n`).variables).toEqual({ a: 'x', b: UNKNOWN });
    expect(inPlace(`inputs = merge({ a = "x" }, ${secrets})\n`).variables).toEqual({ a: UNKNOWN, b: UNKNOWN });
  });

  test.each([
    ['include "r" {\n  path = "../none.hcl"\n}\ninputs = { a = "input" }\n', 'include'],
    ['inputs = { a = "input" }\nlocals {\n', 'include'],
    [extra('required_var_files = ["none.tfvars"]'), 'variables'],
    [extra('optional_var_files = ["${get_env("E")}.tfvars"]'), 'variables'],
    [extra('arguments = [get_env("FLAG")]'), 'variables'],
  ])('what is not read may win over every input: %s', (unit, reason) => {
    expect(inPlace(unit)).toMatchObject({ variables: { a: UNKNOWN, b: UNKNOWN }, gaps: [reason] });
  });

  test('a flag with an unknown value hides only its own variable', () => {
    const { variables } = inPlace(extra('arguments = ["-var=b=${get_env("B")}", "-lock-timeout=${get_env("T")}"]'));
    expect(variables).toEqual({ a: 'input', b: UNKNOWN });
  });

  test('a generated file keeps what is known around an unknown part', () => {
    const generating = (contents) =>
      inPlace(`generate "x" {\n  path = "x.auto.tfvars"\n  if_exists = "skip"\n  contents = <<E\n${contents}\nE\n}\n`);
    expect(generating('a = "x-${get_env("A")}"\nb = "known"').variables).toEqual({ a: UNKNOWN, b: 'known' });
    expect(generating('${get_env("A")}')).toMatchObject({
      variables: { a: UNKNOWN, b: UNKNOWN },
      gaps: ['generated-file'],
    });
  });
});

describe('sources', () => {
  const digest = (text) => createHash('sha1').update(text).digest('base64url');
  const from = (source, files = {}) => read({ [UNIT]: `terraform {\n  source = ${source}\n}\n`, ...files });
  const cached = (address, query) => {
    const folder = `live/prod/app/.terragrunt-cache/${digest('/repo/live/prod/app')}/${digest(address)}`;
    return { [`${folder}/.terragrunt-source-version`]: digest(query), [`${folder}/app/main.tf`]: MODULE };
  };

  test.each([
    ['github.com/a/b//app?ref=v1', 'git::https://github.com/a/b.git', 'ref=v1'],
    ['https://github.com/a/b//app?ref=v1', 'git::https://github.com/a/b.git', 'ref=v1'],
    ['git::https://github.com/a/b//app?ref=x/y&depth=1', 'git::https://github.com/a/b', 'depth=1&ref=x%2Fy'],
    ['git@github.com:a/b.git//app?ref=v1', 'git::ssh://git@github.com/a/b.git', 'ref=v1'],
    ['tfr:///a/b/aws//app?version=1.0.0', 'tfr:///a/b/aws', 'version=1.0.0'],
  ])('%s is read from the cache, at its own version only', (source, address, query) => {
    expect(from(`"${source}"`, cached(address, query))).toMatchObject({ variables: { a: 'default' }, gaps: [] });
    expect(from(`"${source}"`, cached(address, 'ref=old')).gaps).toEqual(['not-downloaded']);
    expect(from(`"${source}"`, cached(`${address}2`, query)).gaps).toEqual(['not-downloaded']);
  });

  test('one that cannot be followed says why', () => {
    expect(from('"../none"').gaps).toEqual(['missing-folder']);
    expect(from('get_env("SOURCE")').gaps).toEqual(['source-not-static']);
    const stack = 'unit "a" {\n  source = "github.com/a/b//units/a"\n  path = "a"\n}\n';
    expect(read({ [STACK]: stack }, STACK).gaps).toEqual(['not-generated']);
  });

  test('of a release and a local folder, the folder is taken', () => {
    const source = 'get_env("E") == "prod" ? "github.com/a/b?ref=${get_env("V")}" : "../../..//app"';
    expect(from(source, { 'app/main.tf': MODULE }).module.folder).toBe('/repo/app');
  });
});
