import { describe, expect, test } from 'vitest';
import { project } from '../support/cli';
import { database, requiring, UNSORTED, vswitch } from '../support/examples';
import { planOf, update } from '../support/plans';

const IMPURE = 'resource "terraform_data" "a" {\n  input = bcrypt("a")\n}\n';

describe('--rule', () => {
  test('limits the findings and the fixes, and calls no baseline entry or comment stale', () => {
    const stale =
      '{"version": 1, "findings": [{"rule": "aws/x", "folder": ".", "resource": "a.b", "attribute": "c", "count": 1}]}';
    const { json, run, read } = project({ 'main.tf': database('"utf8"') + IMPURE, '.steadyplan-baseline.json': stale });
    expect(json('check', '--rule', 'postgresql/*').findings.map(({ rule }) => rule)).toEqual([
      'postgresql/encoding-spelling',
    ]);
    run('check', '--fix', '--unsafe-fixes', '--rule', 'postgresql/encoding-spelling');
    expect(read('main.tf')).toBe(database('"UTF8"') + IMPURE);
  });

  test('refuses a rule that does not exist, and fixes nothing', () => {
    const { run, read } = project({ 'main.tf': database('"utf8"') });
    const { status, stderr } = run('check', '--fix', '--rule', 'postgres/*', '--rule', 'postgresql/*');
    expect([status, stderr]).toEqual([2, expect.stringContaining('there is no rule "postgres/*"')]);
    expect(read('main.tf')).toBe(database('"utf8"'));
  });
});

test('--fix-number takes the fix that the text output numbers so, if it is allowed', () => {
  const { run, read } = project({ 'main.tf': database('"utf8"') });
  expect(run('check').stdout).toContain('2. unsafe fix: Add encoding to ignore_changes');
  run('check', '--fix', '--fix-number', '2');
  expect(read('main.tf')).toBe(database('"utf8"'));
  run('check', '--fix', '--unsafe-fixes', '--fix-number', '2');
  expect(read('main.tf')).toBe(database('"utf8"', '\n  lifecycle {\n    ignore_changes = [encoding]\n  }\n'));
});

test.each([
  ['2.5.1', true],
  ['1.26.0', false],
])('--cures-only leaves out ignore_changes, and upgrades vsphere %s: %s', (version, isUpgraded) => {
  const text = requiring(version) + vswitch(UNSORTED) + IMPURE;
  const { run } = project({ 'main.tf': text });
  const cures = run('check', '--diff', '--unsafe-fixes', '--cures-only', '--rule', 'terraform/*');
  expect(cures.stdout).toBe('');
  const number = run('check').stdout.match(/(\d)\. unsafe fix: Require/)[1];
  const { stdout } = run('check', '--diff', '--unsafe-fixes', '--cures-only', '--fix-number', number);
  expect(stdout.includes('2.13.0')).toBe(isUpgraded);
});

describe('explain in CI', () => {
  const files = (name = 'AppRead') => ({
    'main.tf': `resource "acme_link" "a" {\n  name = ${JSON.stringify(name)}\n}\n`,
    'plan.json': planOf([update('acme_link.a', { name: name.toLowerCase() }, { name })]),
  });

  test("keeps users' text as text in Markdown", () => {
    const { stdout } = project(files('<B>@Team [a](http://b)')).run('explain', 'plan.json', '--format', 'markdown');
    expect(stdout).toContain('\\<B\\>\\@\u2060Team \\[a\\]\\(http\\:\\/\\/b\\)');
    expect(stdout).toContain('main\\.tf\\:2');
  });

  test('names no file where there are no sources', () => {
    const { run } = project({ 'plan.json': files()['plan.json'] });
    expect(run('explain', 'plan.json', '--format', 'github').stdout).toMatch(/^::warning title=plan\/case::/);
    const [result] = JSON.parse(run('explain', 'plan.json', '--format', 'sarif').stdout).runs[0].results;
    expect(result.locations).toEqual([{ logicalLocations: [{ fullyQualifiedName: 'acme_link.a', kind: 'resource' }] }]);
  });

  test('has a baseline, which check and baseline leave alone', () => {
    const { run, json } = project(files());
    expect(run('explain', 'plan.json').status).toBe(1);
    expect(run('explain', 'plan.json', '--update-baseline').status).toBe(0);
    expect(json('check').findings).toEqual([]);
    run('baseline');
    expect(json('explain', 'plan.json')).toMatchObject({ findings: [], baselined: 1 });
    expect(run('explain', 'plan.json', '--no-baseline').status).toBe(1);
  });
});
