import { describe, expect, test } from 'vitest';
import { examine } from '../../server/src/plan/diagnosis';
import { readJsonPlan } from '../../server/src/plan/json-plan';
import { Secrets } from '../../server/src/secrets/secrets';
import { project } from '../support/cli';
import { UNSORTED, vswitch } from '../support/examples';
import { planOf, twoPlans, unchanged, update } from '../support/plans';

const examined = (...plans) =>
  examine(
    plans.map((changes) => readJsonPlan(planOf(changes), '')),
    new Secrets(),
  );
const verdicts = (...plans) =>
  examined(...plans).diagnoses.map(
    ({ change, leaf, mechanism, severity }) => `${change.address} ${leaf.path.join('.')} ${mechanism} ${severity}`,
  );
const box = (before, after, more?) => update('acme_box.a', before, after, more);
const source = (body) => `resource "acme_box" "a" {\n${body}}\n`;
const REPLACE = { actions: ['delete', 'create'] };

describe('one plan', () => {
  test.each([
    [['a', 'b'], ['b', 'a'], 'order'],
    [
      [
        { n: 'a', id: 1 },
        { n: 'b', id: 2 },
      ],
      [
        { n: 'b', id: 1 },
        { n: 'a', id: 2 },
      ],
      'order',
    ],
    ['EU', 'eu', 'case'],
    ['a\r\nb', 'a\nb\n', 'layout'],
    ['{"a":1,"b":2}', '{\n "b": 2, "a": 1 }', 'layout'],
    ['{"Action":"s3:Get"}', '{"Action":["s3:Get"]}', 'spelling'],
    ['1', '1.0', 'spelling'],
    ['1h0m0s', '60m', 'spelling'],
    ['PT1H', 'PT60M', 'spelling'],
    ['1Gi', '1024Mi', 'spelling'],
    ['2026-01-01T00:00:00Z', '2026-01-01T01:00:00+01:00', 'spelling'],
    ['arn:aws:kms:eu-west-1:1:key/abc', 'abc', 'long-form'],
    ['https://host/v1/projects/p/networks/n', 'projects/p/networks/n', 'long-form'],
    ['example.com.', 'example.com', 'long-form'],
  ])('warns that %j and %j differ only in %s', (before, after, mechanism) => {
    expect(verdicts([box({ x: before }, { x: after })])).toEqual([`acme_box.a x ${mechanism} warning`]);
  });

  test.each([
    ['x', 'a', 'b', undefined],
    ['x', '1.1', '1.10', undefined],
    ['x', '100m', '100M', undefined],
    ['x', 'a b', 'ab', undefined],
    ['x', 'registry/nginx', 'nginx', undefined],
    ['x', ['a'], ['a', 'b'], undefined],
    ['x', '{"n":12345678901234567890}', '{"n":12345678901234567891}', undefined],
    ['x', 'standard', null, 'server-default'],
    ['x', null, 'value', 'never-read-back'],
    ['x', '', null, 'empty'],
    ['description', 'web', 'Web', 'case'],
    ['args', ['a', 'b'], ['b', 'a'], 'order'],
  ])('gives no warning for %s going from %j to %j', (name, before, after, mechanism) => {
    expect(verdicts([box({ [name]: before }, { [name]: after })])).toEqual([`acme_box.a ${name} ${mechanism} info`]);
  });

  test('says nothing of a create or a destroy', () => {
    expect(
      verdicts([
        box(null, { x: 1 }, { actions: ['create'] }),
        update('acme_box.b', { x: 1 }, null, { actions: ['delete'] }),
      ]),
    ).toEqual([]);
  });

  test('finds the changed item of a set', () => {
    const [before, after] = [
      [
        { n: 'a', p: 'TCP' },
        { n: 'b', p: 'udp' },
      ],
      [
        { n: 'b', p: 'udp' },
        { n: 'a', p: 'tcp' },
      ],
    ];
    expect(verdicts([box({ rule: before }, { rule: after })])).toEqual(['acme_box.a rule.1.p case warning']);
  });

  const cause = box(
    { id: 'box-1', zone: 'EU' },
    { zone: 'eu' },
    { ...REPLACE, after_unknown: { id: true }, replace_paths: [['zone']] },
  );
  const follower = (address, references, before = 'box-1') =>
    update(
      address,
      { id: `${address}-id`, x: before },
      {},
      { ...REPLACE, after_unknown: { id: true, x: true }, expressions: { x: { references } } },
    );

  test('puts consequences under their cause, also through locals and each other', () => {
    const echo = update(
      'acme_echo.a',
      { x: 'EU' },
      { x: 'eu' },
      { expressions: { x: { references: ['acme_box.a.zone'] } } },
    );
    const changes = [
      follower('acme_c.a', ['acme_b.a.id'], 'acme_b.a-id'),
      follower('acme_b.a', ['local.box']),
      echo,
      cause,
    ];
    expect(verdicts(changes)).toEqual(['acme_box.a zone case warning']);
    expect(examined(changes).followers.get('acme_box.a')).toHaveLength(3);
  });

  test('does not take what follows from a new resource for an impure value', () => {
    const made = box(null, {}, { actions: ['create'], after_unknown: { id: true } });
    const all = verdicts([made, follower('acme_b.a', ['acme_box.a.id']), follower('acme_c.a', ['local.box'])]);
    expect(all.join()).not.toContain('warning');
  });

  test('finds an impure value in a data source, with what uses it', () => {
    const read = update(
      'data.acme_doc.a',
      null,
      {},
      { actions: ['read'], after_unknown: { at: true, text: true }, expressions: { at: {} } },
    );
    expect(verdicts([read, follower('acme_b.a', ['data.acme_doc.a.text'])])).toEqual([
      'data.acme_doc.a at impure warning',
    ]);
  });
});

