import { describe, expect, test } from 'vitest';
import { memoryAccess } from '../../server/src/config/memory-files';
import { Engine, finish } from '../../server/src/engine';
import { contrastsOf } from '../../server/src/plan/contrast';
import { catalogue, requiring, UNSORTED, vswitch } from '../support/examples';
import { readPlan, updating } from '../support/plan-text';
import { planOf, twoPlans, update } from '../support/plans';

function explained(files, ...texts) {
  const engine = new Engine(memoryAccess(typeof files === 'string' ? { 'main.tf': files } : files), catalogue);
  const plans = texts.map(readPlan);
  const explanation = engine.explain({ folder: '/repo', plans: plans as never, withFacts: true });
  const fixes = () => {
    const { selection } = finish(engine.check(['/repo']));
    return [...engine.fixesOf(explanation.findings, { selection, hitsIn: explanation.hitsIn }).values()].flat();
  };
  return Object.assign(explanation, { fixes, rules: explanation.findings.map(({ rule }) => rule) });
}

const box = (before, after, more?) => update('acme_box.a', before, after, more);
const source = (body) => `resource "acme_box" "a" {\n${body}\n}\n`;
const twice = (...changes) => Object.values(twoPlans(changes));
const kinds = ({ causes }) => causes.map(({ kind }) => kind);
const REPLACE = { actions: ['delete', 'create'] };

describe('a rule is named only for the difference that it predicts', () => {
  const service = `${requiring('7.33.0', 'google', 'hashicorp/google')}
resource "google_cloud_run_v2_service" "a" {
  template {
    containers {
      image = "a:2"
      resources { limits = { memory = "2Gi" } }
    }
  }
}`;
  const side = (limits, image = 'a:2') => ({ template: [{ containers: [{ image, resources: [{ limits }] }] }] });

  test.each([
    [side({ memory: '2Gi', cpu: '1' }), ['google/cloud-run-partial-limits'], 0],
    [side({ memory: '1Gi' }), [], 1],
    [side({ memory: '2Gi' }, 'a:1'), [], 1],
    [side({ memory: '2Gi', gpu: '1' }), ['plan/server-default'], 0],
    [side({ memory: '2Gi', cpu: '1' }, 'A:2'), ['google/cloud-run-partial-limits', 'plan/case'], 0],
  ])('a default, where the server has %j', (before, rules, open) => {
    const change = update('google_cloud_run_v2_service.a', before, side({ memory: '2Gi' }));
    const found = explained(service, planOf([change]));
    expect([found.rules.sort(), found.unexplained.length]).toEqual([rules, open]);
  });

  test.each([
    [['vmnic1', 'vmnic4'], ['vsphere/adapter-order']],
    [['vmnic4'], []],
    [['vmnic4', 'vmnic2'], []],
  ])('an order, where the server has %j', (before, rules) => {
    const sides = [before, JSON.parse(UNSORTED)].map((network_adapters) => ({ network_adapters }));
    const change = update('vsphere_host_virtual_switch.a', sides[0], sides[1]);
    expect(explained(vswitch(UNSORTED), planOf([change])).rules).toEqual(rules);
  });

  test('an order of blocks, in which the provider keeps more', () => {
    const text = `${requiring('5.0.0', 'vault', 'hashicorp/vault')}
resource "vault_database_secrets_mount" "a" {
  postgresql { name = "shop" }
  postgresql { name = "billing" }
}`;
    const block = (name, index) => ({ name, username: `user ${index}`, password: `word ${index}` });
    const after = { postgresql: ['shop', 'billing'].map(block) };
    const rulesFor = (...names) => {
      const before = { postgresql: names.map((name, index) => ({ ...block(name, index), plugin: `of ${name}` })) };
      return explained(text, planOf([update('vault_database_secrets_mount.a', before, after)])).rules;
    };
    expect(rulesFor('billing', 'shop')).toContain('vault/database-connection-order');
    expect(rulesFor('old', 'billing')).not.toContain('vault/database-connection-order');
  });

  test.each([
    ['written by the first', ['vault/object-written-twice']],
    ['edited since', []],
  ])('a second owner, where the server has a policy %s', (policy, rules) => {
    const text = `${requiring('5.0.0', 'vault', 'hashicorp/vault')}
${['written by the first', 'second'].map((each, index) => `resource "vault_policy" "p${index}" {\n  name = "x"\n  policy = "${each}"\n}`).join('\n')}`;
    expect(explained(text, planOf([update('vault_policy.p1', { policy }, { policy: 'second' })])).rules).toEqual(rules);
  });

  test.each([
    ['UTF8', ['postgresql/encoding-spelling']],
    ['LATIN1', []],
  ])('a spelling, where the server has %j', (encoding, rules) => {
    const text = `${requiring('1.25.0', 'postgresql', 'cyrilgdn/postgresql')}
resource "postgresql_database" "a" { encoding = "utf8" }`;
    const change = update('postgresql_database.a', { encoding }, { encoding: 'utf8' });
    expect(explained(text, planOf([change])).rules).toEqual(rules);
  });
});

