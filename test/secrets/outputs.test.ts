import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { applyPatch } from 'diff';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, project } from '../support/cli';
import { connect } from '../support/client';
import { database } from '../support/examples';
import { planOf, twoPlans, update } from '../support/plans';

const VARIABLES =
  'variable "token" {\n  sensitive = true\n}\nvariable "pin" {\n  sensitive = true\n}\nvariable "encoding" {}\n';
const KEYED = 'resource "terraform_data" "a" {\n  input = { (var.token) = timestamp(), (var.pin) = uuid() }\n}\n';
const PLANTED = {
  'main.tf': KEYED + VARIABLES + database('var.encoding'),
  'terraform.tfvars.json': '{"pin":"Zq","encoding":"utf8","token":"made\\u0026up-Zq72"}',
  'broken.tf': 'variable "other" {\n  default = "Zq\n  sensitive = true\n}\n',
};

describe('check', () => {
  test.each([
    [['--format', 'text'], '{"pin":"**","encoding":"utf8","token":"*****************"}'],
    [['--format', 'json', '--diff', '--unsafe-fixes'], 'upper('],
    [['--format', 'sarif'], 'postgresql/'],
    [['--format', 'github'], 'input["(sensitive value)"]'],
    [['--format', 'gitlab'], 'sensitive value'],
    [['--fix', '--unsafe-fixes'], 'Fixed'],
  ])('%j shows and writes no secret', (flags, expected) => {
    const { run, read } = project(PLANTED);
    const { stdout, stderr } = run('check', ...flags);
    expect(stdout).toContain(expected);
    expect(stdout + stderr + read('main.tf')).not.toMatch(/Zq/i);
    if (['json', 'sarif', 'gitlab'].includes(flags[1])) expect(JSON.parse(stdout)).toBeTypeOf('object');
  });

  test('fingerprints do not depend on a secret', () => {
    const { run, write } = project({ 'main.tf': KEYED + VARIABLES, 'terraform.tfvars': 'token = "Zq"\npin = "1"\n' });
    const before = run('check', '--format', 'gitlab').stdout;
    write('terraform.tfvars', 'token = "Xy"\npin = "2"\n');
    expect(JSON.parse(before)).toHaveLength(2);
    expect(run('check', '--format', 'gitlab').stdout).toBe(before);
  });
});

describe('a baseline', () => {
  const files = { 'main.tf': KEYED + VARIABLES, 'terraform.tfvars': 'token = "made-up-Zq72"\npin = "Zq"\n' };

  test('holds no secret, and matches', () => {
    const { run, read, json } = project(files);
    run('baseline');
    expect(read('.steadyplan-baseline.json')).not.toContain('Zq');
    expect(json('check')).toMatchObject({ findings: [], baselined: 2 });
  });

  test('that spells out secret keys still matches', () => {
    const { json, write } = project(files);
    const { rule } = json('check').findings[0];
    const entryOf = (attribute) => ({ rule, folder: '.', resource: 'terraform_data.a', attribute, count: 1 });
    write(
      '.steadyplan-baseline.json',
      JSON.stringify({ version: 1, findings: ['input.Zq', 'input.made-up-Zq72'].map(entryOf) }),
    );
    expect(json('check')).toMatchObject({ findings: [], baselined: 2 });
  });
});

