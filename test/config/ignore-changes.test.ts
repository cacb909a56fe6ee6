import { describe, expect, test } from 'vitest';
import { ignores } from '../../server/src/config/ignore-changes';
import { parseFile } from '../../server/src/config/workspace';
import { check, fixed, found } from '../support/examples';

const resource = (type, body, entries?) =>
  `resource "${type}" "a" {\n  ${body}\n${entries ? `  lifecycle {\n    ignore_changes = [${entries}]\n  }\n` : ''}}\n`;
const inJson = (type, body) => JSON.stringify({ resource: { [type]: { a: body } } }, undefined, 2);

describe('an entry covers a path', () => {
  const MAP = ['aws_vpc', 'tags = { Made = 1 }', ['tags', 'Made']];
  const OTHER_MAP = ['aws_lambda_function', 'environment { variables = var.v }', ['environment', 0, 'variables', 'A']];
  const BLOCK = ['aws_instance', 'disk { size = 1 }', ['disk', 0, 'size']];
  const LIST = ['aws_instance', 'ips = [1, 2]', ['ips', 1]];
  const OBJECT = ['terraform_data', 'input = { a = { b = 1 } }', ['input', 'a', 'b']];
  const EITHER = ['acme_box', 'settings = { a = 1 }', ['settings', 'a']];

  test.each([
    ['tags["Made"]', true, MAP],
    ['"tags[\\"Made\\"]"', true, MAP],
    ['"tags"', true, MAP],
    ['tags.Made', false, MAP],
    ['"tags.Made"', false, MAP],
    ['tags["Name"]', false, MAP],
    ['tags["Made"]', false, ['aws_vpc', 'tags = var.v', ['tags']]],
    ['tags[0]', false, ['aws_vpc', 'tags = { 0 = 1 }', ['tags', '0']]],
    ['tags["0"]', true, ['aws_vpc', 'tags = { 0 = 1 }', ['tags', '0']]],
    ['labels.made', false, ['acme_box', 'labels = { made = 1 }', ['labels', 'made']]],
    ['environment[0].variables["A"]', true, OTHER_MAP],
    ['environment[0].variables.A', false, OTHER_MAP],
    ['disk[0].size', true, BLOCK],
    ['disk.0.size', true, BLOCK],
    ['disk.size', true, BLOCK],
    ['disk["anything"]', true, BLOCK],
    ['disk[0]["size"]', false, BLOCK],
    ['disk["0"].size', false, BLOCK],
    ['disk[1].size', false, BLOCK],
    ['api[0].x', false, ['azuread_application', '', ['api', 0, 'x']]],
    ['api', true, ['azuread_application', '', ['api', 0, 'x']]],
    ['tags["A"]', true, ['aws_vpc', '', ['tags', 'A']]],
    ['ips[1]', true, LIST],
    ['ips[0]', false, LIST],
    ['ips["0"]', true, LIST],
    ['ips["0"]', true, ['aws_instance', 'ips = var.v', ['ips']]],
    ['input.a.b', true, OBJECT],
    ['input.a["other"]', true, OBJECT],
    ['input["a"].b', false, OBJECT],
    ['input.a', false, ['terraform_data', 'input = tomap({ a = 1 })', ['input', 'a']]],
    [
      'manifest.labels.a',
      true,
      ['kubernetes_manifest', 'manifest = { labels = { a = 1 } }', ['manifest', 'labels', 'a']],
    ],
    ['settings.a', true, ['aws_s3tables_table', 'settings = { a = 1 }', ['settings', 'a']]],
    ['settings.a', true, EITHER],
    ['settings["a"]', true, EITHER],
    ['settings.b', false, EITHER],
  ])('%s: %s', (entry, covered, [type, body, path]) => {
    expect(ignores(parseFile('/main.tf', resource(type, body, entry)).blocks[0], path)).toBe(covered);
  });

  test.each([
    ['tags["Made"]', true, { tags: { Made: 1 } }, ['tags', 'Made']],
    ['tags.Made', false, { tags: { Made: 1 } }, ['tags', 'Made']],
    ['disk[0].size', true, { disk: { size: 1 } }, ['disk', 'size']],
    ['disk[0].size', true, { disk: [{ size: 1 }] }, ['disk', 0, 'size']],
    ['disk[0].size', false, { disk: [{}, { size: 1 }] }, ['disk', 1, 'size']],
    ['disk[0].tags.A', false, { disk: { tags: { A: 1 } } }, ['disk', 'tags', 'A']],
  ])('%s in JSON: %s', (entry, covered, body, path) => {
    const text = inJson('aws_instance', { ...body, lifecycle: { ignore_changes: [entry] } });
    expect(ignores(parseFile('/main.tf.json', text).blocks[0], path)).toBe(covered);
  });
});

