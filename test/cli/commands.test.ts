import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import Ajv04 from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { applyPatch } from 'diff';
import { describe, expect, test } from 'vitest';
import { CLI, project } from '../support/cli';
import { catalogue, machine, requiring, SORTED, UNSORTED, vswitch } from '../support/examples';

const BAD = { 'main.tf': vswitch(UNSORTED) };

describe('check', () => {
  test('prints the documented JSON', () => {
    expect(
      project({ 'net/main.tf': `\uFEFF${vswitch(`/* 😀 */ ${UNSORTED}`)}`, 'broken.tf': 'a {' }).json('check'),
    ).toMatchObject({
      version: 1,
      files: 2,
      findings: [
        {
          rule: 'vsphere/adapter-order',
          severity: 'warning',
          file: 'net/main.tf',
          range: { start: { line: 2, column: 31 }, end: { line: 2, column: 51 } },
          address: 'vsphere_host_virtual_switch.a',
          attribute: 'network_adapters',
          related: [],
          fixes: [{ title: 'Sort the adapters', safe: true }, { safe: false }, { safe: false }],
        },
      ],
      problems: [
        { file: 'broken.tf', range: { start: { line: 1, column: 1 } }, message: 'This block is never closed.' },
      ],
    });
  });

  test('shows a code frame, with no colour and no progress in a pipe', () => {
    const { stdout, stderr } = project(BAD).run('check');
    expect(stdout).toContain(`  2 |   network_adapters = ${UNSORTED}\n    | ${' '.repeat(21)}${'^'.repeat(20)}\n`);
    expect(stdout + stderr).not.toContain('\x1b');
    expect(stderr).toBe('');
  });

  test('colours when forced, unless NO_COLOR is set', () => {
    const { runWith } = project(BAD);
    expect(runWith({ env: { FORCE_COLOR: '1' } }, 'check').stdout).toContain('\x1b[33m');
    expect(runWith({ env: { FORCE_COLOR: '1', NO_COLOR: '1' } }, 'check').stdout).not.toContain('\x1b');
  });

  test("keeps a file's control characters from the terminal", () => {
    expect(project({ 'main.tf': vswitch(`${UNSORTED} # \x1b[2J`) }).run('check').stdout).not.toContain('\x1b');
  });

  test.each([
    [{ 'main.tf': vswitch(SORTED) }, [], 0],
    [BAD, [], 1],
    [BAD, ['--fail-on', 'never'], 0],
    [{ 'main.tf': machine('hv_mode = "hvAuto"\n') }, [], 0],
    [{ 'main.tf': machine('hv_mode = "hvAuto"\n') }, ['--fail-on', 'info'], 1],
    [{ 'main.tf': 'a {' }, [], 1],
    [BAD, ['--format', 'xml'], 2],
    [BAD, ['--var-file', 'missing.tfvars'], 2],
    [BAD, ['--provider-version', 'vsfere=2.0.0'], 2],
  ])('exits as documented (%#)', (files, flags, status) => {
    expect(project(files).run('check', ...flags).status).toBe(status);
  });

  test.each([
    ['a missing path', {}, ['.', 'nowhere'], /nowhere: there is no such file or folder/],
    ['UTF-16', { 'wide.tf': Buffer.from('\uFEFFlocals {}', 'utf16le') }, [], /wide.tf.*not UTF-8.*UTF-16/],
    ['binary data', { 'blob.tf': Buffer.from([0, 1, 2, 0]) }, [], /blob.tf.*not UTF-8/],
    ['bad settings', { '.steadyplan.json': '{"exclude": 1}' }, [], /\.steadyplan.json: at exclude/],
    ['a bad baseline', { '.steadyplan-baseline.json': '{"version": 2, "findings": []}' }, [], /only version 1/],
  ])('names %s, and checks the other files', (_, files, paths, cause) => {
    const { stdout, stderr, status } = project({ ...BAD, ...files }).run('check', ...paths);
    expect(stdout + stderr).toMatch(cause);
    expect(stdout).toContain('vsphere/adapter-order');
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBeGreaterThan(0);
  });

  test('says so when it finds no files', () => {
    expect(project({}).run('check')).toMatchObject({ status: 0, stderr: expect.stringContaining('no Terraform') });
  });

  test.skipIf(process.platform === 'win32')('ends quietly when its reader leaves', () => {
    const many = Array.from({ length: 400 }, (_, index) => vswitch(UNSORTED).replace('"a"', `"a${index}"`)).join('');
    const { folder } = project({ 'main.tf': many });
    const { stderr, stdout } = spawnSync('sh', ['-c', '"$0" "$1" check | head -c 4', process.execPath, CLI], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect({ stdout, stderr }).toEqual({ stdout: 'main', stderr: '' });
  });

  test('reports on what single files affect', () => {
    const { json } = project({
      'live/main.tf': `module "m" {\n source = "../m"\n n = ${UNSORTED}\n}`,
      'live/other.tf': vswitch(UNSORTED),
      'm/main.tf': `variable "n" {}\n${vswitch('var.n')}`,
    });
    const files = (...paths) => json('check', ...paths).findings.map(({ file }) => file);
    expect(files('m/main.tf')).toEqual(['live/main.tf']);
    expect(files('live/other.tf')).toEqual(['live/other.tf']);
  });

  test('answers for another provider release', () => {
    const { json } = project({ 'main.tf': requiring('2.5.1') + machine() });
    expect(json('check', '--provider-version', 'vsphere=2.8.2').findings).toEqual([]);
    expect(json('check', '--provider-version', 'vsphere=2.8.0').findings[0].message).toContain('On vSphere 7');
  });

  test('checks each environment, and reads variable files in order', () => {
    const { json } = project({
      'main.tf': `variable "n" {}\n${vswitch('var.n')}`,
      'dev.tfvars': `n = ${SORTED}`,
      'prod.tfvars': `n = ${UNSORTED}`,
    });
    const { findings } = json('check', '--environment', 'dev=dev.tfvars', '--environment', 'prod=prod.tfvars');
    expect(findings).toMatchObject([
      { file: 'prod.tfvars', environments: ['prod'], message: expect.stringContaining('(environment: prod)') },
    ]);
    expect(json('check', '--var-file', 'prod.tfvars', '--var-file', 'dev.tfvars').findings).toEqual([]);
  });

  test('--fix applies safe fixes only, and --diff writes nothing', () => {
    const text = requiring('2.5.1') + machine() + vswitch(UNSORTED);
    const { run, read } = project({ 'main.tf': text });
    const patch = run('check', '--diff').stdout;
    expect(read('main.tf')).toBe(text);
    expect(run('check', '--fix').status).toBe(1);
    expect(read('main.tf')).toBe(text.replace(UNSORTED, SORTED));
    expect(applyPatch(text, patch)).toBe(read('main.tf'));
    expect(run('check', '--fix', '--unsafe-fixes')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('terraform init -upgrade'),
    });
  });
});

