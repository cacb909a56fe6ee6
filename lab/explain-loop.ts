/** Shows the whole loop of `explain` on real faults, with the catalogue switched off. */
import { Command } from 'commander';
import { FACTS_FOLDER, isNamed } from '../scripts/project';
import { readCatalogue } from '../server/src/disk/facts';
import type { Files } from './declarations';
import { Deployment } from './deployment';
import { count } from './options';
import { steadyplan } from './product';
import { sampled } from './sampling';
import { Tally } from './tally';

/** The facts only lend their bad examples. */
const FAULTS = [
  'postgresql/all-includes-maintain',
  'postgresql/encoding-spelling',
  'postgresql/privileges-granted-twice',
  'postgresql/publish-order',
  'postgresql/role-memberships-two-owners',
  'postgresql/valid-until-form',
  'terraform/impure-function',
  'vault/backend-slash',
  'vault/duration-in-seconds',
  'vault/generic-absent-fields',
  'vault/identity-list-two-owners',
  'vault/lower-case-names',
  'vault/pki-default-key-bits',
  'vault/trimmed-list-items',
];

async function loop(deployment: Deployment): Promise<string> {
  const { scratch } = deployment;
  const plans: string[] = [];
  // What one plan does not prove, a second one confirms.
  for (;;) {
    await deployment.apply();
    if (!(await deployment.awaitChanges()).length) throw new Error('The example settles.');
    plans.push(`plan${plans.length + 1}.json`);
    await scratch.write(plans.at(-1) ?? '', await deployment.showPlan('json'));
    const explain = (...flags: string[]): Promise<string> =>
      steadyplan(scratch.folder, 'explain', ...plans, '--no-catalogue', ...flags);
    const { fixed = [] } = JSON.parse(await explain('--fix', '--unsafe-fixes', '--format', 'json')) as {
      fixed?: { rule: string; title: string }[];
    };
    if (!fixed.length && plans.length < 2) continue;
    if (!fixed.length) throw new Error(`Nothing is fixed:\n${await explain()}`);
    await deployment.apply();
    await deployment.rest();
    if ((await deployment.plan()).length)
      throw new Error(`The fix does not end the diff:\n${await explain()}\n${await deployment.showPlan()}`);
    return `${[...new Set(fixed.map(({ rule, title }) => `${rule}: ${title}`))].join('; ')}, from ${plans.join(' and ')}`;
  }
}

async function main(names: string[], { sample }: { sample?: number }): Promise<void> {
  const isWanted = (id: string): boolean => names.some((name) => isNamed(id, name));
  const { facts } = readCatalogue(FACTS_FOLDER, isWanted);
  const run = (files: Files = {}) => Deployment.use(files, loop);
  const tally = new Tally();
  for (const name of names.filter((each) => !facts.some(({ id }) => isNamed(id, each))))
    tally.fail(name, 'There is no such rule.');
  const trials = facts.map(({ id, examples }) => ({ name: id, run: () => run(examples.bad[0]) }));
  await tally.run(await sampled(trials, sample, tally), 2);
  console.log(`\n${tally.toString()}`);
  process.exitCode = tally.failed ? 1 : 0;
}

void new Command('npm run prove:explain --')
  .argument('[names...]', 'rules or providers', FAULTS)
  .option('--sample <number>', 'only so many, chosen by the commit', count)
  .action(main)
  .parseAsync();
