import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Root } from '../../server/src/config/root';
import { Workspace } from '../../server/src/config/workspace';
import { Configuration } from '../../server/src/values/instances';
import { checkFiles } from '../support/checking';
import { patience, runs } from '../support/hcl';
import { memoryAccess } from '../support/memory';
import { meaningOf, sharedValues } from '../support/shared-values';

function dataOf(value) {
  if (value.kind === 'unknown') throw new Error('An expression fails, or cannot be known.');
  if (value.kind === 'list') return value.items.map(dataOf);
  if (value.kind !== 'object') return value.value ?? null;
  return Object.fromEntries([...value.entries.keys()].map((key) => [key, dataOf(value.entries.get(key))]));
}

/** The input of every instance, under one more variable file. `npm run prove:safety` asks Terraform the same. */
function planned(files, input) {
  const workspace = new Workspace(memoryAccess({ ...files, 'other.tfvars': input }));
  const root = new Root(workspace, workspace.module('/repo'), ['/repo/other.tfvars'], new Map());
  const instances = new Configuration(root, () => undefined)
    .instancesOf(() => true)
    .flatMap((module) =>
      [...(module.module.resources.get('terraform_data')?.values() ?? [])].flatMap(
        (resource) => module.resources(resource).instances,
      ),
    );
  return Object.fromEntries(
    instances.map(({ address, arguments: { entries } }) => [address, dataOf(entries.get('input'))]),
  );
}

test(
  'safe fixes change nothing but the fault, under inputs that they never saw',
  () => {
    const seen = { modules: 0, fixed: 0, wrapped: 0, atSource: 0 };
    const property = fc.property(sharedValues, ({ files, inputs }) => {
      const { problems, fixAll } = checkFiles(files, { facts: [], providers: {} });
      expect(problems).toEqual([]);
      const fixed = fixAll(false);
      for (const input of inputs) expect(meaningOf(planned(fixed, input))).toEqual(meaningOf(planned(files, input)));
      const text = Object.entries(fixed)
        .flatMap(([name, content]) => (name.includes('.tf') ? content : []))
        .join('');
      seen.modules++;
      seen.fixed += Number(JSON.stringify(fixed) !== JSON.stringify(files));
      seen.wrapped += Number(/upper\(|sort\(/.test(text));
      seen.atSource += Number(/(?:default|main) += (?:"UTF8"|\["a", "b"\])/.test(text));
    });
    fc.assert(property, runs(150));
    // Offering no fix at all would pass too.
    expect(seen.fixed).toBeGreaterThan(seen.modules / 2);
    expect(seen.wrapped).toBeGreaterThan(seen.modules / 10);
    expect(seen.atSource).toBeGreaterThan(seen.modules / 50);
  },
  patience,
);