describe('formats', () => {
  const files = { 'a, b/main.tf': requiring('2.5.1') + vswitch(UNSORTED), 'broken.tf': 'a {' };

  test('SARIF is valid, and its fingerprints stay when lines move', () => {
    const schema = JSON.parse(
      readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'),
    );
    const ajv = addFormats(
      new (schema.$schema.includes('draft-04') ? Ajv04 : Ajv)({ strict: false, unicodeRegExp: false }),
    );
    const { run, write } = project(files);
    const sarif = () => JSON.parse(run('check', '--format', 'sarif').stdout);
    const log = sarif();
    ajv.validate(schema, log);
    expect(ajv.errors).toBeNull();
    const [result] = log.runs[0].results;
    expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('a%2C%20b/main.tf');
    expect(result.relatedLocations).toHaveLength(1);
    expect(result.fixes[0].artifactChanges[0].replacements[0].insertedContent.text).toContain(SORTED);
    expect(log.runs[0].tool.driver.rules[0].help.markdown).toContain('## Evidence');
    write('a, b/main.tf', `\n\n${files['a, b/main.tf']}`);
    expect(sarif().runs[0].results[0].partialFingerprints).toEqual(result.partialFingerprints);
  });

  test('GitHub annotations escape their properties', () => {
    const lines = project(files).run('check', '--format', 'github').stdout.trimEnd().split('\n');
    expect(lines).toEqual([
      expect.stringMatching(/^::error file=broken.tf,line=1,/),
      expect.stringMatching(
        /^::warning file=a%2C b\/main.tf,line=10,endLine=10,col=22,endColumn=42,title=vsphere\/adapter-order::network/,
      ),
    ]);
  });

  test('GitLab gets its required fields', () => {
    expect(JSON.parse(project(files).run('check', '--format', 'gitlab').stdout)[1]).toEqual({
      description: expect.stringContaining('reordered'),
      check_name: 'vsphere/adapter-order',
      fingerprint: expect.stringMatching(/^[\da-f]{32}$/),
      severity: 'major',
      location: { path: 'a, b/main.tf', lines: { begin: 10 } },
    });
  });
});

