import { isFact } from '../catalogue/fact';
import { withLocalFacts } from '../catalogue/local';
import { builtRules } from '../disk/built';
import { DISK } from '../disk/files';
import { BadInput, type Catalogue, readText, testFact } from '../engine';
import { engineFor } from './check';
import { absolute, colors, plain, print, shown } from './terminal';

/** The settings' files come first, since a later file may use the providers of an earlier one. */
function filesToLoad(chosen: string | undefined): string[] {
  const { settings, problems } = engineFor({}).preferencesAt(absolute('.'));
  const fault = problems.find(({ kind, location }) => kind === 'input' && !settings.facts.includes(location.path));
  if (fault) throw new BadInput(fault.location.path, fault.message);
  if (chosen) return [...settings.facts.slice(0, Math.max(0, settings.facts.indexOf(chosen))), chosen];
  if (settings.facts.length) return settings.facts;
  throw new BadInput(absolute('.'), 'no settings here name a file of facts. Give one: steadyplan facts test FILE');
}

/** `facts test`: runs a team's own facts on their examples. */
export function testFacts(file: string | undefined): void {
  const chosen = file && absolute(file);
  let catalogue: Catalogue = builtRules();
  let [passed, failed] = [0, 0];
  for (const path of filesToLoad(chosen)) {
    const text = readText(DISK, path);
    if (text === undefined) throw new BadInput(path, 'there is no such file');
    const flaws: { id: string; text: string }[] = [];
    const known = catalogue.facts.length;
    catalogue = withLocalFacts(catalogue, text, path, ({ id, line, message }) =>
      flaws.push({ id, text: `line ${line}: ${message}` }),
    );
    if (chosen && path !== chosen) continue;
    for (const fact of catalogue.facts.slice(known).filter(isFact)) {
      const { faults, gaps } = testFact(fact, catalogue);
      const complaints = [
        ...flaws.filter(({ id }) => id === fact.id).map((flaw) => flaw.text),
        ...faults,
        ...gaps.map((gap) => `no example exercises ${gap}`),
      ];
      if (complaints.length) failed++;
      else passed++;
      const outcome = complaints.length ? colors.red('failed') : colors.green('passed');
      print(`${outcome} ${plain(`${fact.id} (${shown(path)})`)}\n`);
      for (const complaint of complaints) print(`  ${plain(complaint)}\n`);
    }
  }
  print(`${passed} passed, ${failed} failed\n`);
  if (failed) process.exitCode = 1;
}