describe('two plans', () => {
  test('confirm what came back, whatever its mechanism, and drop what did not', () => {
    expect(
      verdicts([box({ n: 5, zone: 'EU' }, { n: 2, zone: 'eu' })], [box({ n: 7, zone: 'eu' }, { n: 2, zone: 'eu' })]),
    ).toEqual(['acme_box.a n returns warning']);
  });

  test('do not confirm two intended changes in a row', () => {
    expect(verdicts([box({ n: 1 }, { n: 2 })], [box({ n: 2 }, { n: 3 })])).toEqual(['acme_box.a n undefined info']);
  });

  const rule = { box_id: 'box-1', port: 22 };
  const link = { expressions: { box_id: { references: ['acme_box.a.id'] } } };
  const removing = [
    box({ id: 'box-1', ports: [22, 443] }, { id: 'box-1', ports: [443] }),
    unchanged('acme_rule.a', rule, link),
  ];
  const adding = [
    unchanged('acme_box.a', { id: 'box-1', ports: [443] }),
    update('acme_rule.a', null, rule, { actions: ['create'], ...link }),
  ];

  test('find two owners that take turns, in either order', () => {
    expect(verdicts(removing, adding)).toEqual(['acme_box.a ports two-owners warning']);
    expect(verdicts(adding, removing)).toEqual(['acme_box.a ports two-owners warning']);
  });

  test('do not take a rule that the user moved out for a second owner', () => {
    expect(verdicts(removing.slice(0, 1), adding)).toEqual([]);
  });
});