describe('a baseline', () => {
  test('hides old findings however they move, fails on new ones, and reports stale entries', () => {
    const { run, json, write, read } = project(BAD);
    expect(run('baseline').status).toBe(0);
    write('main.tf', '');
    write('moved.tf', `\n\n${vswitch(UNSORTED).replace(' = ', '=')}`);
    expect(run('check', '--fix').status).toBe(0);
    expect(read('moved.tf')).toContain(UNSORTED);
    expect(run('check', '--no-baseline').status).toBe(1);
    write('moved.tf', vswitch(UNSORTED).replace('"a"', '"b"'));
    expect(json('check').findings.map(({ rule }) => rule)).toEqual([
      'vsphere/adapter-order',
      'steadyplan/stale-baseline',
    ]);
  });

  test('of format 1 opens', () => {
    const entry = {
      rule: 'vsphere/adapter-order',
      folder: '.',
      resource: 'vsphere_host_virtual_switch.a',
      attribute: 'network_adapters',
      count: 1,
    };
    const { json } = project({
      ...BAD,
      '.steadyplan-baseline.json': JSON.stringify({ version: 1, findings: [entry] }),
    });
    expect(json('check')).toMatchObject({ findings: [], baselined: 1 });
  });

  test('keeps the entries of folders that were not checked', () => {
    const { run, json } = project({ 'a/main.tf': BAD['main.tf'], 'b/main.tf': BAD['main.tf'] });
    run('baseline');
    run('baseline', 'a');
    expect(json('check')).toMatchObject({ findings: [], baselined: 2 });
    expect(json('check', 'a').findings).toEqual([]);
  });
});

test('rules lists the catalogue, and rule shows one', () => {
  const { run, json } = project({});
  const rules = json('rules');
  expect(rules).toHaveLength(catalogue.facts.length);
  expect(rules.find(({ id }) => id === 'vsphere/hv-mode')).toMatchObject({
    provider: 'vsphere',
    family: 'default-echo',
    basis: 'source',
  });
  expect(run('rule', 'vsphere/hv-mode').stdout).toContain('## Evidence');
  expect(run('rule', 'hv-mode')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean vsphere/hv-mode'),
  });
});

test('the published schema of the settings agrees with the product', () => {
  const isValid = new Ajv().compile(JSON.parse(readFileSync('schemas/settings.schema.json', 'utf8')));
  expect(isValid({ rules: { 'aws/*': 'off' }, platform: { vsphere: 8 }, environments: { dev: ['a'] } })).toBe(true);
  expect(isValid({ rules: { 'aws/*': 'loud' } })).toBe(false);
  expect(isValid({ exclud: [] })).toBe(false);
});
