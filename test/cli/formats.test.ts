import { symlinkSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { lineHasher } from '../../server/src/cli/formats/fingerprints';
import { project } from '../support/cli';
import { database } from '../support/examples';
import { planOf, update } from '../support/plans';

// A local fact, so that the snapshots do not follow the catalogue's wording.
const factsWith = (id, explanation = 'The server stores a zone in capitals.') => `version: 1
providers:
  acme:
    sources: [example/acme]
facts:
  - id: acme/${id}
    title: A zone is stored in capitals
    check: normal-form
    resources: acme_box
    argument: zone
    stored: upper(value)
    effect: update
    message: \${argument} will change in every plan, since the server has \${quote(stored)}.
    explanation: ${explanation}
    fixes:
      - title: Write \${quote(stored)}
        safe: true
        steps: [{ set: value, to: stored }]
      - ignore
`;
const SETTINGS = '{ "facts": ["facts.yaml"] }';
const box = (name, zone) => `resource "acme_box" "${name}" {\n  zone = ${zone}\n}\n`;

const SMALL = {
  '.git/HEAD': '',
  '.steadyplan.json': SETTINGS,
  'facts.yaml': factsWith('zone-case'),
  'infra/main.tf': `variable "zone" {}\n\n${box('a', 'var.zone')}\n# steadyplan:ignore acme/zone-case\n${box('b', '"US"')}`,
  'infra/terraform.tfvars': 'zone = "eu"\n',
  'old/broken.tf': 'locals {\n  a = 1 +\n}\n',
  'plan.json': planOf([
    update('acme_box.a', { zone: 'EU', size: 1 }, { zone: 'eu', size: 2 }),
    update('acme_box.gone', { ttl: '60s' }, { ttl: '1m' }),
  ]),
};

test.each([
  ['check.txt', ['check']],
  ['check.json', ['check', '--format', 'json']],
  ['check.sarif', ['check', '--format', 'sarif']],
  ['check.github', ['check', '--format', 'github']],
  ['check.gitlab', ['check', '--format', 'gitlab']],
  ['check.diff', ['check', '--diff']],
  ['explain.txt', ['explain', 'plan.json', '--dir', 'infra']],
  ['explain.json', ['explain', 'plan.json', '--dir', 'infra', '--format', 'json']],
])('%s', async (name, args) => {
  const { run, folder } = project(SMALL);
  const output = run(...args)
    .stdout.replace(pathToFileURL(folder).href, 'file:///repository')
    .replace(/("steadyplan",\s+"version": )"[^"]+"/, '$1"VERSION"');
  await expect(output).toMatchFileSnapshot(`snapshots/${name}.snap`);
});

describe('in a subfolder', () => {
  test.each(['github', 'gitlab', 'sarif'])('%s is what it is at the top of the repository', (format) => {
    const { run, runWith, path } = project(SMALL);
    const { stdout } = runWith({ cwd: path('infra') }, 'check', '..', '--format', format);
    expect(stdout).toContain('infra/terraform.tfvars');
    expect(stdout).toBe(run('check', '--format', format).stdout);
  });

  test('JSON names files from the working directory', () => {
    const { runWith, path } = project(SMALL);
    expect(runWith({ cwd: path('infra') }, 'check', '--format', 'json').stdout).toContain('"file": "terraform.tfvars"');
  });
});

describe('SARIF', () => {
  const runOf = ({ run }) => JSON.parse(run('check', '--format', 'sarif').stdout).runs[0];

  test("describes the local facts of every root, within GitHub's limit", () => {
    const rootWith = (name, explanation) => ({
      [`${name}/.steadyplan.json`]: SETTINGS,
      [`${name}/facts.yaml`]: factsWith(name, explanation),
      [`${name}/main.tf`]: box('a', '"eu"'),
    });
    const [a, b] = runOf(project({ ...rootWith('a', 'Short.'), ...rootWith('b', 'Long. '.repeat(300)) })).tool.driver
      .rules;
    expect([a.help.text, b.help.text.length]).toEqual(['Short.', 1799]);
    expect(b.fullDescription.text.length).toBeLessThanOrEqual(1024);
  });

  test("keeps users' text from being a link or a placeholder", () => {
    const { results } = runOf(project({ ...SMALL, 'infra/terraform.tfvars': 'zone = "[a](1) {0}"\n' }));
    expect(results.at(-1).message.text).toContain('"\\[A\\](1) {{0}}"');
  });

  test('names the file that a link leads to', () => {
    const linked = project({ 'shared/database.hcl': database('"utf8"') });
    symlinkSync(linked.path('shared/database.hcl'), linked.path('main.tf'));
    expect(runOf(linked).results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('shared/database.hcl');
  });

  // The hashes are those in the tests of github/codeql-action.
  test.each([
    ['', 1, 'c129715d7a2bc9a3:1'],
    [' a\r\nb\n  \t\tc\n d', 2, '54703d4cd895b18:1'],
    ['Lorem ipsum dolor sit amet.\n'.repeat(10), 6, 'a7f2ff13bc495cf2:6'],
  ])('hashes the lines of %j as GitHub does', (text, line, hash) => {
    expect(lineHasher(text)(line)).toBe(hash);
  });
});
