/** Terragrunt units with the inputs that they give. The tests expect these of us, and the lab of Terragrunt too. */
import type { Module } from '../../server/src/config/module';
import { Root } from '../../server/src/config/root';
import type { Workspace } from '../../server/src/config/workspace';
import { parseFragment } from '../../server/src/syntax/hcl';
import { evaluate } from '../../server/src/values/evaluate';
import { Configuration } from '../../server/src/values/instances';
import { entriesOf, type Value } from '../../server/src/values/value';

export interface Example {
  name: string;
  files: Record<string, string>;
  /** The values of the module's variables. */
  expected: Record<string, unknown>;
  /** For a stack, the folder that its unit is generated in. */
  generated?: string;
  /** What it shows happens after `render`, so that Terraform must be run to see it. */
  needsRun?: boolean;
}

export const UNKNOWN = '(unknown)';

export function dataOf(value: Value): unknown {
  if (value.kind === 'unknown') return UNKNOWN;
  if (value.kind === 'list') return value.items.map(dataOf);
  if (value.kind === 'object') return Object.fromEntries(entriesOf(value).map(([key, each]) => [key, dataOf(each)]));
  return value.kind === 'null' ? null : value.value;
}

export function variablesOf(workspace: Workspace, module: Module): Record<string, unknown> {
  const { scope } = new Configuration(new Root(workspace, module, [], new Map()), () => undefined).top;
  const valueOf = (name: string): unknown => dataOf(evaluate(parseFragment(`var.${name}`, 'expression'), scope));
  return Object.fromEntries([...module.variables.keys()].map((name) => [name, valueOf(name)]));
}

export const UNIT = 'live/prod/app/terragrunt.hcl';
export const STACK = 'live/prod/terragrunt.stack.hcl';
const SOURCE = 'terraform {\n  source = "../../../modules//app"\n}\n';

const include = (name: string, more = ''): string =>
  `include "${name}" {\n  path = find_in_parent_folders("${name}.hcl")\n  ${more}\n}\n`;

const declaring = (bodies: Record<string, string>): string =>
  Object.entries(bodies)
    .map(([name, body]) => `variable "${name}" {\n  ${body}\n}\noutput "${name}" {\n  value = var.${name}\n}\n`)
    .join('');

const typeOf = (value: unknown): string => (typeof value === 'string' ? 'type = string' : 'type = any');

function example(
  name: string,
  files: Example['files'],
  expected: Example['expected'],
  more?: Partial<Example>,
): Example {
  const types = Object.fromEntries(Object.entries(expected).map(([variable, value]) => [variable, typeOf(value)]));
  return { name, files: { 'modules/app/main.tf': declaring(types), ...files }, expected, ...more };
}

const PARENT =
  'inputs = {\n a = "parent"\n on = true\n list = [1]\n map = { x = 1, s = "s", inner = { p = [1], q = 1 } }\n}\n';
const CHILD = 'inputs = {\n on = false\n list = [2]\n map = { y = 2, s = "", inner = { p = [2], q = 0 } }\n}\n';

