import { type Fact, resourcesOf } from '../catalogue/fact';
import { fullFacts } from '../disk/built';
import { type CheckResult, type Engine, finish, groupBy, type Location, type Verdict } from '../engine';
import { engineFor, type InputFlags, runCheck } from './check';
import { refuseRule } from './rules';
import { absolute, colors, complain, plain, print, shown } from './terminal';

const lineOf = ({ path, range }: Location): string => `${shown(path)}:${range.start.line}`;

/** A local fact holds only below the settings that name it. */
function factsFor(engine: Engine, { checked }: CheckResult): Fact[] {
  const catalogues = [absolute('.'), ...checked].map((path) => engine.preferencesAt(path).catalogue);
  return [...new Set([...new Set(catalogues)].flatMap(fullFacts))];
}

function headingOf({ location, address, unit, environment }: Verdict): string {
  const isOwn = unit === location.path || unit === absolute(`${location.path}/..`);
  const notes = [!isOwn && `root ${shown(unit)}`, environment && `environment ${environment}`].filter(Boolean);
  return `${lineOf(location)}: ${address}${notes.length ? ` (${notes.join(', ')})` : ''}`;
}

function linesOf({ outcome, case: name, attribute, text, causes }: Verdict): string[] {
  const subject = [name, attribute].filter(Boolean).join(', ');
  return [
    `  ${outcome.padEnd(8)}  ${subject && `${subject}: `}${text}`,
    ...causes.map(
      ({ description, location }) => `${' '.repeat(14)}${location ? `${lineOf(location)}: ` : ''}${description}`,
    ),
  ];
}

function textOf(fact: Fact, verdicts: Verdict[]): string {
  if (!verdicts.length) return `${plain(`No resource has a type of ${fact.id}: ${resourcesOf(fact).join(', ')}.`)}\n`;
  const sections = [...groupBy(verdicts, headingOf)].map(([heading, own]) => {
    const lines = [...new Set(own.map((verdict) => linesOf(verdict).map(plain).join('\n')))];
    return [colors.bold(plain(heading)), ...lines].join('\n');
  });
  return `${sections.join('\n\n')}\n`;
}

function jsonOf({ id }: Fact, verdicts: Verdict[]): string {
  const place = (location?: Location) => location && { file: shown(location.path), line: location.range.start.line };
  const entries = verdicts.map(({ unit, location, causes, ...rest }) => ({
    root: shown(unit),
    ...place(location),
    ...rest,
    causes: causes.map((cause) => ({ description: cause.description, ...place(cause.location) })),
  }));
  return `${JSON.stringify({ version: 1, rule: id, verdicts: entries }, null, 2)}\n`;
}

/** `check --why`: what a rule makes of each resource of its types. */
export function why(id: string, paths: string[], flags: InputFlags & { format: string }): void {
  if (flags.format !== 'text' && flags.format !== 'json') {
    complain(`--why has the formats text and json, not ${flags.format}.`);
    process.exitCode = 2;
    return;
  }
  const engine = engineFor(flags);
  const checkResult = runCheck(engine, paths, flags);
  const { problems } = checkResult;
  for (const { location, message } of problems) complain(`${lineOf(location)}: ${message}`);
  const facts = factsFor(engine, checkResult);
  const fact = facts.find((each) => each.id === id);
  if (!fact) return refuseRule(id, facts);
  const verdicts = finish(engine.why(fact, checkResult));
  print(flags.format === 'json' ? jsonOf(fact, verdicts) : textOf(fact, verdicts));
  if (problems.some(({ kind }) => kind === 'input')) process.exitCode = 2;
}