describe('a patch', () => {
  const main = VARIABLES + database('var.encoding');

  test.each([
    ['above', 'token = "Zq"\nencoding = "utf8"\nx = 1\n', []],
    ['two lines below', 'x = 1\nencoding = "utf8"\ny = 1\ntoken = "Zq"\n', []],
    ['below, on a last line with no end', 'x = 1\nencoding = "utf8"\ntoken = "Zq"', ['--unidiff-zero']],
    ['in a heredoc, with CRLF', 'token = <<X\r\nZq\r\nX\r\nencoding = "utf8"\r\n\r\n', []],
  ])('with a secret %s still applies', (_, values, gitFlags) => {
    const { run, read, folder } = project({ 'main.tf': main, 'terraform.tfvars': values });
    const { stdout: patch, stderr } = run('check', '--diff');
    expect([patch.includes('Zq'), stderr]).toEqual([false, '']);
    expect(applyPatch(values, patch)).toBe(values.replace('utf8', 'UTF8'));
    expect(spawnSync('git', ['apply', ...gitFlags], { cwd: folder, input: patch }).status).toBe(0);
    expect(read('terraform.tfvars')).toBe(values.replace('utf8', 'UTF8'));
  });

  test('blanks a changed line, also in a file that is read through a link, and says that it will not apply', () => {
    const { run, path } = project({
      'a/main.tf': main,
      'b/main.tf': database('"utf8"'),
      'shared/values.tfvars.json': '{"encoding":"utf8","pin":"Zq"}\n',
    });
    symlinkSync(path('shared/values.tfvars.json'), path('a/terraform.tfvars.json'));
    const { stdout, stderr } = run('check', '--diff');
    expect(stdout).toContain('-{"encoding":"utf8","pin":"**"}\n+{"encoding":"UTF8","pin":"**"}\n');
    expect(stderr).toContain('will not apply');
  });
});

const BOX = `${VARIABLES}resource "acme_box" "a" {\n  zone = "eu"\n  code = "Zq"\n  note = var.pin\n  url = "x"\n}\n`;
const side = (change) => ({
  zone: change('eu'),
  code: 'Zq',
  note: change('zq'),
  url: change('https://a/?t=made%26up-zq72'),
});
const PLANNED = {
  'main.tf': BOX,
  'terraform.tfvars': 'token = "made&up-Zq72"\npin = "zq"\n',
  ...twoPlans([
    update(
      'acme_box.a',
      side((text) => text.toUpperCase()),
      side(String),
      { after_sensitive: { code: true } },
    ),
  ]),
};

test('explain hides what the sources mark and the plan does not, and the reverse', () => {
  const { run, read } = project(PLANNED);
  const outputs = [[], ['--format', 'json'], ['--diff'], ['--save-facts', '--fix', '--unsafe-fixes']].map((flags) =>
    run('explain', 'plan.json', 'again.json', ...flags),
  );
  expect(outputs[0].stdout).toContain('3 warnings');
  expect(outputs[2].stdout).toContain('+  zone = "EU"');
  expect(outputs.map(({ stdout, stderr }) => stdout + stderr).join() + read('steadyplan-facts.yaml')).not.toMatch(
    /Zq/i,
  );
  expect(read('main.tf').replace('code = "Zq"', '')).not.toMatch(/Zq/i);
});

test('explain shows and cures a value that only equals a short secret', () => {
  const { run } = project({
    'main.tf': `${VARIABLES}resource "acme_box" "a" {\n  stage = "prod"\n}\n`,
    'terraform.tfvars': 'pin = "prod"\n',
    'plan.json': planOf([update('acme_box.a', { stage: 'PROD' }, { stage: 'prod' })]),
  });
  expect(run('explain', 'plan.json').stdout).toMatch(/stage = "prod"[^]*has "PROD"[^]*fix: Write it as/);
});

test("the editor's diagnostics, hovers, actions and plan report hold no secret", async () => {
  const text = KEYED + BOX;
  const { folder, path } = project({ ...PLANNED, 'main.tf': text });
  const editor = await connect(CLI, [folder]);
  onTestFinished(editor.stop);
  await editor.open(path('main.tf'), text);
  const { report } = await editor.execute('explainPlan', ...['.', 'plan.json'].map((name) => editor.uriOf(path(name))));
  const diagnostics = await editor.until(path('main.tf'), ({ length }) => length === 4);
  const hover = await editor.connection.sendRequest('textDocument/hover', {
    textDocument: { uri: editor.uriOf(path('main.tf')) },
    position: diagnostics[0].range.start,
  });
  const actions = await editor.actions(path('main.tf'), 1);
  expect([report, hover.contents.value, actions[0].title]).toEqual([
    expect.stringContaining('are sensitive'),
    expect.stringContaining('**'),
    expect.any(String),
  ]);
  expect(JSON.stringify([report, diagnostics, hover, actions]).replaceAll(/file:[^"]*/g, '')).not.toMatch(/Zq/i);
});
