import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../server/src/engine/analysis';
import { Project } from '../../server/src/engine/project';
import { rootUnit } from '../../server/src/engine/unit';
import { editor } from '../support/cold-run';
import { catalogue, locking, SORTED, UNSORTED, vswitch } from '../support/examples';
import { memoryAccess } from '../support/memory';

const LISTS = [SORTED, UNSORTED];
const named = (name, adapters, more = '') => vswitch(adapters, more).replace('"a"', `"${name}"`);
const IGNORE = '# steadyplan:ignore vsphere/adapter-order\n';

const MOVED = 'moved {\n  from = acme_box.old\n  to = acme_box.a\n}\n';
const IMPORT = 'import {\n  to = acme_box.a\n  id = "a"\n}\n';

/** Each is one piece of text in the repository below. With the first choice of all, nothing is found. */
const CHOICES = {
  top: ['', '# a comment\n\n', IGNORE, 'locals {\n  half = \n', 'variable "x" {\n', '}\n', MOVED, IMPORT, 'moved {\n'],
  local: [...LISTS, 'local.second', 'local.first', 'var.given', 'jsondecode(file("nics.json"))', 'local.absent', '['],
  second: LISTS,
  later: ['', ...LISTS.map((list) => `absent = ${list}`)],
  input: [
    'nics = local.first',
    `nics = ${UNSORTED}`,
    '',
    'nics = acme_box.a.nics',
    'nics = module.n.nics',
    'nics = null',
  ],
  repeat: ['', 'count = 0', 'count = 2', 'count = 1e9', 'count = local.copies', 'for_each = toset(["a", "b"])'],
  copies: ['0', '1', '6000'],
  source: ['../m', '../other', '../nowhere'],
  box: [`nics = ${SORTED}`, `nics = ${UNSORTED}`, '', 'nics = local.second', 'nics = [\n'],
  boxLifecycle: ['', 'lifecycle { ignore_changes = [nics] }', 'count = 0'],
  stamp: ['"x"', 'timestamp()'],
  extra: [
    '',
    named('b', 'acme_box.a.nics'),
    named('b', 'module.n.late'),
    named('b', 'var.given'),
    IGNORE + named('b', UNSORTED),
  ],
  version: ['', 'version = "2.13.0"', 'version = "2.0.2"', 'version = "'],
  default: LISTS,
  setting: ['', 'type = set(string)', 'nullable = false', 'sensitive = true', 'description = "Adapters"'],
  use: ['var.nics', 'reverse(var.nics)', 'sort(var.nics)', 'local.inner', UNSORTED],
  inner: ['var.nics', UNSORTED],
  comment: ['', IGNORE],
  name: ['"a"', '"b"', 'timestamp()'],
  lifecycle: ['', 'lifecycle { ignore_changes = [network_adapters] }\n', 'lifecycle { enabled = false }\n'],
  output: LISTS,
  lateOutput: ['', `output "late" { value = ${UNSORTED} }`],
  rule: ['[]', '[22]', '[22, 23]'],
  owner: [
    '',
    'resource "aws_security_group_rule" "r" {\n security_group_id = local.group\n type = "ingress"\n from_port = 80\n}',
  ],
  group: ['"sg-1"', 'aws_security_group.g.id'],
  'a/terraform.tfvars': [`given = ${SORTED}`, `given = ${UNSORTED}`, 'given = [', '', undefined],
  'a/prod.tfvars': ['', `given = ${UNSORTED}`, undefined],
  'a/nics.json': [...LISTS, '[', undefined],
  'a/.terraform.lock.hcl': [undefined, locking('2.0.2'), locking('2.13.0')],
  'm/override.tf': [undefined, vswitch(SORTED), vswitch(UNSORTED)],
  'm/more.tf.json': [
    undefined,
    `{"resource": {"vsphere_host_virtual_switch": {"j": {"network_adapters": "\${var.nics}"}}}}`,
  ],
  'a/.steadyplan.json': [
    '{}',
    '{"rules": {"vsphere/adapter-order": "off"}}',
    '{"rules": {"vsphere/adapter-order": "info"}}',
    '{"environments": {"dev": [], "prod": ["prod.tfvars"]}}',
    '{"platform": {"vsphere": "8"}}',
    '{',
    undefined,
  ],
};

