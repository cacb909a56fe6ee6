import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../server/src/config/bad-input';
import { changesOf } from '../../server/src/plan/changes';
import { HIDDEN, isExact, REST, UNKNOWN } from '../../server/src/plan/data';
import { mechanismOf } from '../../server/src/plan/mechanisms';
import { plannedRoots } from '../../server/src/plan/roots';
import { project } from '../support/cli';
import { mistyped, patience, runs } from '../support/hcl';
import { readPlan, readUnits, real, updating } from '../support/plan-text';

const summaryOf = (plan) =>
  [...changesOf(plan).values()]
    .flatMap(({ address, action, ordered, allLeaves }) => [
      `${address} ${action} ${ordered}`,
      ...allLeaves.map((leaf) => `${address} ${leaf.path.join('.')} ${mechanismOf(leaf)}`),
    ])
    .sort();
const verdicts = (text) =>
  [...changesOf(readPlan(text)).values()].flatMap(({ leaves }) =>
    leaves.map((leaf) => `${leaf.path.join('.')} ${mechanismOf(leaf)}`),
  );
const eachLine = (text, change) => text.split('\n').map(change).join('\n');
const LOG = real('terraform.log');
const PLAIN = stripVTControlCharacters(LOG);
const ZONE = updating('      ~ zone = "EU" -> "eu"');

describe('real output', () => {
  test.each(['terraform', 'tofu'])('the text of %s agrees with its JSON', (program) => {
    const [text, json] = [readPlan(real(`${program}.log`)), readPlan(real(`${program}.json`))];
    expect(summaryOf(text)).toEqual(summaryOf(json));
    const exact = [...changesOf(text).values()].flatMap(({ address, allLeaves }) =>
      allLeaves.filter(({ before, after }) => isExact([before, after])).map((leaf) => ({ address, leaf })),
    );
    expect(exact.length).toBeGreaterThan(10);
    for (const { address, leaf } of exact) expect(changesOf(json).get(address).allLeaves).toContainEqual(leaf);
  });

  test.each([
    ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['GitHub', eachLine(LOG, (line) => `plan\tRun it\t2026-03-02T10:15:00.1000000Z ${line}`)],
    ['GitLab', eachLine(LOG, (line) => `2026-03-02T10:15:00.100000Z 01O ${line}`)],
    ['Jenkins', eachLine(LOG, (line) => `[2026-03-02T10:15:00.100Z] ${line}`)],
    ['Terragrunt', eachLine(LOG, (line) => `08:44:20.426 STDOUT [app] tofu: ${line}`)],
    ["Terragrunt's JSON", eachLine(LOG, (msg) => JSON.stringify({ time: '', 'working-dir': 'app', msg }))],
    ['colours without their escapes', LOG.replaceAll('\x1b', '')],
    ['masked braces', PLAIN.replace(/(?<!EOT\n *)[{}]/g, '***')],
    ['a quotation', eachLine(PLAIN, (line) => `> ${line}`)],
    ['a bot', `\`\`\`diff\n${PLAIN.replace(/^( {1,14})([-+~])/gm, '$2$1').replace(/^~/gm, '!')}\`\`\``],
  ])('is read behind %s', (_, text) => {
    expect(summaryOf(readPlan(text))).toEqual(summaryOf(readPlan(PLAIN)));
  });

  test('JSON is read between the lines of a wrapper', () => {
    const json = real('tofu.json');
    for (const text of [json, JSON.stringify(JSON.parse(json), null, 2)])
      expect(readPlan(`[command]/bin/tofu show -json p\n${text}\n::debug::exitcode: 0`).changes).toEqual(
        readPlan(json).changes,
      );
  });
});

describe('the diff', () => {
  test('nested blocks, and what forces a replacement', () => {
    const [change] = readPlan(`
-/+ resource "acme_box" "a" {
      ~ id = "1" -> (known after apply)

      ~ disk {
          ~ kind = "SSD" -> "ssd" # forces replacement
            # (2 unchanged attributes hidden)
        }
      - timeouts {}
      + network (known after apply)
    }`).changes;
    expect(change).toMatchObject({ address: 'acme_box.a', action: 'replace', replacePaths: [['disk', 'kind']] });
    expect([change.before, change.after]).toEqual([
      { id: '1', disk: [{ kind: 'SSD', [REST]: HIDDEN }], timeouts: [{}], network: [], [REST]: HIDDEN },
      { id: UNKNOWN, disk: [{ kind: 'ssd', [REST]: HIDDEN }], timeouts: [], network: UNKNOWN, [REST]: HIDDEN },
    ]);
  });

  test.each([
    ['~ key = (sensitive)', 'key undefined'],
    ['+ key = (sensitive value)', 'key undefined'],
    ['~ key = "***" -> "***"', 'key undefined'],
    ['+ key = [\n- "a",\n]', 'key undefined'],
    ['~ key = <redacted>', 'key undefined'],
    ['~ key = 12345678901234567890 -> 12345678901234567891', 'key undefined'],
    ['~ key {\n# At least one attribute in this block is (or was) sensitive,\n}', 'key.0 undefined'],
    ['~ key = [\n- "a",\n# (1 unchanged element hidden)\n]', 'key undefined'],
    ['~ key = [\n- "a",\n...\n]', 'key undefined'],
    ['~ key = <<-EOT\n- a\n+ A\nEOT', 'key undefined'],
    ['~ key = [\n- "a",\n] -> null', 'key server-default'],
    ['      ~ key = <<~EOT\n            a\n          - b\n          + B\n        EOT', 'key case'],
  ])('%j gives %s', (body, verdict) => {
    expect(verdicts(updating(body))).toEqual([verdict]);
  });

  test('nothing is concluded from a part that is cut off', () => {
    const start = '  ~ resource "acme_box" "a" {\n';
    expect(verdicts(`${start}~ zones = [\n- "a",`)).toEqual(['zones undefined']);
    expect(verdicts(`${start}- rule {\n- port = 1 -> null\n}`)).toEqual(['rule undefined']);
    expect(verdicts(`${start}~ tags = {\n- a = 1`)).toEqual(['tags undefined']);
    expect(verdicts(`${start}~ doc = jsonencode(\n{\n- a = 1\n}`)).toEqual(['doc undefined']);
  });

  test('what stands whole before a cut is still read', () => {
    const start = '  ~ resource "acme_box" "a" {\n';
    expect(verdicts(`${start}- rule {}\ndisk {`)).toEqual(['rule server-default']);
    expect(verdicts(`${start}~ doc = jsonencode( # whitespace changes\n{\na = [`)).toEqual(['doc layout']);
    expect(verdicts(`${start}~ doc = jsonencode(\n~ {\n~ a = "A" -> "a"`)).toEqual(['doc case']);
  });

  test('drift and reasons are kept', () => {
    const { drift, changes } = readPlan(`
  # acme_box.a has been deleted
  - resource "acme_box" "a" {
      - id = "1" -> null
    }

Terraform will perform the following actions:

  # module.m["x"].data.acme_zone.z will be read during apply
  # (depends on a resource or a module with changes pending)
 <= data "acme_zone" "z" {
      + id = (known after apply)
    }`);
    expect(drift).toMatchObject([{ address: 'acme_box.a', action: 'delete' }]);
    expect(changes).toMatchObject([{ type: 'data.acme_zone', reason: 'read_because_dependency_pending' }]);
  });
});

