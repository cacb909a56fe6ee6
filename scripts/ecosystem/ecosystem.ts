/** `npm run ecosystem`. docs/accuracy.md gives the method. */
import { Command } from 'commander';
import { CLI } from '../project';
import { check, cloneOf, withSnapshot } from '../recall/snapshot';
import { compare, JUDGED, readJudged, readPinned, REPOSITORIES, VERDICTS, type Warning } from './judged';

interface Options {
  clones: string;
  cli: string;
  repositories: string;
  judged: string;
}

/** Prints how the warnings differ from the judged ones, and tells whether they do. */
function differs(names: string[], options: Options): boolean {
  const all = readPinned(options.repositories);
  const unknown = names.find((name) => !all.some(({ repository }) => repository === name));
  if (unknown) throw new Error(`${unknown} is not in ${options.repositories}.`);
  const isChosen = ({ repository }: { repository: string }): boolean => !names.length || names.includes(repository);
  const judged = readJudged(options.judged).filter(isChosen);
  const pinned = all.filter(isChosen);

  const warnings: Warning[] = [];
  const infos = new Map<string, number>();
  let files = 0;
  for (const { repository, commit } of pinned) {
    const report = withSnapshot(cloneOf(options.clones, repository), commit, ({ folder }) =>
      check(options.cli, folder, ['.']),
    );
    files += report.files;
    for (const { severity, rule, file, address, attribute } of report.findings) {
      if (severity === 'warning') warnings.push({ rule, repository, file, address, attribute });
      else infos.set(rule, (infos.get(rule) ?? 0) + 1);
    }
  }

  const { kept, added, gone } = compare(warnings, judged);
  for (const warning of added) console.log(`new  ${JSON.stringify(warning)}`);
  for (const entry of gone) console.log(`gone ${JSON.stringify(entry)}`);
  for (const [rule, count] of [...infos].sort((a, b) => b[1] - a[1])) console.log(`info ${rule}: ${count}`);
  const verdicts = VERDICTS.map((verdict) => `${kept.filter((entry) => entry.verdict === verdict).length} ${verdict}`);
  const infoCount = [...infos.values()].reduce((sum, count) => sum + count, 0);
  console.log(`${pinned.length} repositories, ${files} files, ${infoCount} infos`);
  console.log(`${warnings.length} warnings: ${verdicts.join(', ')}, ${added.length} new; ${gone.length} gone`);
  return added.length + gone.length > 0;
}

const program = new Command('npm run ecosystem --')
  .description('show the warnings on public repositories that are new or gone against the judged list')
  .argument('[repositories...]', 'only these, as owner/name')
  .requiredOption('--clones <pattern>', 'where the git clones are, such as clones/{owner}/{name}.git')
  .option('--cli <file>', 'the build to measure', CLI)
  .option('--repositories <file>', 'the pinned repositories', REPOSITORIES)
  .option('--judged <file>', 'the judged warnings', JUDGED)
  .parse();

try {
  process.exitCode = differs(program.args, program.opts<Options>()) ? 1 : 0;
} catch (error) {
  program.error((error as Error).message, { exitCode: 2 });
}
