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

interface Shown {
  findings: { rule: string; severity: string; address: string; attribute: string; file: string; range: unknown }[];
}

/** Text leaves out the resources that stay, and it takes those to see that two resources take turns. */
async function requireAgreement(folder: string, plans: readonly string[]): Promise<void> {
  const findingsOf = async (files: readonly string[]): Promise<string[]> => {
    const output = await steadyplan(folder, 'explain', ...files, '--no-catalogue', '--format', 'json');
    return (JSON.parse(output) as Shown).findings
      .map(({ rule, severity, address, attribute, file, range }) =>
        // Text counts only the blocks that it shows.
        [rule, severity, address, attribute.replace(/\[\d+\]/g, '[]'), file, JSON.stringify(range)].join(' '),
      )
      .sort();
  };
  const fromJson = await findingsOf(plans);
  if (fromJson.some((finding) => finding.startsWith('plan/two-owners'))) return;
  const fromText = await findingsOf(plans.map(textFileOf));
  if (fromJson.join() !== fromText.join())
    throw new Error(['The JSON gives:', ...fromJson, 'But the text gives:', ...fromText].join('\n'));
}

const textFileOf = (plan: string): string => plan.replace(/json$/, 'txt');

async function loop(deployment: Deployment): Promise<string> {
  const { scratch } = deployment;
  const plans: string[] = [];
  let earlierText: string | undefined;
  // What one plan does not prove, a second one confirms.
  for (;;) {
    await deployment.apply();
    if (!(await deployment.awaitChanges()).length) throw new Error('The example settles.');
    plans.push(`plan${plans.length + 1}.json`);
    await scratch.write(plans.at(-1) ?? '', await deployment.showPlan('json'));
    const text = await deployment.showPlan('text');
    await scratch.write(textFileOf(plans.at(-1) ?? ''), text);
    // Text has no time, so two equal plans count as one.
    if (text !== earlierText) await requireAgreement(scratch.folder, plans);
    earlierText = text;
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
