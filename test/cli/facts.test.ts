import { expect, test } from 'vitest';
import { project } from '../support/cli';

const box = (zone) => `resource "acme_box" "a" { zone = ${zone} }`;

const facts = (more = '') => `version: 1
providers:
  acme: { sources: [example/acme] }
facts:
  - id: acme/zone-case
    title: T
    explanation: E
    check: normal-form
    resources: acme_box
    argument: zone
    stored: upper(value)
    effect: update
    message: M
    fixes: [write]
${more}`;

const examples = (bad, good) => `    examples:\n      bad: '${box(bad)}'\n      good: '${box(good)}'\n`;
const SETTINGS = { '.steadyplan.json': '{ "facts": ["facts.yaml"] }' };

test('facts test passes the facts that the settings name', () => {
  const { status, stdout } = project({ ...SETTINGS, 'facts.yaml': facts(examples('"a"', '"A"')) }).run('facts', 'test');
  expect([status, stdout]).toEqual([0, 'passed acme/zone-case (facts.yaml)\n1 passed, 0 failed\n']);
});

test.each([
  [examples('"A"', '"a"'), 1, /bad example 1: nothing is found\n {2}good example 1: M/],
  ['', 1, /no example exercises the fact \(line 5\)/],
  ['    when: lowr(value)\n', 2, /own.yaml: line 15: acme\/zone-case: .*no function "lowr"/],
])('facts test FILE fails for %j', (more, code, output) => {
  const { status, stdout, stderr } = project({ 'own.yaml': facts(more) }).run('facts', 'test', 'own.yaml');
  expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(output)]);
});

test('a flaw fails facts test, and is only a note to check', () => {
  const flawed = facts(`    when: true || other.a\n${examples('"a"', '"A"')}`);
  const { run } = project({ ...SETTINGS, 'facts.yaml': flawed, 'main.tf': box('"a"') });
  const flaw = /line 15: .*"other" has no value here/;
  expect(run('facts', 'test')).toMatchObject({ status: 1, stdout: expect.stringMatching(flaw) });
  const { status, stdout, stderr } = run('check');
  expect([status, stdout + stderr, stdout]).toEqual([
    1,
    expect.stringMatching(flaw),
    expect.stringMatching(/zone-case/),
  ]);
});

test('check --why explains a local fact and a built one, and refuses an unknown rule', () => {
  const main = `variable "zone" {}\n${box('var.zone')}\nresource "vsphere_role" "r" { role_privileges = ["Alarm.Edit"] }\n`;
  const { run, json } = project({ ...SETTINGS, 'facts.yaml': facts(), 'main.tf': main });
  expect(run('check', '--why', 'acme/zone-case')).toMatchObject({
    status: 0,
    stdout: `main.tf:2: acme_box.a
  unknown   zone: it is not known whether it is as the server stores it
              main.tf:2: var.zone, which is given no value
`,
  });
  expect(json('check', '--why', 'vsphere/role-system-privileges').verdicts).toMatchObject([
    { file: 'main.tf', line: 3, attribute: 'role_privileges[0]', outcome: 'false', condition: 'when' },
  ]);
  expect(run('check', '--why', 'zone-case')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Did you mean/),
  });
});
