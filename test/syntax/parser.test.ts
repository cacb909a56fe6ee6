import { describe, expect, test } from 'vitest';
import { parseHcl } from '../../server/src/syntax/hcl';
import { referenceParse } from '../../server/src/syntax/reference-parser';
import { catalogue, check, UNSORTED, vswitch } from '../support/examples';
import { outline, referenceOutline } from '../support/outline';

const EDGES = [
  'a = 1e3',
  'a = 1 b = 2',
  'a =\n1',
  'a = "x\ny"',
  'a = {\n b = c\n (d) = 1\n}',
  'a = [1,,]',
  'a = [1,]',
  'a = { b = 1, }',
  'a = f(1,)',
  'a = f(1..., 2)',
  'a = 1\na = 2',
  'b { a = 1 }',
  'b { a = 1\n}',
  'b { c { } }',
  'b "${x}" {}',
  'a = "\\q"',
  'a = "${}"',
  'a = "%{ if x }"',
  'a = "%{ endif }"',
  'a = <<E\nx\n E\n',
  'a = <<E\nx',
  'a = <<E x\nE\n',
  "a = 'x'",
  'a = x ? 1',
  'a = [for x in y]',
  'a = { for = 1 }',
  'a = { "for" = 1 }',
  'a = x.1.2',
  'a = 1 /* c',
  '\uFEFFa = 1',
  'a = 1;',
  'a = <<E\nx\ry\nE\n',
];

const accepts = (text) => referenceParse('a.tf', text).then(Boolean, () => false);

describe("beside HashiCorp's parser", () => {
  test.each(EDGES)('it agrees on %j', async (text) => {
    expect(parseHcl('a.tf', text).errors.length === 0).toBe(await accepts(text));
  });

  test('it reads the same blocks, arguments and constants in every example of the catalogue', async () => {
    const files = catalogue.facts
      .filter(({ check }) => check !== 'backslashes')
      .flatMap(({ examples }) => Object.entries(examples.bad[0]));
    const texts = files.filter(([name]) => name.endsWith('.tf')).map(([, text]) => text);
    expect(texts.length).toBeGreaterThan(150);
    for (const text of texts) {
      const ours = outline(parseHcl('a.tf', text));
      expect(referenceOutline(await referenceParse('a.tf', text), ours)).toEqual(ours);
    }
  });
});

test.each(['a =', 'a = "open', 'b {', 'a = var.', 'a = [1,', 'a = "${x', 'word', 'a = <<E'])(
  'the typo %j does not hide the findings in other blocks',
  (typo) => {
    const text = `${vswitch(UNSORTED).replace('"a"', '"first"')}resource "x" "y" {\n  ${typo}\n}\n\n${vswitch(UNSORTED)}`;
    expect(check(text).findings).toHaveLength(2);
    expect(parseHcl('a.tf', text).errors).toHaveLength(1);
  },
);