function repository(chosen) {
  const pieces = Object.entries(CHOICES).map(([name, choices]) => [name, choices[chosen[name] ?? 0]]);
  const is = Object.fromEntries(pieces);
  return {
    ...Object.fromEntries(pieces.filter(([name, text]) => name.includes('/') && text !== undefined)),
    'a/locals.tf': `${is.top}locals {
  second = ${is.second}
  copies = ${is.copies}
  stamp  = ${is.stamp}
  group  = ${is.group}
  rules  = ${is.rule}
  ${is.later}
  first  = ${is.local}
}
`,
    'a/versions.tf': `terraform {\n required_providers {\n vsphere = {\n source = "hashicorp/vsphere"\n ${is.version}\n}\n}\n}\n`,
    'a/main.tf': `variable "given" {}
module "m" {
  source = "${is.source}"
  ${is.input}
  ${is.repeat}
}
module "n" { source = "../other" }
resource "aws_security_group" "g" {
  description = local.stamp
  dynamic "ingress" {
    for_each = local.rules
    content { from_port = ingress.value }
  }
}
${is.owner}
${is.extra}
resource "acme_box" "a" {
  ${is.boxLifecycle}
  ${is.box}
}
`,
    'b/main.tf': 'module "m" { source = "../m" }\n',
    'm/variables.tf': `variable "nics" {\n  default = ${is.default}\n  ${is.setting}\n}\nlocals { inner = ${is.inner} }\n`,
    'm/main.tf': is.comment + vswitch(is.use, `${is.lifecycle}name = ${is.name}\n`),
    'other/main.tf': `output "nics" { value = ${is.output} }\n${is.lateOutput}\n`,
  };
}

const rulesIn = ({ findings }) => findings.map(({ rule }) => rule);

describe('an edit that brings a finding is seen, and so is its undoing', () => {
  test.each([
    ['a local that is passed on', {}, { local: 1 }],
    ['a local behind another', { local: 2 }, { second: 1 }],
    ['a local that was absent', { local: 6 }, { later: 2 }],
    ['an input', {}, { input: 1 }],
    ['a default', {}, { default: 1 }],
    ['a type', { input: 1, setting: 1 }, { setting: 0 }],
    ['a count', { input: 1, repeat: 4 }, { copies: 1 }],
    ['a source', { input: 1, source: 1 }, { source: 0 }],
    ["another resource's argument", { input: 3 }, { box: 1 }],
    ["another resource's new argument", { input: 3, box: 2 }, { box: 1 }],
    ["another resource's lifecycle", { input: 3, box: 1, boxLifecycle: 1 }, { boxLifecycle: 0 }],
    ['an output', { input: 4 }, { output: 1 }],
    ['an output that was absent', { extra: 2 }, { lateOutput: 1 }],
    ['a new block', { box: 1 }, { extra: 1 }],
    ['an impure call', {}, { stamp: 1 }],
    ["a resource's own argument", {}, { use: 4 }],
    ['a new second owner', { rule: 1, group: 1 }, { owner: 1 }],
    ["a second owner's value", { rule: 1, owner: 1 }, { group: 1 }],
    ['a dynamic block', { owner: 1, group: 1 }, { rule: 1 }],
    ['a constraint', { input: 1, version: 1 }, { version: 2 }],
    ['a lock file', { input: 1, 'a/.terraform.lock.hcl': 2 }, { 'a/.terraform.lock.hcl': 1 }],
    ['a variable file', { local: 4 }, { 'a/terraform.tfvars': 1 }],
    ["an environment's file", { local: 4, 'a/.steadyplan.json': 3 }, { 'a/prod.tfvars': 1 }],
    ['a data file', { local: 5 }, { 'a/nics.json': 1 }],
    ['a data file that was absent', { local: 5, 'a/nics.json': 3 }, { 'a/nics.json': 1 }],
    ['settings', { input: 1, 'a/.steadyplan.json': 1 }, { 'a/.steadyplan.json': 0 }],
    ['a comment', { use: 4, comment: 1 }, { comment: 0 }],
  ])('%s', (_, before, edit) => {
    const change = editor(repository(before));
    // A first edit elsewhere, so that the next finds its checks already skipped once.
    const quiet = repository({ ...before, top: 1 });
    expect(rulesIn(change(quiet))).toEqual([]);
    expect(rulesIn(change(repository({ ...before, top: 1, ...edit })))).not.toEqual([]);
    expect(rulesIn(change(quiet))).toEqual([]);
  });
});

test.each([1, 2, 3, 4])('after any series of edits the result is that of a cold run (seed %i)', (seed) => {
  const edit = fc.tuple(fc.constantFrom(...Object.keys(CHOICES)), fc.nat(), fc.boolean());
  const outcomes = new Set();
  const series = fc.property(fc.noBias(fc.array(edit, { minLength: 40, maxLength: 40 })), (edits) => {
    let chosen = {};
    const change = editor(repository(chosen));
    for (const [name, choice, isKept] of edits) {
      const next = { ...chosen, [name]: choice % CHOICES[name].length };
      const { findings } = change(repository(next));
      outcomes.add(findings.map(({ rule, location }) => rule + location.path).join());
      // Only what found nothing is reused, so most edits that bring a finding are undone by the next.
      if (!findings.length || isKept) chosen = next;
    }
  });
  fc.assert(series, { seed, numRuns: 3 });
  expect(outcomes.size).toBeGreaterThan(2);
});

