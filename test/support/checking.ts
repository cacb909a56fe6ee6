import type { Fact } from '../../server/src/catalogue/fact';
import type { Catalogue } from '../../server/src/checks/rule';
import { Engine, finish } from '../../server/src/engine/engine';
import type { Options } from '../../server/src/engine/project';
import { memoryAccess } from './memory';

export type Files = Record<string, string>;

const TOP = '/repo';

export function withTexts(files: Files, texts: Map<string, string>): Files {
  return { ...files, ...Object.fromEntries([...texts].map(([path, text]) => [path.slice(TOP.length + 1), text])) };
}

/** Checks files that are only in memory. Each finding's fixes come with the files that they give. */
export function checkFiles(files: Files, catalogue: Catalogue, options: Options = {}) {
  const engine = new Engine(memoryAccess(files, TOP), catalogue, options);
  const checkResult = finish(engine.check([TOP]));
  const fixes = engine.fixesOf(checkResult.findings, checkResult);
  const findings = checkResult.findings.map((finding) => ({
    ...finding,
    file: finding.location.path.slice(TOP.length + 1),
    text: files[finding.location.path.slice(TOP.length + 1)]?.slice(finding.location.start, finding.location.end),
    fixes: (fixes.get(finding) ?? []).map((fix) => ({ ...fix, files: withTexts(files, fix.texts()) })),
  }));
  const fixAll = (unsafe: boolean): Files => withTexts(files, finish(engine.fixAll(checkResult, unsafe)).texts);
  return { findings, problems: checkResult.problems, fixAll };
}

/** What is wrong with a fact's examples and fixes. */
export function faultsOf(fact: Fact, { providers }: Catalogue): string[] {
  const run = (files: Files) => checkFiles(files, { facts: [fact], providers });
  const faults: string[] = [];
  const offered = new Set<string>();
  fact.examples.bad.forEach((files, index) => {
    const say = (fault: string): number => faults.push(`bad example ${index + 1}: ${fault}`);
    const { findings, problems, fixAll } = run(files);
    if (fact.check !== 'backslashes') for (const { message } of problems) say(message);
    if (!findings.length) say('nothing is found');
    for (const { message, severity, fixes } of findings) {
      for (const text of [message, ...fixes.map(({ title }) => title)])
        if (/(?:^|\s)(?:…|null)(?:[\s.,:]|$)/.test(text.replace(/to null|is null/g, '')))
          say(`a part of "${text}" is not known`);
      for (const { title, files: fixed } of fixes) {
        offered.add(title);
        const after = run(fixed);
        const count = (all: typeof findings): number => all.filter((each) => each.severity === severity).length;
        if (after.problems.length) say(`"${title}" gives: ${after.problems[0]?.message}`);
        if (count(after.findings) >= count(findings)) say(`"${title}" leaves the finding`);
      }
    }
    const fixed = fixAll(true);
    if (JSON.stringify(run(fixed).fixAll(true)) !== JSON.stringify(fixed)) say('a second run changes more');
  });
  fact.examples.good.forEach((files, index) => {
    const { findings, problems } = run(files);
    for (const { message } of [...problems, ...findings]) faults.push(`good example ${index + 1}: ${message}`);
  });
  const written = fact.cases.flatMap(({ fixes = [] }) => fixes);
  const cures = [...offered].filter((title) => !title.endsWith(' to ignore_changes'));
  const promised = written.some(
    (fix) => fix !== 'ignore' && (fix === 'upgrade' || fix.steps.some((step) => !('ignore' in step))),
  );
  if (written.length && !offered.size) faults.push('no example is offered a fix');
  else if (promised && !cures.length) faults.push('no example is offered a fix other than ignore_changes');
  return faults;
}
