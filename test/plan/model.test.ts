import { expect, test } from 'vitest';
import { HIDDEN, isExact, retold, UNKNOWN, withheld } from '../../server/src/plan/data';
import { examine } from '../../server/src/plan/diagnosis';
import { readJsonPlan } from '../../server/src/plan/json-plan';
import { Secrets } from '../../server/src/secrets/secrets';
import { planOf, update } from '../support/plans';

const planWith = (before, after) => ({
  timestamp: undefined,
  drift: [],
  otherSecrets: [],
  outline: undefined,
  changes: [
    {
      address: 'acme_box.a',
      type: 'acme_box',
      source: '',
      action: 'update',
      ordered: false,
      before,
      after,
      sensitive: { before: [], after: [] },
      replacePaths: [],
    },
  ],
});

const verdicts = (...plans) =>
  examine(plans, new Secrets()).diagnoses.map(({ leaf, mechanism }) => `${leaf.path.join('.')} ${mechanism}`);

test('the JSON reader turns marks into values and paths', () => {
  const marks = { after_unknown: { id: true }, after_sensitive: { rule: [{ key: true }] }, replace_paths: [['rule']] };
  const change = update(
    'acme_box.a',
    { id: 'a' },
    { rule: [{ key: 'k' }] },
    { actions: ['delete', 'create'], ...marks },
  );
  expect(readJsonPlan(planOf([change]), '').changes).toEqual([
    {
      ...planWith({ id: 'a' }, { id: UNKNOWN, rule: [{ key: 'k' }] }).changes[0],
      source: 'example/acme',
      action: 'replace',
      sensitive: { before: [], after: [['rule', 0, 'key']] },
      replacePaths: [['rule']],
    },
  ]);
});

test('a value that is withheld and stays is no change', () => {
  const same = withheld();
  expect(verdicts(planWith({ zone: 'EU', name: same }, { zone: 'eu', name: same }))).toEqual(['zone case']);
});

test.each([
  [withheld(), withheld()],
  [withheld(), null],
  [null, withheld()],
  [
    ['a', withheld()],
    [withheld(), 'a'],
  ],
])('nothing is concluded from a withheld value (%#)', (before, after) => {
  expect(verdicts(planWith({ x: before }, { x: after }))).toEqual(['x undefined']);
});

test('what stays hidden does not keep the rest from being compared, but is never written out', () => {
  const [before, after] = [
    { list: [HIDDEN, 'a', 'b'], json: retold('{"a":"EU","…":"…"}') },
    { list: [HIDDEN, 'b', 'a'], json: retold('{"a":"eu","…":"…"}') },
  ];
  expect(verdicts(planWith(before, after))).toEqual(['list order', 'json case']);
  expect([before.list, before.json, ['a']].map(isExact)).toEqual([false, false, true]);
});

test('two plans do not confirm a change to a value that neither shows', () => {
  const plan = () => planWith({ x: 'a' }, { x: withheld() });
  expect(verdicts(plan(), plan())).toEqual(['x undefined']);
});