describe('what counts as proof', () => {
  const reorder = box({ x: ['a', 'b'] }, { x: ['b', 'a'] });
  const edit = box({ n: 1 }, { n: 2 });

  test('a fix without a rule is safe only with two plans', () => {
    const text = source('  x = ["b", "a"]');
    expect(explained(text, planOf([reorder])).fixes()[0]?.unsafe).toContain('One plan cannot tell');
    expect(explained(text, ...twice(reorder)).fixes()[0]).toMatchObject({ unsafe: undefined });
  });

  const [timed = ''] = twice(edit);
  const replaced = box({ id: 'i-0123456789abcdef0', n: 1 }, { n: 2 }, { ...REPLACE, after_unknown: { id: true } });

  test.each([
    ['the same plan', [timed, JSON.stringify(JSON.parse(timed), null, 2)]],
    ['carry no time', [planOf([edit]), planOf([edit])]],
    ['was not applied', twice(replaced)],
  ])('two plans count as one, with the note "%s"', (words, plans) => {
    const { rules, problems } = explained({}, ...plans);
    expect([rules, problems]).toMatchObject([[], [{ kind: 'note', message: expect.stringContaining(words) }]]);
  });

  test('equal text counts twice only after a log of the apply', () => {
    const text = updating('      ~ n = 1 -> 2');
    const log = `${text}\nApply complete! Resources: 0 added, 1 changed, 0 destroyed.\n`;
    const pairs = [
      [text, text],
      [text, log],
      [log, log],
      [log, text],
    ];
    expect(pairs.map((pair) => explained({}, ...pair).rules)).toEqual([[], [], [], ['plan/returns']]);
  });

  test('the later of two plans is the one explained', () => {
    expect(explained({}, planOf([], { timestamp: '2026-02-01T00:00:00Z' }), timed).changes).toEqual([]);
  });
});

describe('a saved fact', () => {
  test('names the key of a document that differs, and not the document', () => {
    const side = (zone) => ({ doc: JSON.stringify({ owner: 'someone', rules: [{ zone }] }) });
    const text = source('  doc = jsonencode({ owner = "someone", rules = [{ zone = "eu" }] })');
    const { files } = explained(text, ...twice(box(side('EU'), side('eu')))).saving('/repo');
    expect(files[0]?.after).toContain('argument: doc.json().rules.zone');
    expect(files[0]?.after).not.toContain('someone');
  });

  test('is refused if it would not find its own fault', () => {
    const found = explained(source('  zone = data.acme_zone.a.name'), ...twice(box({ zone: 'x' }, { zone: 'y' })));
    expect(found.saving('/repo')).toEqual({ ids: [], refused: ['acme/local-acme-box-zone'], files: [] });
  });
});