test('an impure call is seen in a block that had none, beside one that has', () => {
  const files = (name) => ({
    'main.tf': `resource "acme_box" "a" {\n  name = timestamp()\n  lifecycle { ignore_changes = [name] }\n}\nresource "acme_box" "b" {\n  name = ${name}\n}\n`,
  });
  const change = editor(files('"a"'));
  expect(rulesIn(change(files('"b"')))).toEqual([]);
  expect(rulesIn(change(files('timestamp()')))).toHaveLength(1);
});

test('an argument is seen when it is added to a nested block, beside a block that has it', () => {
  const table = (name, index) =>
    `resource "aws_dynamodb_table" "${name}" {\n  billing_mode = "PAY_PER_REQUEST"\n  global_secondary_index {\n    ${index}\n  }\n}\n`;
  const files = (index) => ({ 'main.tf': table('a', 'read_capacity = null') + table('b', index) });
  const change = editor(files('name = "a"'));
  expect(rulesIn(change(files('name = "b"')))).toEqual([]);
  expect(rulesIn(change(files('read_capacity = 70')))).toHaveLength(1);
});

test('a default counts again once its validation allows it', () => {
  const files = (least) => ({
    'main.tf': `variable "n" {\n  default = ${UNSORTED}\n  validation { condition = length(var.n) > ${least} }\n}\n${vswitch('var.n')}`,
  });
  expect(rulesIn(editor(files(2))(files(1)))).toEqual(['vsphere/adapter-order']);
});

test.each(catalogue.facts.filter(({ examples }) => examples.good.length && examples.bad.length))(
  '$id is found when its good example is edited into its bad one',
  ({ id, examples: { good, bad } }) => {
    expect(rulesIn(editor(good[0])(bad[0]))).toContain(id);
  },
);

describe('the steps of evaluation', () => {
  function stepsAfter(edit) {
    const files = repository({ owner: 1, rule: 2 });
    const project = new Project(memoryAccess(files), catalogue, {});
    const memory = new Map();
    const steps = () => {
      project.reset();
      const [analysis] = analyse(project, project.workspace, rootUnit('/repo/a'), { memory });
      expect(analysis.quiet.finish(analysis.inventory)).toBe(true);
      return analysis.inventory.budget.stepsOfRoot;
    };
    const cold = steps();
    Object.assign(files, repository({ owner: 1, rule: 2, ...edit }));
    return steps() / cold;
  }

  test.each([
    ['a comment', { top: 1 }],
    ['a local that nothing reads', { second: 1 }],
    ['a description', { setting: 4 }],
    ['an argument that no rule reads', { name: 1 }],
    ['a moved block', { top: 6 }],
    ['an import of a resource that no rule reads', { top: 7 }],
    ['a new output', { lateOutput: 1 }],
  ])('are none after %s', (_, edit) => {
    expect(stepsAfter(edit)).toBe(0);
  });

  test('are only some after an edit of a value that one rule reads', () => {
    const share = stepsAfter({ use: 2 });
    expect(share).toBeGreaterThan(0);
    expect(share).toBeLessThan(1);
  });
});

test('a check that listed a folder runs again when a file comes or goes there', () => {
  const start = {
    '.terraform.lock.hcl': locking('2.0.2'),
    'main.tf': vswitch('reverse(sort(fileset("nics", "*")))'),
    'nics/vmnic1': '',
  };
  const change = editor(start);
  expect(change({ ...start, 'nics/vmnic2': '' }).findings).toHaveLength(1);
  expect(change(start).findings).toEqual([]);
});

test('a check that missed an optional folder runs again when it comes', () => {
  const start = {
    '.terraform.lock.hcl': locking('2.0.2'),
    'main.tf': vswitch('reverse(sort(try(fileset("nics", "*"), [])))'),
  };
  const change = editor(start);
  expect(change(start).findings).toEqual([]);
  expect(change({ ...start, 'nics/vmnic1': '', 'nics/vmnic2': '' }).findings).toHaveLength(1);
});

test('a check that missed an optional folder runs again when git comes to ignore it', () => {
  const files = (ignored) => ({
    '.gitignore': ignored,
    '.terraform.lock.hcl': locking('2.0.2'),
    'main.tf': vswitch(UNSORTED, 'for_each = try(fileset("build", "*"), [])\n'),
  });
  const change = editor(files('a'));
  expect(change(files('b')).findings).toEqual([]);
  expect(change(files('build/')).findings).toHaveLength(1);
});

test('an entry of ignore_changes is reported once its resource is no longer imported', () => {
  const files = (name) => ({
    'main.tf': `resource "postgresql_database" "a" {\n  encoding = "utf8"\n  lifecycle { ignore_changes = [encoding] }\n}\n`,
    'imports.tf': `import {\n  to = postgresql_database.${name}\n  id = "app"\n}\n`,
  });
  const change = editor(files('a'));
  expect(change(files('a')).findings).toEqual([]);
  expect(change(files('b')).findings).toHaveLength(1);
});