describe('the command', () => {
  test.each([
    ['  x = "eu"\n', { x: 'EU' }, { x: 'eu' }, '  x = "EU"\n'],
    [
      '  x = [\n    "b", # why\n    "a",\n  ]\n',
      { x: ['a', 'b'] },
      { x: ['b', 'a'] },
      '  x = [\n    "a",\n    "b", # why\n  ]\n',
    ],
    [
      '  x = jsonencode({ ttl = "1m" })\n',
      { x: '{"ttl":60}' },
      { x: '{"ttl":"1m"}' },
      '  x = jsonencode({ ttl = 60 })\n',
    ],
    [
      '  x = data.acme_zone.a.name\n',
      { x: 'EU' },
      { x: 'eu' },
      '  x = data.acme_zone.a.name == null ? null : upper(data.acme_zone.a.name)\n',
    ],
    [
      '  x = { "a.b/c" = "$${e}" }\n',
      { x: { 'a.b/c': '${E}' } },
      { x: { 'a.b/c': '${e}' } },
      '  x = { "a.b/c" = "$${E}" }\n',
    ],
    [
      '  r { n = "b" }\n  r { n = "A" }\n',
      { r: [{ n: 'a' }, { n: 'b' }] },
      { r: [{ n: 'A' }, { n: 'b' }] },
      '  r { n = "b" }\n  r { n = "a" }\n',
    ],
  ])('writes %j as the server does', (body, before, after, cured) => {
    const { run, read } = project({ 'main.tf': source(body), ...twoPlans([box(before, after)]) });
    expect(run('explain', 'plan.json', 'again.json', '--fix').status).toBe(0);
    expect(read('main.tf')).toBe(source(cured));
  });

  test('does not undo a change that may be intended', () => {
    const { run, read, json } = project({
      'main.tf': source('  x = "a"\n  y = 2\n'),
      'plan.json': planOf([box({ x: null, y: 1 }, { x: 'a', y: 2 })]),
    });
    expect(run('explain', 'plan.json', '--fix', '--unsafe-fixes').status).toBe(0);
    expect(read('main.tf')).toBe(source('  x = "a"\n  y = 2\n'));
    expect(json('explain', 'plan.json').unexplained).toMatchObject([{ address: 'acme_box.a', attributes: ['y'] }]);
  });

  test('uses a fact of the catalogue, with the sources and without', () => {
    const lists = [['vmnic1', 'vmnic4'], JSON.parse(UNSORTED)].map((network_adapters) => ({ network_adapters }));
    const plan = planOf([update('vsphere_host_virtual_switch.a', ...lists, { provider: 'hashicorp/vsphere' })]);
    const { json } = project({ 'root/main.tf': vswitch(UNSORTED), 'plan.json': plan });
    expect(json('explain', 'plan.json', '--dir', 'root').findings).toMatchObject([
      { rule: 'vsphere/adapter-order', file: 'root/main.tf' },
    ]);
    expect(json('explain', 'plan.json').findings).toMatchObject([
      { rule: 'vsphere/adapter-order', address: 'vsphere_host_virtual_switch.a', file: null },
    ]);
    expect(json('explain', 'plan.json', '--no-catalogue').findings).toMatchObject([{ rule: 'plan/order' }]);
  });

  test('saves a confirmed fault, which check then finds everywhere', () => {
    const { run, json } = project({
      'a/main.tf': source('  zone = "eu"\n'),
      'b/main.tf': source('  zone = "us"\n'),
      ...twoPlans([box({ zone: 'EU' }, { zone: 'eu' })]),
    });
    expect(run('explain', 'plan.json', '--dir', 'a', '--save-facts').stderr).toContain('no fact was saved');
    expect(run('explain', 'plan.json', 'again.json', '--dir', 'a', '--save-facts').stderr).toContain('saved 1 fact');
    expect(json('check', 'b').findings).toMatchObject([
      { rule: 'acme/local-acme-box-zone', fixes: [{ title: 'Write "US"' }, {}] },
    ]);
  });

  test('never shows, writes or saves a sensitive value, also where it was copied unmarked', () => {
    const marks = { before_sensitive: { token: true, keys: true }, after_sensitive: { token: true, keys: true } };
    const sides = ['HUNTER2', 'hunter2'].map((token) => ({
      token,
      copy: `x-${token}`,
      keys: { hunter3: token },
      zone: token === 'hunter2' ? 'eu' : 'EU',
    }));
    const text = source(
      '  token = "hunter2"\n  zone  = "eu"\n  copy  = "x-hunter2"\n  keys  = { hunter3 = "hunter2" }\n',
    );
    const { run, read } = project({ 'main.tf': text, ...twoPlans([box(...sides, marks)]) });
    const outputs = [
      [],
      ['--format', 'json'],
      ['--diff', '--unsafe-fixes'],
      ['--save-facts', '--fix', '--unsafe-fixes'],
    ].map((flags) => run('explain', 'plan.json', 'again.json', ...flags));
    expect(outputs[0].stdout).toContain('4 warnings');
    expect(outputs.map(({ stdout, stderr }) => stdout + stderr).join() + read('steadyplan-facts.yaml')).not.toMatch(
      /hunter/i,
    );
    expect(read('main.tf')).not.toContain('HUNTER2');
  });

  const PLAN = planOf([box({ x: 'É' }, { x: 'é' })]);

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${PLAN}`)],
    ['UTF-16', Buffer.from(`\uFEFF${PLAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${PLAN}`, 'utf16le').swap16()],
  ])('reads %s from standard input', (_, input) => {
    expect(project({}).runWith({ input }, 'explain', '-').stdout).toContain('The server has "É"');
  });

  test.each([
    ['PK\x03\x04\x14', 'a binary plan'],
    ['{"version":4,"lineage":"x"}', 'a state'],
    ['{"format_version":"1.0","values":{}}', 'a state'],
    ['{"@level":"info"}\n{"@level":"info"}\n', 'event stream'],
    ['Terraform will perform the following actions', 'holds no plan'],
    [PLAN.slice(0, 60), 'cut off'],
    [PLAN.replace('1.2', '2.0'), 'format_version 2'],
    ['{"format_version":"1.2","resource_changes":[{"address":7}]}', 'damaged at resource_changes.0.address'],
  ])('refuses %j, and gives the right command', (text, cause) => {
    const { status, stderr } = project({ plan: text }).run('explain', 'plan');
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(new RegExp(`^steadyplan: plan: .*${cause}.*terraform show -json`)),
    ]);
  });
});
