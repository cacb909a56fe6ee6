import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFile } from '../../server/src/config/workspace';
import { parseHcl } from '../../server/src/syntax/hcl';
import { referenceParse } from '../../server/src/syntax/reference-parser';
import { catalogue, check, vswitch } from '../support/examples';
import { expression, file, mistyped, patience, runs } from '../support/hcl';
import { outline, referenceOutline } from '../support/outline';

/** Undefined if it refuses the text. hcl2json also fails, in its own code, on some valid ones. */
const reference = (text) =>
  referenceParse('a.tf', text).catch((error) => (/^parse config/.test(error.message) ? undefined : 'valid'));

test("valid files are read as HashiCorp's parser reads them", { timeout: patience }, async () => {
  await fc.assert(
    fc.asyncProperty(file, async (text) => {
      const [tree, theirs] = [parseHcl('a.tf', text), await reference(text)];
      expect(tree.errors.length === 0).toBe(theirs !== undefined);
      if (typeof theirs === 'object') expect(referenceOutline(theirs, outline(tree))).toEqual(outline(tree));
    }),
    runs(300),
  );
});

test("mistyped files are accepted just when HashiCorp's parser accepts them", { timeout: patience }, async () => {
  await fc.assert(
    fc.asyncProperty(mistyped(file), async (text) => {
      expect(parseHcl('a.tf', text).errors.length === 0).toBe((await reference(text)) !== undefined);
    }),
    runs(1500),
  );
});

test('no text makes a parser throw, and every error lies inside it', { timeout: patience }, () => {
  const names = fc.constantFrom('a.tf', 'a.tf.json', 'a.tfvars.json', 'a.yaml');
  const texts = fc.oneof(fc.string({ unit: 'binary' }), mistyped(fc.json()), mistyped(file));
  fc.assert(
    fc.property(names, texts, (name, typed) => {
      const text =
        name === 'a.yaml' ? `apiVersion: a.crossplane.io/v1\nkind: A\nspec:\n  forProvider: ${typed}` : typed;
      for (const { start, end } of parseFile(name, text).errors)
        expect(start >= 0 && start <= end && start <= text.length).toBe(true);
    }),
    runs(1000),
  );
});

test('no expression makes a check fail', { timeout: patience }, () => {
  fc.assert(
    fc.property(expression, (text) => {
      expect(
        check(vswitch(text, `  x = [timestamp(), ${text}]\n`)).problems.filter(({ kind }) => kind === 'input'),
      ).toEqual([]);
    }),
    runs(300),
  );
});

const examples = catalogue.facts
  .flatMap(({ examples: { bad } }) => bad)
  .filter((files) => Object.keys(files).join() === 'main.tf' && !files['main.tf'].includes('<<'))
  .map((files) => files['main.tf']);

/** An example as someone else might have saved it. */
const restyled = fc
  .tuple(
    fc.constantFrom(...examples),
    fc.boolean(),
    fc.boolean(),
    fc.constantFrom('  ', '\t', '    '),
    fc.array(fc.nat(60), { maxLength: 6 }),
  )
  .map(([text, marked, windows, indent, commented]) => {
    const lines = text.split('\n').map((line, index) => {
      const comment = commented.includes(index)
        ? [` # ${index}·注`, ` // ${index}·😀`, ` /* ${index}·é */`][index % 3]
        : '';
      return line.replace(/^(?: {2})+/, (spaces) => indent.repeat(spaces.length / 2)) + comment;
    });
    return `${marked ? '\uFEFF' : ''}# 0·first\n${lines.join('\n').trimEnd()}`.replaceAll(
      '\n',
      windows ? '\r\n' : '\n',
    );
  });

test('fixing keeps marks, line ends and comments, still parses, and converges', { timeout: patience }, () => {
  fc.assert(
    fc.property(restyled, (text) => {
      const files = check(text).fixAll(true);
      const after = files['main.tf'];
      expect(check(files).problems).toEqual([]);
      expect(check(files).fixAll(true)).toEqual(files);
      expect(after.lastIndexOf('\uFEFF')).toBe(text.lastIndexOf('\uFEFF'));
      expect(after).not.toMatch(text.includes('\r') ? /[^\r]\n/ : /\r/);
      for (const comment of text.match(/\d+·\S+/g)) expect(after).toContain(comment);
    }),
    runs(400),
  );
});

test('fixing a mistyped file never adds a syntax error', { timeout: patience }, () => {
  fc.assert(
    fc.property(mistyped(fc.constantFrom(...examples)), (text) => {
      const before = check(text);
      expect(before.problems.filter(({ kind }) => kind === 'input')).toEqual([]);
      expect(check(before.fixAll(true)).problems.length).toBeLessThanOrEqual(before.problems.length);
    }),
    runs(400),
  );
});
