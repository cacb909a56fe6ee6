/** `npm run recall`. docs/accuracy.md gives the method. */
import { Command, Option } from 'commander';
import { CLI } from '../project';
import { type Cure, findingCuredBy, PARTS, readCures } from './cures';
import { cloneOf } from './snapshot';

interface Options {
  clones: string;
  cli: string;
  part?: string;
  type?: string;
  whole?: boolean;
  reveal?: boolean;
}

function describeMisses(cures: Cure[], missed: Cure[]): void {
  const kinds = [...new Set(missed.map(({ kind }) => kind))];
  const count = (among: Cure[], kind: string): number => among.filter((cure) => cure.kind === kind).length;
  for (const kind of kinds.sort((a, b) => count(missed, b) - count(missed, a)))
    console.log(`  ${kind}: missed ${count(missed, kind)} of ${count(cures, kind)}`);
}

function score(part: string, cures: Cure[], { clones, cli, whole = false, reveal }: Options): void {
  // Whoever has seen a set-aside cause can no longer write facts blind to it.
  const isOpen = reveal || part !== 'set-aside';
  const missed: Cure[] = [];
  let warnings = 0;
  for (const cure of cures) {
    const finding = findingCuredBy(cure, { cli, whole, clone: cloneOf(clones, cure.repository) });
    if (!finding) missed.push(cure);
    if (finding?.severity === 'warning') warnings++;
    const outcome = (finding?.severity ?? 'missed').padEnd(7);
    if (isOpen)
      console.log(
        `${outcome} ${cure.repository} ${cure.commit.slice(0, 10)} ${cure.type}: ${finding?.rule ?? cure.cause}`,
      );
  }
  const caught = cures.length - missed.length;
  console.log(
    `${part}: caught ${caught} of ${cures.length} (${Math.round((100 * caught) / cures.length)}%), ${warnings} as warnings`,
  );
  if (isOpen) describeMisses(cures, missed);
}

const program = new Command('npm run recall --')
  .description('count the real cures of a perpetual diff whose fault steadyplan finds')
  .requiredOption('--clones <pattern>', 'where the git clones are, such as clones/{owner}/{name}.git')
  .option('--cli <file>', 'the build to measure', CLI)
  .addOption(new Option('--part <name>', 'only this part').choices(Object.keys(PARTS)))
  .addOption(
    new Option('--type <prefix>', 'only the working part, and resource types that begin so').implies({
      part: 'working',
    }),
  )
  .option('--whole', 'check whole repositories, not only the folders that a commit touched')
  .option('--reveal', 'list the set-aside commits and their causes too');
const options = program.parse().opts<Options>();

try {
  for (const [part, file] of Object.entries(PARTS)) {
    if (options.part && options.part !== part) continue;
    const cures = readCures(file).filter(({ type }) => type.startsWith(options.type ?? ''));
    if (!cures.length) throw new Error(`No commit is about a type that begins with ${options.type}.`);
    score(part, cures, options);
  }
} catch (error) {
  program.error((error as Error).message, { exitCode: 2 });
}