describe('every change', () => {
  test('has its line, its values and its causes', () => {
    const [change] = explained(source('  replicas = 2'), planOf([box({ replicas: 5 }, { replicas: 2 })])).changes;
    expect(change?.differences).toMatchObject([
      { before: '5', after: '2', location: { range: { start: { line: 2 } } } },
    ]);
    expect(change?.differences.map(kinds)).toEqual([['autoscaler', 'edit', 'not-kept']]);
  });

  test('that puts drift back is no edit', () => {
    const plan = planOf([box({ n: 5 }, { n: 2 })], { resource_drift: [box({ n: 2 }, { n: 5 })] });
    expect(explained({}, plan).changes[0]?.differences.map(kinds)).toEqual([['drift', 'not-kept']]);
  });

  test('that creates a resource which has vanished says so', () => {
    const create = box(null, { n: 1 }, { actions: ['create'] });
    const plan = planOf([create], { resource_drift: [box({ n: 1 }, null, { actions: ['delete'] })] });
    expect(explained({}, plan).findings).toMatchObject([{ rule: 'plan/vanishes', severity: 'info' }]);
    expect(explained({}, planOf([create])).findings).toEqual([]);
  });

  test('that is triggered names the line and the trigger', () => {
    const triggered = { ...box({}, {}, REPLACE), action_reason: 'replace_by_triggers' };
    const text = source('  lifecycle {\n    replace_triggered_by = [acme_b.still, acme_b.a[each.key].n]\n  }');
    const { changes } = explained(text, planOf([triggered, update('acme_b.a["k"]', { n: 1 }, { n: 2 })]));
    expect(changes[0]?.causes).toMatchObject([
      {
        message: 'Its replace_triggered_by names acme_b.a["k"], which is updated.',
        location: { range: { start: { line: 3 } } },
      },
    ]);
  });

  test('keeps its secrets', () => {
    const side = (key) => ({ key, doc: JSON.stringify({ key }) });
    const plan = planOf([
      box(side('hunter-22'), side('hunter-33'), { before_sensitive: { key: true }, after_sensitive: { key: true } }),
    ]);
    const { changes } = explained({}, plan);
    expect(changes[0]?.differences).toHaveLength(2);
    expect(JSON.stringify(changes)).not.toContain('hunter');
  });

  test('tells two ways to write nothing apart', () => {
    expect(explained({}, planOf([box({ x: [] }, { x: null })])).findings[0]?.message).toContain(
      'The server has [], and the configuration no value.',
    );
  });

  test.each([
    ['{"a":{"b":1},"c":2}', '{"c":2,"a":{"b":3}}', { at: 'a.b', before: '1', after: '3' }],
    ['a\nb\nc\nd\n', 'a\nb\nx\nd\n', { at: 'line 3', before: '"c"', after: '"x"' }],
    ['a\nb\nc\nd', 'a\nc\nd', { at: 'line 2', before: '"b"', after: '(no line)' }],
    [`${'a'.repeat(200)}b`, `${'a'.repeat(200)}c`, { at: 'character 201', after: `…"${'a'.repeat(30)}c"` }],
  ])('shows of a document only what differs: %#', (before, after, part) => {
    expect(contrastsOf({ path: ['x'], before, after })).toMatchObject([part]);
  });
});

describe('a data source that a depends_on defers', () => {
  const files = (dependency) => ({
    'main.tf': `resource "acme_box" "a" {}\nmodule "m" {\n  source = "./m"\n  ${dependency}\n}\n`,
    'm/main.tf':
      'data "acme_doc" "a" {}\nlocals { text = data.acme_doc.a.text }\nresource "acme_job" "a" { text = local.text }\n',
  });
  const plan = (why) => `
  # acme_box.a will be updated in-place
  ~ resource "acme_box" "a" {
      ~ n = 1 -> 2
    }

  # module.m.data.acme_doc.a will be read during apply
  # (${why})
 <= data "acme_doc" "a" {
      + text = (known after apply)
    }

  # module.m.acme_job.a must be replaced
-/+ resource "acme_job" "a" {
      ~ text = "x" -> (known after apply) # forces replacement
    }
`;

  test('is reported on that line, with what it replaces', () => {
    const { findings } = explained(
      files('depends_on = [acme_box.a]'),
      plan('depends on a resource or a module with changes pending'),
    );
    expect(findings).toMatchObject([
      {
        rule: 'plan/deferred-read',
        message: expect.stringContaining('the depends_on of module.m makes it wait for acme_box.a'),
        location: { path: '/repo/main.tf', range: { start: { line: 4 } } },
        related: [{ address: 'module.m.acme_job.a' }],
      },
    ]);
  });

  test('is not, where an unknown argument defers it anyway', () => {
    expect(explained(files('depends_on = [acme_box.a]'), plan('config refers to values not yet known')).rules).toEqual(
      [],
    );
  });
});
