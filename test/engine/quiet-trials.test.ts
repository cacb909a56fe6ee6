import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Engine, finish } from '../../server/src/engine';
import { QuietTrials } from '../../server/src/engine/quiet-trials';
import { editor } from '../support/cold-run';
import { catalogue, requiring } from '../support/examples';
import { memoryAccess } from '../support/memory';

const RULE = 'aws/lambda-empty-environment';
const FILLED = '{ A = "b" }';

const SECOND = `resource "aws_lambda_function" "second" {
  dynamic "environment" {
    for_each = var.settings == null ? [] : [1]
    content { variables = {} }
  }
}
`;

/** Each is one piece of text in the shared module below. With the first choice of all, no input shows a fault. */
const CHOICES = {
  top: ['', '# a comment\n', `# steadyplan:ignore-file ${RULE}\n`, 'locals {\n  half = \n'],
  fallback: [FILLED, '{}'],
  rule: ['', 'validation { condition = var.settings == null }'],
  blocks: ['var.settings == null ? [] : [var.settings]', '[]', 'var.on ? [{ variables = local.extra }] : []'],
  use: ['environment.value.variables', 'merge(environment.value.variables, local.extra)', '{}', 'local.loop'],
  extra: [FILLED, '{}', 'jsondecode(file("extra.json"))'],
  repeat: ['', 'count = 0', 'count = var.on ? 1001 : 1'],
  second: ['', SECOND],
  version: ['4.58.0', '6.0.0'],
  given: [FILLED, '{}', 'var.other'],
  'extra.json': ['{"A": "b"}', '{}', undefined],
  '.steadyplan.json': ['{}', `{"rules": {"${RULE}": "off"}}`],
};

function sharedModule(chosen) {
  const is = Object.fromEntries(Object.entries(CHOICES).map(([name, choices]) => [name, choices[chosen[name] ?? 0]]));
  return {
    ...(is['extra.json'] && { 'extra.json': is['extra.json'] }),
    '.steadyplan.json': is['.steadyplan.json'],
    'versions.tf': requiring(is.version, 'aws', 'hashicorp/aws'),
    'variables.tf': `${is.top}variable "on" {
  type    = bool
  default = false
}
variable "settings" {
  type    = object({ variables = optional(map(string), ${is.fallback}) })
  default = null
  ${is.rule}
}
locals {
  extra = ${is.extra}
  loop  = local.loop
}
`,
    'main.tf': `resource "aws_lambda_function" "this" {
  ${is.repeat}
  dynamic "environment" {
    for_each = ${is.blocks}
    content { variables = ${is.use} }
  }
}
${is.second}`,
    'main.tftest.hcl': `run "one" {\n  variables {\n    settings = { variables = ${is.given} }\n  }\n}\n`,
  };
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ["an optional attribute's default", {}, { fallback: 1 }],
  ['a validation', { fallback: 1, rule: 1 }, { rule: 0 }],
  ['an argument', {}, { use: 2 }],
  ['a new block', {}, { second: 1 }],
  ['a local', { blocks: 2 }, { extra: 1 }],
  ['a data file', { blocks: 2, extra: 2 }, { 'extra.json': 1 }],
  ['a count', { fallback: 1, repeat: 1 }, { repeat: 0 }],
  ["a test's input", {}, { given: 1 }],
  ['the settings', { fallback: 1, '.steadyplan.json': 1 }, { '.steadyplan.json': 0 }],
])('an edit of %s that makes another input a fault is seen, and so is its undoing', (_, before, edit) => {
  const change = editor(sharedModule(before));
  const quiet = sharedModule({ ...before, top: 1 });
  expect(change(quiet).findings).toEqual([]);
  expect(change(sharedModule({ ...before, top: 1, ...edit })).findings[0]).toMatchObject({ rule: RULE });
  expect(change(quiet).findings).toEqual([]);
});

test.each([1, 2])('after any series of edits the trials give what a cold run does (seed %i)', (seed) => {
  const edit = fc.tuple(fc.constantFrom(...Object.keys(CHOICES)), fc.nat(), fc.nat(3));
  const outcomes = new Set();
  const series = fc.property(fc.noBias(fc.array(edit, { minLength: 30, maxLength: 30 })), (edits) => {
    let chosen = {};
    const change = editor(sharedModule(chosen));
    for (const [name, choice, luck] of edits) {
      const next = { ...chosen, [name]: choice % CHOICES[name].length };
      const { findings } = change(sharedModule(next));
      outcomes.add(findings.map(({ message }) => message).join());
      // Most edits are undone by the next, since several would hide every later fault.
      if (!luck) chosen = next;
    }
  });
  fc.assert(series, { seed, numRuns: 3 });
  expect(outcomes.size).toBeGreaterThan(2);
});

test.each([
  ['a comment', { top: 1 }, false],
  ['a local that no trial reads', { extra: 1 }, false],
  ['an argument that they read', { use: 1 }, true],
])('whether trials run again after an edit of %s', (_, edit, runsAgain) => {
  const files = sharedModule({});
  const engine = new Engine(memoryAccess(files), catalogue);
  const check = () => {
    for (const name of ['main.tf', 'variables.tf']) engine.changed(`/repo/${name}`);
    finish(engine.check(['/repo/main.tf']));
  };
  check();
  Object.assign(files, sharedModule(edit));
  const trials = vi.spyOn(QuietTrials.prototype, 'outcomeOf');
  check();
  expect(trials).toHaveBeenCalled();
  expect(trials.mock.results.some(({ value }) => value)).toBe(runsAgain);
});
