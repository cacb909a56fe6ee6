import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'pathe';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { DISK } from '../../server/src/disk/files';
import { Engine, finish } from '../../server/src/engine';
import { catalogue, database, UNSORTED, vswitch } from '../support/examples';

/** Checks real files, since their bytes matter. */
function checkOnDisk(files, named = ['']) {
  const folder = DISK.realPath(mkdtempSync(join(tmpdir(), 'steadyplan-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const engine = new Engine(DISK, catalogue);
  const result = finish(engine.check(named.map((name) => join(folder, name))));
  const problems = result.problems.map(
    ({ kind, location: { range }, message }) => `${kind} ${range.start.line}:${range.start.column} ${message}`,
  );
  return { findings: result.findings, problems, rewritten: finish(engine.fixAll(result, true)).texts.size };
}

const latin1 = (text) => Buffer.from(text, 'latin1');

describe('a byte that is not UTF-8', () => {
  test.each(['# café', '// café', '/* café */'])(
    'in %s is noted, and the file is checked but never rewritten',
    (text) => {
      const { findings, problems, rewritten } = checkOnDisk({ 'main.tf': latin1(`\n${text}\n${database('"utf8"')}`) });
      expect(problems).toEqual([expect.stringMatching(/^note 2:[67] This byte is not UTF-8/)]);
      expect([findings.length, rewritten]).toEqual([1, 0]);
    },
  );

  test('in a string is an error at its place', () => {
    const { findings, problems } = checkOnDisk({ 'main.tf': latin1(`# é\n${database('"utf8"', '  name = "#é"\n')}`) });
    expect(problems).toEqual([expect.stringMatching(/^syntax 4:12 This byte is not UTF-8/)]);
    expect(findings).toEqual([]);
  });

  test('is not seen in a valid file', () => {
    expect(checkOnDisk({ 'main.tf': `# \uFFFD \u{1F4FF}\n${database('"utf8"')}` })).toMatchObject({
      problems: [],
      rewritten: 1,
    });
  });

  test('is refused in the settings', () => {
    expect(checkOnDisk({ '.steadyplan.json': latin1('{\n"exclude": ["é"]}') }).problems[0]).toMatch(
      /line 2 is not UTF-8/,
    );
  });
});

describe('an encrypted variable file', () => {
  const MODULE = `variable "n" { default = ${UNSORTED} }\n${vswitch('var.n')}${database('"utf8"')}`;
  const CIPHER = 'ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]';
  const sops = (data) => JSON.stringify({ ...data, sops: { mac: CIPHER } }, undefined, '\t');
  const rulesWith = (name, content) => {
    const { findings, problems } = checkOnDisk({ 'main.tf': MODULE, [name]: content });
    expect(problems).toEqual([expect.stringMatching(/^note 1:1 .*encrypted/)]);
    return findings.map(({ rule }) => rule).sort();
  };

  test.each([
    ['git-crypt', 'terraform.tfvars', latin1('\0GITCRYPT\0\xff\x01')],
    ['git-crypt', 'a.auto.tfvars.json', latin1('\0GITCRYPT\0\xff\x01')],
    ['sops', 'terraform.tfvars', sops({ data: CIPHER })],
    ['sops', 'terraform.tfvars', `n=${CIPHER}\nsops_mac=${CIPHER}\n`],
    ['sops', 'terraform.tfvars.json', sops({ n: [CIPHER.replace('YQ', 'Zg'), CIPHER] })],
    ['Ansible Vault', 'terraform.tfvars', '$ANSIBLE_VAULT;1.1;AES256\n6162\n'],
  ])('of %s, as %s, is a note, and leaves no default in force', (_, name, content) => {
    expect(rulesWith(name, content)).toEqual(['postgresql/encoding-spelling']);
  });

  test('whose names can be read leaves the other variables known', () => {
    expect(rulesWith('terraform.tfvars.json', sops({ other: CIPHER }))).toHaveLength(2);
  });
});

describe('Crossplane YAML', () => {
  const manifest = (spec) =>
    `apiVersion: virtualmachine.crossplane.io/v1alpha1\nkind: VSphereVirtualMachine\nspec:\n${spec}\n`;

  test.each(['\tforProvider:\n\t\tname: a', '  forProvider:\n    name: a\n\thvMode: hvOn'])(
    'with tabs is noted, and the next object is checked',
    (spec) => {
      const { findings, problems } = checkOnDisk({
        'a.yaml': `${manifest(spec)}---\n${manifest('  forProvider: {}')}`,
      });
      expect(problems).toEqual([expect.stringMatching(/^note [46]:1 .*Tabs/)]);
      expect(findings).toHaveLength(1);
    },
  );
});

test('no file that the pre-commit hook hands over is bad input', () => {
  const [hook] = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
  const endings = [
    'tf',
    'tofu',
    'tf.json',
    'tofu.json',
    'tfvars',
    'auto.tfvars',
    'tfvars.json',
    'yaml',
    'yml',
    'terraform.lock.hcl',
  ];
  const names = endings
    .flatMap((ending) => ['', 'a', '.a', '#a'].map((stem) => `${stem}.${ending}`))
    .filter((name) => new RegExp(hook.files).test(name));
  const { problems } = checkOnDisk(
    Object.fromEntries(names.map((name) => [name, name.endsWith('json') ? '{}' : ''])),
    names,
  );
  expect(names).toContain('.a.yaml');
  expect(problems.filter((problem) => !problem.startsWith('note'))).toEqual([]);
});
