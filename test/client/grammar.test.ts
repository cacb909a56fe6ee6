import { readFileSync } from 'node:fs';
import * as oniguruma from 'vscode-oniguruma';
import * as textmate from 'vscode-textmate';
import { expect, test } from 'vitest';

await oniguruma.loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm'));
const [{ scopeName, path }] = JSON.parse(readFileSync('package.json', 'utf8')).contributes.grammars;
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(readFileSync(path, 'utf8'), path),
}).loadGrammar(scopeName);

/** The innermost scope at the start of the last `part` in the text. */
function scopeOf(text, part) {
  const lines = text.slice(0, text.lastIndexOf(part)).split('\n');
  let result = { ruleStack: textmate.INITIAL, tokens: [] };
  for (const line of text.split('\n').slice(0, lines.length)) result = grammar.tokenizeLine(line, result.ruleStack);
  return result.tokens.find(({ endIndex }) => endIndex > lines.at(-1).length).scopes.at(-1);
}

test.each([
  ['resource "a" "b" {', 'resource', 'storage.type.block'],
  ['resource "a" "b" {', '"b"', 'entity.name.type.label'],
  ['größe = 1.5', 'größe', 'variable.other.property'],
  ['a = 1.5', '1.5', 'constant.numeric'],
  ['a = b1', '1', 'variable.other'],
  ['a = null', 'null', 'constant.language'],
  ['a = provider::x::f(1)', 'provider', 'support.function'],
  ['a = [for x in y : x]', 'for', 'keyword.control'],
  ['a = "x # y"', '#', 'string.quoted'],
  ['a = "${f({ b = "c" })} tail"', 'tail', 'string.quoted'],
  ['a = "${var.x}"', 'var', 'variable.language'],
  ['a = "$${x}"', 'x', 'string.quoted'],
  ['a = "C:\\ISO"', '\\I', 'invalid.illegal'],
  ['a = <<-E\n  " # text\n  E\nb = 1', 'text', 'string.unquoted.heredoc'],
  ['a = <<-E\n  "\n  E\nb = 1', 'b', 'variable.other.property'],
  ['a = "open\nb = 1', 'b', 'variable.other.property'],
  ['/* a\nb = 1 */', 'b', 'comment.block'],
  ['a = 1 // b', 'b', 'comment.line'],
])('in %j, %j is %s', (text, part, scope) => {
  expect(scopeOf(text, part)).toContain(scope);
});
