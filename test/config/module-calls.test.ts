import { describe, expect, test } from 'vitest';
import { Root } from '../../server/src/config/root';
import { Workspace } from '../../server/src/config/workspace';
import { Engine, finish } from '../../server/src/engine';
import { providerOf } from '../../server/src/values/provider-configuration';
import { Configuration } from '../../server/src/values/instances';
import { catalogue, UNSORTED, vswitch } from '../support/examples';
import { memoryAccess } from '../support/memory';

function rootOf(files) {
  const workspace = new Workspace(memoryAccess(files));
  return new Root(workspace, workspace.module('/repo'), [], new Map());
}

/** What became of the call named `m`. */
function outcome(files) {
  const root = rootOf({ 'a/main.tf': '', 'b/main.tf': '', ...files });
  const { kind, module, reason } = root.resolution(root.modules.flatMap(({ calls }) => calls.get('m') ?? []).at(-1));
  return reason ?? `${kind} ${module.folder}`;
}

const call = (source, more = '', name = 'm') => `module "${name}" {\n  source = ${source}\n  ${more}\n}\n`;

describe('a source', () => {
  const DECLARED =
    'locals {\n dir = "./a"\n by = { x = "./b" }\n loop = local.loop\n}\nvariable "v" { default = "a" }\n';

  test.each([
    ['"./a"', 'local /repo/a'],
    ['local.dir', 'local /repo/a'],
    ['"./${var.v}"', 'local /repo/a'],
    ['"${path.module}/b"', 'local /repo/b'],
    ['local.by["x"]', 'local /repo/b'],
    ['var.v == "a" ? local.by.x : local.dir', 'local /repo/b'],
    ['local.loop', 'source-not-static'],
    ['var.unset', 'source-not-static'],
    ['"./${x_y.z.id}"', 'source-not-static'],
    ['"./gone"', 'missing-folder'],
    ['"./"', 'cycle'],
    ['"acme/m/aws"', 'not-installed'],
  ])('%s is %s', (source, expected) => {
    expect(outcome({ 'main.tofu': DECLARED + call(source) })).toBe(expected);
  });

  test('reads the variable files', () => {
    const files = { 'main.tofu': DECLARED + call('"./${var.v}"'), 'terraform.tfvars': 'v = "b"' };
    expect(outcome(files)).toBe('local /repo/b');
  });

  test('reads an input only where all callers agree, also two levels down', () => {
    const given = (first, second) =>
      outcome({
        'main.tofu': call('"./outer"', `dir = "${first}"`, 'x') + call('"./outer"', `dir = "${second}"`, 'y'),
        'outer/main.tofu': call('"../inner"', 'dir = var.dir', 'z'),
        'inner/main.tofu': call('var.dir'),
      });
    expect(given('../a', '../a')).toBe('local /repo/a');
    expect(given('../a', '../b')).toBe('source-not-static');
  });

  test('is not followed past the limit of depth', () => {
    const chain = Array.from({ length: 40 }, (_, at) => [`d${at}/main.tf`, call(`"../d${at + 1}"`)]);
    expect(outcome({ 'main.tf': call('"./d0"'), ...Object.fromEntries(chain) })).toBe('too-deep');
  });

  test.each(['local.dir', '"${local.dir}/"', '"./${local.name}"', '"${path.module}/a"'])(
    '%s brings its caller to a file that is checked alone',
    (source) => {
      const files = {
        'main.tofu': `locals {\n dir = "./a"\n name = "a"\n}\n${call(source, `n = ${UNSORTED}`)}`,
        'a/main.tf': vswitch('var.n'),
      };
      const engine = new Engine(memoryAccess(files), catalogue);
      finish(engine.index('/repo'));
      expect(finish(engine.check(['/repo/a/main.tf'])).findings).toHaveLength(1);
    },
  );
});

test.each([
  ['acme/m/aws', '~> 1.2', 'registry.terraform.io/acme/m/aws', '1.4.0', true],
  ['acme/m/aws//sub', '1.4.0', 'registry.opentofu.org/acme/m/aws//sub', '1.4.0', true],
  ['acme/m/aws', '~> 1', 'registry.terraform.io/acme/m/aws', '2.0.0', true],
  ['github.com/acme/m//x?ref=a/b', '', 'git::https://github.com/acme/m.git//x?ref=a%2Fb', undefined, true],
  ['git@github.com:acme/m.git', '', 'git::ssh://git@github.com/acme/m.git', undefined, true],
  ['acme/m/aws', '~> 2.0', 'registry.terraform.io/acme/m/aws', '1.4.0', false],
  ['acme/other/aws', '', 'registry.terraform.io/acme/m/aws', '1.4.0', false],
  ['github.com/acme/m?ref=v2', '', 'git::https://github.com/acme/m.git?ref=v1', undefined, false],
  ['acme/m/aws', '', './a', undefined, false],
])('a call of %s %s, with %s %s installed, is followed: %s', (source, version, Source, Version, followed) => {
  const files = {
    'main.tf': call(`"${source}"`, version && `version = "${version}"`),
    '.terraform/modules/modules.json': JSON.stringify({
      Modules: [{ Key: 'm', Source, Version, Dir: '.terraform/modules/m' }],
    }),
    '.terraform/modules/m/main.tf': '',
  };
  expect(outcome(files)).toBe(followed ? 'installed /repo/.terraform/modules/m' : 'stale');
});

describe("a called module's resource uses the provider", () => {
  const PASSED = 'providers = { aws = aws.east }';
  const RENAMED = 'terraform {\n required_providers {\n aws = { source = "acme/cloud" }\n }\n}';

  test.each([
    ['that is passed, past an empty block', PASSED, 'provider "aws" {}', {}, 'aws.east'],
    ['that is passed, past a block with only a version', PASSED, 'provider "aws" { version = "1" }', {}, 'aws.east'],
    ['of its own block', '', 'provider "aws" { region = "a" }', {}, 'module.m.aws'],
    ['of its own empty block, if none is passed', '', 'provider "aws" {}', {}, 'module.m.aws'],
    [
      'that is passed, past an empty override',
      PASSED,
      '',
      { 'override.tf': 'module "m" { providers = {} }' },
      'aws.east',
    ],
    ['that its caller does not declare', '', RENAMED, {}, 'cloud'],
    ['of the same source', '', RENAMED, { 'versions.tf': RENAMED.replace('aws', 'cloud') }, 'cloud'],
  ])('%s', (_, passed, inside, more, identity) => {
    const root = rootOf({
      'main.tf': call('"./m"', passed),
      'm/main.tf': `${inside}\nresource "aws_vpc" "a" {}`,
      ...more,
    });
    const [child] = new Configuration(root, () => undefined).top.children('m').instances;
    const [instance] = child.resources(child.module.resources.get('aws_vpc').get('a')).instances;
    expect(providerOf(instance).identity).toBe(identity);
  });
});
