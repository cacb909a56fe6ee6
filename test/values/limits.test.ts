import { expect, test } from 'vitest';
import { checkFiles } from '../support/checking';
import { project } from '../support/cli';
import { catalogue, UNSORTED, vswitch } from '../support/examples';

const times = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join('\n');
const using = (value, more = '') => ({ 'x/main.tf': `${more}\n${vswitch(value)}` });
const locals = (count, next) => `locals {\n l0 = "ab"\n${times(count, (i) => `l${i + 1} = ${next(`local.l${i}`)}`)}\n}`;
const BOMB = `a0: &a0 [x, x]\n${times(40, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`)}\n`;
const fanning = Object.fromEntries(
  Array.from({ length: 25 }, (_, level) => [
    level ? `x/m${level}/main.tf` : 'x/main.tf',
    `${times(4, (i) => `module "c${i}" { source = "${level ? '..' : '.'}/m${level + 1}" }`)}\n${vswitch('[]')}`,
  ]),
);

test.each([
  ['deep brackets', using('['.repeat(100_000)), /limit of 200 levels/],
  ['deep templates', using('"${'.repeat(100_000)), /limit of 200 levels/],
  ['deep blocks', { 'x/main.tf': 'a {\n'.repeat(100_000) }, /limit of 200 levels/],
  ['deep JSON', { 'x/main.tf.json': '['.repeat(100_000) }, /limit of 200 levels/],
  ['a long chain of operators', using(`[1${' + 1'.repeat(100_000)}]`), /limit/],
  ['a long chain of attributes', using(`a${'.b'.repeat(100_000)}`), /limit/],
  ['a long chain of conditions', using(`${'a ? b : '.repeat(100_000)}c`), /limit/],
  [
    'a long chain of locals',
    using(
      'local.l20000',
      locals(20_000, (last) => last),
    ),
    /limit/,
  ],
  [
    'a long chain of for_each',
    using(
      'a_b.r2000["a"].x',
      times(2000, (i) => `resource "a_b" "r${i + 1}" { for_each = a_b.r${i} }`),
    ),
    /limit/,
  ],
  ['a huge file', { 'x/main.tf': '#'.repeat(10_000_001) }, /limit of 10000000/],
  ['a cycle of locals', using('local.a', 'locals {\n a = local.b\n b = [local.a]\n}'), undefined],
  ['a cycle of modules', using('[]', 'module "m" { source = "./" }'), /back to itself/],
  [
    'lists that double',
    using(
      'local.l60',
      locals(60, (last) => `[${last}, ${last}]`),
    ),
    /limit/,
  ],
  [
    'texts that double',
    using(
      '[local.l60, "a"]',
      locals(60, (last) => `"\${${last}}\${${last}}"`),
    ),
    /limit/,
  ],
  [
    'unknowns that double',
    using(
      '[local.l60, "a"]',
      locals(60, (last) => `f(${last}, ${last})`),
    ),
    undefined,
  ],
  ['modules that fan out', fanning, /limit/],
  ['a huge count', { 'x/main.tf': vswitch('[]', 'count = 1e12\n') }, /more than 5000 instances/],
  ['a huge product', using('setproduct(range(1000), range(1000))'), /more than 50000 combinations/],
  ['a huge range', using('range(1e12)'), undefined],
  ['nested loops', using(`${'[for a in range(1000) : '.repeat(5)}1${']'.repeat(5)}`), /limit/],
  ['a pattern that backtracks', using(`[regex("^(a+)+$", "${'a'.repeat(5000)}!")]`), undefined],
  ['an alias bomb in data', { ...using('yamldecode(file("b.yaml"))'), 'x/b.yaml': BOMB }, undefined],
  [
    'an alias bomb in a manifest',
    {
      'x/m.yaml': `${BOMB}apiVersion: networking.crossplane.io/v1\nkind: VSphereHostVirtualSwitch\nspec:\n  forProvider:\n    networkAdapters: [*a40]\n`,
    },
    undefined,
  ],
  ['a device as data', using('file("/dev/zero")'), undefined],
])('%s: the answer is in bounds, and the rest is still checked', (_, files, limit) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=512' };
  const { stdout, status } = project({ ...files, 'y/main.tf': vswitch(UNSORTED) }).runWith(
    { env, timeout: 50_000 },
    'check',
    '--format',
    'json',
  );
  expect(status).toBe(1);
  const { findings, problems } = JSON.parse(stdout);
  expect(findings.map(({ file }) => file)).toEqual(['y/main.tf']);
  expect(problems[0]?.message).toEqual(limit && expect.stringMatching(limit));
});

test('a rule that throws is reported, and does not stop the others', () => {
  const cases = [
    { resources: ['vsphere_host_virtual_switch'], argument: ['network_adapters'], changes: 1, message: '' },
  ];
  const facts = [{ id: 'vsphere/broken', provider: 'vsphere', check: 'platform', cases }, ...catalogue.facts];
  const { findings, problems } = checkFiles({ 'main.tf': vswitch(UNSORTED) }, { ...catalogue, facts });
  expect(findings).toHaveLength(1);
  expect(problems).toMatchObject([{ message: expect.stringContaining('The rule vsphere/broken failed') }]);
});
