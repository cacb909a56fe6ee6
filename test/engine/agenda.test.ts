import { expect, test } from 'vitest';
import { Engine, finish } from '../../server/src/engine';
import { LARGE_ESTATE } from '../support/estate';
import { catalogue } from '../support/examples';
import { memoryAccess } from '../support/memory';

const engineOn = (files) => new Engine(memoryAccess(files), catalogue);
const resultOf = (helper?, files = LARGE_ESTATE) => ({
  ...finish(engineOn(files).check(['/repo'], helper)),
  selection: undefined,
});

/** Takes up to `most` units before the first thread takes any, and hands over those that `isKept`. */
function helping(most, isKept = (index) => index >= 0) {
  const made = [];
  return {
    made,
    prepare: () => undefined,
    start(agenda) {
      for (const report of engineOn(LARGE_ESTATE).helpWith(agenda))
        if (made.push(structuredClone(report)) >= most) break;
    },
    finish: () => made.filter((_, index) => isKept(index)),
  };
}

test.each([1, 6, 25, 40, Infinity])('the result is the same when a helper takes up to %d units', (most) => {
  const [helper, alone] = [helping(most), resultOf()];
  expect(resultOf(helper)).toEqual(alone);
  expect(helper.made.length).toBeGreaterThanOrEqual(Math.min(most, 40));
  expect([alone.findings, alone.problems, alone.unseen].map(({ length }) => length > 0)).toEqual([true, true, true]);
});

test('what a helper takes and does not hand over is checked all the same', () => {
  expect(resultOf(helping(Infinity, (index) => index % 2 === 0))).toEqual(resultOf());
});

test("a helper's report is used, and not made again", () => {
  const helper = helping(Infinity);
  const marked = {
    ...helper,
    finish: () =>
      helper.made.map((report) => ({
        ...report,
        findings: report.findings.map((each) => ({ ...each, message: 'x' })),
      })),
  };
  const warnings = resultOf(marked).findings.filter(({ severity }) => severity === 'warning');
  expect(new Set(warnings.map(({ message }) => message))).toEqual(new Set(['x']));
});

test('a module that a root calls is not checked ahead by itself', () => {
  const helper = helping(Infinity);
  resultOf(helper);
  const modules = helper.made.map(({ unit }) => unit.path).filter((path) => /modules\/m\d+$/.test(path));
  expect(modules.sort()).toEqual([10, 11, 12, 13, 14, 19].map((index) => `/repo/modules/m${index}`));
});

test('a small check starts no helper', () => {
  const calls = [];
  resultOf({ prepare: () => calls.push('prepare'), start: () => calls.push('start') }, { 'a/a.tf': '', 'b/b.tf': '' });
  expect(calls).toEqual([]);
});