export const EXAMPLES: Example[] = [
  example(
    'a shallow merge',
    { 'live/root.hcl': PARENT, [UNIT]: include('root') + SOURCE + CHILD },
    { a: 'parent', on: false, list: [2], map: { y: 2, s: '', inner: { p: [2], q: 0 } } },
  ),
  example(
    'a deep merge',
    { 'live/root.hcl': PARENT, [UNIT]: include('root', 'merge_strategy = "deep"') + SOURCE + CHILD },
    { a: 'parent', on: false, list: [1, 2], map: { x: 1, y: 2, s: '', inner: { p: [1, 2], q: 0 } } },
  ),
  example(
    'several includes, exposed and not merged',
    {
      'live/one.hcl': 'inputs = { a = "one", b = "one", list = [1] }\n',
      'live/two.hcl': `${SOURCE}inputs = { b = "two", list = [2] }\n`,
      'live/three.hcl': 'locals {\n  n = "three"\n}\ninputs = { a = local.n }\n',
      [UNIT]:
        include('one', 'merge_strategy = "deep"') +
        include('two') +
        include('three', 'merge_strategy = "no_merge"\n  expose = true') +
        'locals {\n  c = upper(local.d)\n  d = include.three.locals.n\n}\n' +
        'inputs = { c = local.c, d = include.three.inputs.a, e = path_relative_to_include("two"), list = [3] }\n',
    },
    { a: 'one', b: 'two', c: 'THREE', d: 'three', e: 'prod/app', list: [1, 3] },
  ),
  example(
    'a parent terragrunt.hcl and an include with no name',
    {
      'live/terragrunt.hcl': 'locals {\n  n = "x"\n}\ninputs = { a = "parent" }\n',
      [UNIT]: `include {\n  path = find_in_parent_folders()\n  expose = true\n}\n${SOURCE}inputs = { b = include.locals.n }\n`,
    },
    { a: 'parent', b: 'x' },
  ),
  example(
    'paths, from an included file and from one that is read',
    {
      'live/name.txt': 'beside the root',
      'live/prod/app/name.txt': 'beside the unit',
      'live/prod/env.hcl': `locals {
  own      = basename(get_terragrunt_dir())
  original = basename(get_original_terragrunt_dir())
  to       = path_relative_to_include()
}
`,
      'live/root.hcl': `inputs = {
  to       = path_relative_to_include()
  from     = path_relative_from_include()
  dir      = basename(dirname(get_terragrunt_dir()))
  parent   = basename(get_parent_terragrunt_dir())
  in_repo  = get_path_from_repo_root()
  to_repo  = get_path_to_repo_root()
  text     = file("name.txt")
  there    = [fileexists("name.txt"), fileexists("env.hcl"), fileexists("\${get_repo_root()}/live/root.hcl")]
  fallback = find_in_parent_folders("none.hcl", "no")
  env      = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}
`,
      [UNIT]: include('root') + SOURCE,
    },
    {
      to: 'prod/app',
      from: '../..',
      dir: 'prod',
      parent: 'live',
      in_repo: 'live/prod/app',
      to_repo: '../../..',
      text: 'beside the root',
      there: [true, false, true],
      fallback: 'no',
      env: { own: 'prod', original: 'app', to: '.' },
    },
  ),
  example(
    'files that are read, or are missing',
    {
      'live/prod/env.hcl': 'locals {\n  a = "env"\n}\ninputs = { b = local.a }\n',
      'live/prod/common.yaml': 'c: yaml\n',
      'live/prod/common.tfvars': 'd = "tfvars"\n',
      [UNIT]: `${SOURCE}feature "big" {
  default = true
}
locals {
  env = read_terragrunt_config("../env.hcl")
}
inputs = merge(
  local.env.locals,
  local.env.inputs,
  yamldecode(file(find_in_parent_folders("common.yaml"))),
  jsondecode(read_tfvars_file("../common.tfvars")),
  read_terragrunt_config("none.hcl", { inputs = { e = "default" } }).inputs,
  {
    f = try(local.env.locals.none, "caught")
    g = try(read_terragrunt_config(find_in_parent_folders("none.hcl")).locals.a, "caught")
    h = feature.big.value
  },
)
`,
    },
    { a: 'env', b: 'env', c: 'yaml', d: 'tfvars', e: 'default', f: 'caught', g: 'caught', h: true },
  ),
  example(
    'all locals at once',
    { [UNIT]: `${SOURCE}locals {\n  a = upper(local.b)\n  b = "b"\n}\ninputs = merge(local, { b = "later" })\n` },
    { a: 'B', b: 'later' },
  ),
  example(
    'a stack in a stack',
    {
      'live/prod/root.hcl': 'inputs = { b = path_relative_to_include(), c = try(values.a, "no values") }\n',
      [STACK]: `locals {
  a = "stack"
}
stack "inner" {
  source = "../../stacks/inner"
  path   = "inner"
  values = { a = local.a }
}
`,
      'stacks/inner/terragrunt.stack.hcl':
        'unit "app" {\n  source = "${get_repo_root()}/units/app"\n  path = "app"\n  values = { a = upper(values.a) }\n}\n',
      'units/app/terragrunt.hcl': `${include('root')}terraform {
  source = "\${get_repo_root()}/modules//app"
}
inputs = { a = values.a, c = try(values.c, "default") }
`,
    },
    { a: 'STACK', b: '.terragrunt-stack/inner/.terragrunt-stack/app', c: 'default' },
    { generated: 'live/prod/.terragrunt-stack/inner/.terragrunt-stack/app' },
  ),
  example(
    'the order of inputs, variable files and arguments',
    {
      'modules/app/terraform.tfvars': 'b = "hidden"\na = "hidden"\n',
      'modules/app/a.auto.tfvars': 'd = "source"\ne = "source"\n',
      'live/prod/app/terraform.tfvars': 'c = "unit"\nd = "unit"\n',
      'live/prod/app/own.tfvars': 'g = "required"\nh = "required"\n',
      'live/prod/more.tfvars': 'h = "optional"\n',
      [UNIT]: `terraform {
  source = "../../../modules//app"
  extra_arguments "vars" {
    commands           = get_terraform_commands_that_need_vars()
    env_vars           = { TF_VAR_b = "environment", TF_VAR_c = "environment" }
    arguments          = ["-var", "f=flag", "-var=g=flag", "-lock=false"]
    required_var_files = ["own.tfvars"]
    optional_var_files = ["\${get_terragrunt_dir()}/../more.tfvars", "\${get_terragrunt_dir()}/none.tfvars"]
  }
  extra_arguments "other" {
    commands  = ["destroy"]
    arguments = ["-var", "a=destroy"]
  }
}
generate "values" {
  path      = "b.auto.tfvars"
  if_exists = "overwrite"
  contents  = "e = \\"generated\\"\\nf = \\"generated\\"\\n"
}
inputs = { for name in ["a", "b", "c", "d", "e", "f", "g", "h"] : name => "input" }
`,
    },
    { a: 'input', b: 'environment', c: 'unit', d: 'source', e: 'generated', f: 'flag', g: 'required', h: 'optional' },
    { needsRun: true },
  ),
  {
    name: 'inputs travel as text, and files replace those of the source',
    files: {
      'modules/app/main.tf': declaring({
        a: '',
        b: '',
        c: 'type = list(string)',
        d: 'default = "x"',
        e: 'type = number',
      }),
      'modules/app/f.tf': declaring({ f: 'default = "source"' }),
      'modules/app/g.tf': declaring({ g: 'default = "source"' }),
      'modules/app/h.tf': declaring({ h: 'default = "source"' }),
      'live/prod/app/f.tf': declaring({ f: 'default = "unit"' }),
      [UNIT]: `${SOURCE}generate "g" {
  path      = "g.tf"
  if_exists = "overwrite"
  contents  = ${JSON.stringify(declaring({ g: 'default = "generated"' }))}
}
generate "h" {
  path      = "h.tf"
  if_exists = "skip"
  contents  = ""
}
inputs = { a = 5, b = ["x"], c = "[\\"y\\"]", d = null, e = "7" }
`,
    },
    expected: { a: '5', b: '["x"]', c: ['y'], d: null, e: 7, f: 'unit', g: 'generated', h: 'source' },
    needsRun: true,
  },
];
