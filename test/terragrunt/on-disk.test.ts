import { mkdirSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CLI, project } from '../support/cli';
import { connect } from '../support/client';
import { database } from '../support/examples';
import { planOf, update } from '../support/plans';

const UNIT = 'live/prod/terragrunt.hcl';
const MODULE = `variable "encoding" {}\nvariable "password" {\n  sensitive = true\n}\n${database('var.encoding')}`;
const unit = (inputs) =>
  `include "root" {\n  path   = find_in_parent_folders("root.hcl")\n  expose = true\n}\nterraform {\n  source = "../../modules//db"\n}\ninputs = { ${inputs} }\n`;
const root = (isOld) => `locals {\n  is_old = ${isOld}\n}\n`;
const estate = (inputs) => ({ 'modules/db/main.tf': MODULE, 'live/root.hcl': root(false), [UNIT]: unit(inputs) });

test('the line that is shown holds no secret', () => {
  const { stdout } = project(estate('password = "made-up-Zq72", encoding = "utf8"')).run('check');
  expect(stdout).toContain('inputs = { password = "************", encoding = "utf8" }');
  expect(stdout).not.toContain('Zq72');
});

test('an included file that is named alone, as by the pre-commit hook, brings its units', () => {
  const { findings } = project(estate('encoding = "utf8"')).json('check', 'live/root.hcl');
  expect(findings).toMatchObject([{ file: UNIT }]);
});

test('--fix keeps the mark and the line ends, and leaves a file that another unit links to', () => {
  const text = `\uFEFF${unit('encoding = "utf8"').replaceAll('\n', '\r\n')}`;
  const { run, read, write, path } = project({ ...estate(''), [UNIT]: text });
  run('check', '--fix');
  expect(read(UNIT)).toBe(text.replace('utf8', 'UTF8'));

  write(UNIT, text);
  mkdirSync(path('live/dev'));
  symlinkSync(path(UNIT), path('live/dev/terragrunt.hcl'));
  run('check', '--fix');
  expect(read(UNIT)).toBe(text);
  expect(read('modules/db/main.tf')).toContain('upper(var.encoding)');
});

test("explain in a unit's folder finds the input, and fixes it", () => {
  const plan = planOf([update('postgresql_database.a', { encoding: 'UTF8' }, { encoding: 'utf8' })]);
  const { run, json, read } = project({ ...estate('encoding = "utf8"'), 'plan.json': plan });
  expect(json('explain', 'plan.json', '--dir', 'live/prod').findings).toMatchObject([{ file: UNIT }]);
  run('explain', 'plan.json', '--dir', 'live/prod', '--fix');
  expect(read(UNIT)).toBe(unit('encoding = "UTF8"'));
});

test('an editor follows unsaved text in an included file, and offers the fix in the unit', async () => {
  const files = estate('encoding = include.root.locals.is_old ? "utf8" : "UTF8"');
  const { path } = project(files);
  const { open, change, until, actions, stop } = await connect(CLI, [path('.')]);
  onTestFinished(stop);
  await open(path(UNIT), files[UNIT]);
  await open(path('live/root.hcl'), root(true));
  await until(path(UNIT), ({ length }) => length === 1);
  const [{ edit }] = await actions(path(UNIT), 7);
  const document = TextDocument.create('', '', 0, files[UNIT]);
  expect(TextDocument.applyEdits(document, edit.documentChanges[0].edits)).toBe(files[UNIT].replace('utf8', 'UTF8'));
  await change(path('live/root.hcl'), root(false));
  await until(path(UNIT), ({ length }) => length === 0);
});
