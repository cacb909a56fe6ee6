import { expect, test } from 'vitest';
import { parseFragment } from '../../server/src/syntax/hcl';
import { evaluate } from '../../server/src/values/evaluate';
import { differs } from '../../server/src/checks/fact-functions';
import { quote } from '../../server/src/values/render';
import { configurationOf } from '../support/evaluating';

const valueIn = (files, text) => evaluate(parseFragment(text, 'expression'), configurationOf(files).top.scope);

const FILES = {
  'main.tf': '',
  'sites/a.yaml': 'name: first',
  'sites/old/b.yaml': 'name: second',
  'sites/.draft.txt': '',
  '.ssh/config.txt': '',
};

test('the files of a fileset can be read', () => {
  const names = '[for f in fileset(path.module, "sites/**/*.yaml") : yamldecode(file("${path.module}/${f}")).name]';
  expect(quote(valueIn(FILES, names))).toBe('["first", "second"]');
});

test.each([
  'fileset(".ssh", "*")',
  'fileset("sites", "*.txt")',
  'fileset(".", "**/*.txt")',
  'fileexists(".ssh/config.txt")',
])('what is hidden is not listed: %s', (text) => expect(valueIn(FILES, text).kind).toBe('unknown'));

test.each(['fileset("sites", "*.zip")', 'fileset("build", "*")', 'fileexists("sites/c.yaml")'])(
  'what may be built later is not taken for absent: %s',
  (text) => expect(valueIn(FILES, text).kind).toBe('unknown'),
);

test.each([
  ['try(fileset("teams", "*.yaml"), ["x"])', '[]'],
  ['try(fileset("${path.module}/sites/new/a", "**"), ["x"])', '[]'],
  ['try(fileset(null, "*"), "none")', '"none"'],
  ['try(pathexpand(null), "none")', '"none"'],
  ['try(file(null), "none")', '"none"'],
])('an optional folder that is absent, or a path that is null, is known: %s', (text, expected) =>
  expect(quote(valueIn(FILES, text))).toBe(expected),
);

test.each(['"../other"', '"/etc/teams"', '"~/teams"', '".build"', '"site*"', '"sites/a.yaml"', '"sites/old"'])(
  'a folder that is elsewhere, hidden, a pattern or there is not taken for absent: %s',
  (path) => expect(valueIn(FILES, `try(fileset(${path}, "*.zip"), [])`).kind).toBe('unknown'),
);

test.each([
  ['.gitignore', 'build/', 'unknown'],
  ['.gitignore', 'sites/build/*', 'unknown'],
  ['sites/.gitignore', '/build', 'unknown'],
  ['.gitignore', '/build', 'list'],
])('a folder that git ignores may be built: %s with %s', (name, pattern, kind) =>
  expect(valueIn({ ...FILES, [name]: pattern }, 'try(fileset("sites/build", "*"), [])').kind).toBe(kind),
);

test('outside try, a null path leaves its neighbours known', () => {
  expect(quote(valueIn(FILES, '{ name = "a", text = file(null) }.name'))).toBe('"a"');
});

test('a partly known merge gives its sure entries in the order of their keys', () => {
  const { members } = valueIn(FILES, 'keys(merge(f(), { z = 1, a = 2 }))');
  expect(members.map(quote)).toEqual(['"a"', '"z"']);
});

test.each([
  ['false || {}.a', '"an error"'],
  ['{}.a && true', '"an error"'],
  ['{}.a || {}.b', '"an error"'],
])('an error counts where the other side does not decide: %s', (text, expected) =>
  expect(quote(valueIn(FILES, `try(${text}, "an error")`))).toBe(expected),
);

test.each(['true || {}.a', '{}.a || true', 'false && {}.a', 'uuid() == "a" || {}.a'])(
  'whether an error counts depends on the release where the other side may decide: %s',
  (text) => expect(valueIn(FILES, `try(${text}, "an error")`).kind).toBe('unknown'),
);

test('a sensitive template gives sensitive text', () => {
  expect(
    valueIn({ 'main.tf': 'locals { t = sensitive("key $${a}") }' }, 'templatestring(local.t, { a = 1 })'),
  ).toMatchObject({
    value: 'key 1',
    sensitive: true,
  });
});

const policy = (more = '') => ({
  'main.tf': `variable "arn" {}
    data "aws_iam_policy_document" "p" {
      ${more}
      statement {
        actions   = ["s3:GetObject", "s3:PutObject"]
        resources = ["home/&{aws:username}"]
        principals {
          type        = "AWS"
          identifiers = [var.arn]
        }
        condition {
          test     = "Bool"
          variable = "aws:SecureTransport"
          values   = [true]
        }
      }
    }`,
});

const DOCUMENT = 'data.aws_iam_policy_document.p.json';

test.each([
  ['Version', '"2012-10-17"'],
  ['Statement[0].Effect', '"Allow"'],
  ['Statement[0].Action', '["s3:PutObject", "s3:GetObject"]'],
  ['Statement[0].Resource', '"home/$${aws:username}"'],
  ['Statement[0].Principal', '{ AWS = var.arn }'],
  ['Statement[0].Condition', '{ Bool = { "aws:SecureTransport" = "true" } }'],
])('a policy document holds %s', (path, expected) => {
  expect(quote(valueIn(policy(), `jsondecode(${DOCUMENT}).${path}`))).toBe(expected);
});

test('a policy document that takes in others is not known', () => {
  expect(valueIn(policy('source_policy_documents = [var.arn]'), `jsondecode(${DOCUMENT})`).kind).toBe('unknown');
});

test.each([
  ['{ Sid = "", Action = ["s3:GetObject", "s3:PutObject"], Resource = ["home/$${aws:username}"] }', undefined],
  ['{ Action = "s3:GetObject" }', true],
])('a policy document differs from another policy only by more than its spelling: %s', (statement, expected) => {
  const [document, other] = valueIn(policy(), `[${DOCUMENT}, jsonencode({ Statement = ${statement} })]`).items;
  expect(differs(document, other)).toBe(expected);
});