describe('a log', () => {
  const ofUnit = (unit, text) => eachLine(text, (line) => `08:44:20.426 STDOUT [${unit}] terraform: ${line}`);

  test('of several plans gives the last', () => {
    expect(readUnits(`${ZONE}${ZONE}Apply complete!\nNo changes. Your infrastructure matches`)).toMatchObject([
      { plan: { changes: [] }, earlier: 1 },
    ]);
  });

  test.each([
    'Planning failed. Terraform encountered an error while generating this plan.',
    '│ Error: Invalid reference',
    '{"format_version":"1.2","planned_values":{},"errored":true}',
  ])('says that planning failed: %s', (text) => {
    expect(() => readPlan(text)).toThrow('planning failed');
  });

  test('gives only the unit whose folder is named', () => {
    const log = { path: '', units: readUnits(`${ofUnit('a', ZONE)}\n${ofUnit('b', ZONE)}`) };
    expect(plannedRoots('/live/b', log, undefined, () => false).roots).toMatchObject([
      { unit: 'b', folder: '/live/b' },
    ]);
  });

  test('of interleaved units is explained against the folder of each', () => {
    const source = 'resource "acme_box" "a" {\n  zone = "eu"\n}\n';
    const log = eachLine(ZONE, (line) => ['a', 'live/b', 'gone'].map((unit) => ofUnit(unit, line)).join('\n'));
    const { run } = project({ 'a/main.tf': source, 'live/b/main.tf': source, log });
    const { stdout, stderr } = run('explain', 'log', '--format', 'json');
    expect(JSON.parse(stdout).findings).toMatchObject([
      { file: 'a/main.tf', range: { start: { line: 2 } } },
      { file: 'live/b/main.tf', range: { start: { line: 2 } } },
      { file: null, message: expect.stringContaining('[gone]') },
    ]);
    expect(stderr).toContain('the folder of gone was not found');
  });

  test('does not show what the sources mark as secret', () => {
    const source = `variable "zone" {\n  default = "hunter2"\n  sensitive = true\n}\nresource "acme_box" "a" {\n  zone = var.zone\n}\n`;
    const { run } = project({ 'main.tf': source, log: updating('~ zone = "HUNTER2" -> "hunter2"') });
    const { stdout } = run('explain', 'log');
    expect(stdout).toContain('plan/case');
    expect(stdout).not.toMatch(/hunter2/i);
  });
});

describe('any text is read or refused', () => {
  const survives = (text) => {
    try {
      return readUnits(text).flatMap(({ plan }) => summaryOf(plan));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
    }
  };

  test('shuffled and mistyped lines', { timeout: patience }, () => {
    const shuffled = fc.array(fc.constantFrom(...PLAIN.split('\n')), { maxLength: 60, size: 'max' });
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      mistyped(fc.constant(PLAIN)),
      mistyped(shuffled.map((lines) => updating(lines.join('\n')))),
    );
    fc.assert(
      fc.property(texts, (text) => void survives(text)),
      runs(400),
    );
  });

  // At this size, work that grows with the square of the input would outlast the test.
  test.each([
    ' ',
    'a',
    'a.',
    'a ',
    '"',
    '\\"',
    '[',
    '*',
    '1',
    '\x1b[',
    '~ a = {\n',
    '~ a = [\n',
    '~ a = <<-EOT\n',
    '# (a\n',
  ])('a long run of %j', { timeout: patience }, (piece) => {
    const run = piece.repeat(300_000 / piece.length);
    for (const text of [`${run}\n${ZONE}`, `${ZONE}${updating(`~ a = ${run}`)}`])
      expect(survives(text)).toContain('acme_box.a update false');
  });
});