describe('the fix', () => {
  const SEALED = 'tags = { Seal = bcrypt("a") }';

  test.each([
    ['aws_vpc', SEALED, 'tags["Seal"]'],
    ['aws_vpc', 'tags = { "a/b" = bcrypt("a") }', 'tags["a/b"]'],
    ['terraform_data', 'input = { a = { b = bcrypt("a") } }', 'input.a.b'],
    ['acme_box', 'settings = { a = bcrypt("a") }', 'settings["a"]'],
    ['acme_box', 'settings = { a = { b = bcrypt("a") } }', 'settings["a"]'],
  ])('for %s with %s writes %s', (type, body, entry) => {
    const text = fixed(resource(type, body), /ignore_changes/);
    expect(text).toContain(`ignore_changes = [${entry}]`);
    expect(found(text)).toEqual([]);
  });

  test.each([
    ['self.api.x', '', 'api'],
    ['self.api.x', 'api {}', 'api[0].x'],
    ['self.api.labels["x"]', '', 'api'],
    ['self.labels["x"]', '', 'labels["x"]'],
  ])('for the target %s, with "%s" written, writes %s', (target, body, entry) => {
    const path = target.slice(5).replace('api.', 'api[0].');
    const fix = { title: 'Ignore it', unsafe: 'u', steps: [{ ignore: target }] };
    const about = { id: 'acme/a', title: 't', explanation: 'e', effect: 'update', message: 'm' };
    const fact = { ...about, check: 'normal-form', resources: 'acme_box', argument: 'zone', stored: 'lower(value)' };
    const facts = [{ ...fact, changes: [path], fixes: [fix] }];
    const files = {
      '.steadyplan.json': '{"facts": ["f.yaml"]}',
      'f.yaml': JSON.stringify({ version: 1, providers: { acme: { sources: ['example/acme'] } }, facts }),
      'main.tf': resource('acme_box', `zone = "EU"\n  ${body}`),
    };
    expect(fixed(files, /Ignore it/)['main.tf']).toContain(`ignore_changes = [${entry}]`);
  });

  test('mends a dotted key, and leaves the other entries', () => {
    expect(fixed(resource('aws_vpc', SEALED, 'tags.Seal, cidr_block'), /ignore_changes/)).toBe(
      resource('aws_vpc', SEALED, 'tags["Seal"], cidr_block'),
    );
  });

  test('mends it in JSON too', () => {
    const files = (entry) => ({
      'main.tf.json': inJson('aws_vpc', { tags: { Seal: '${bcrypt("a")}' }, lifecycle: { ignore_changes: [entry] } }),
    });
    expect(fixed(files('tags.Seal'), /ignore_changes/)).toEqual(files('tags["Seal"]'));
  });
});

test.each([
  ['all', '[cidr_block]', 0],
  ['[cidr_block]', 'all', 0],
  ['[tags]', '[]', 0],
  ['[tags]', '[cidr_block]', 1],
])('ignore_changes = %s, overridden by %s, leaves %i findings', (base, patch, count) => {
  const vpc = (body, list) => `resource "aws_vpc" "a" {\n${body}\nlifecycle { ignore_changes = ${list} }\n}\n`;
  const files = { 'main.tf': vpc('tags = { Made = timestamp() }', base), 'override.tf': vpc('', patch) };
  expect(check(files).findings).toHaveLength(count);
});
