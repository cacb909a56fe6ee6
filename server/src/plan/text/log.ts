import { stripVTControlCharacters } from 'node:util';
import { at } from '../data';

/** What a CI system puts before each line. Terraform indents its diff, so none of these can take a part of that. */
const STAMPS = [
  // `gh run view --log` names the job and the step.
  /^[^\t]{1,200}\t[^\t]{1,200}\t\uFEFF?(?=\d{4}-\d\d-\d\dT)/,
  // GitLab adds the number of the stream.
  /^\uFEFF?\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?\]?(?: \d\d[OE][ +]| |$)/,
  // A quotation in Markdown.
  /^(?:> ?){1,5}/,
  // Docker Compose.
  /^\w[\w.-]{0,80} {1,40}\|(?: |$)/,
];

/** Terragrunt's level, unit and program. Its older releases give only the unit. */
const TERRAGRUNT =
  /^(?:(?:STDOUT|STDERR|INFO {2}|WARN {2}|ERROR |DEBUG )(?: |$))?(?:\[([^\]"]{1,500})\](?: |$))?(?:(?:terraform|tofu)[\w.-]{0,20}:(?: |$))?/;

/** The heading that Atlantis gives each project of a comment. */
const PROJECT = /^(?:#{1,4} \d+\. |Ran Plan for )(?:project: \S+ )?dir: `?([^`\s]+)`? workspace: `?([^`\s]+)/;

/** Colour codes whose escape character was lost in copying, or made visible. */
const DEAD_COLOURS = /(?:[\uFFFD␛←]|\^\[)?\[\d{1,2}(?:;\d{1,3}){0,4}m/g;

/** Buildkite's time stamps are control strings of a kind that Node does not know. */
// eslint-disable-next-line no-control-regex
const BUILDKITE = /\x1b_bk;t=\d+\x07/g;

/** A line of `terragrunt --log-format json`. */
function recordIn(line: string): { unit: string; text: string } | undefined {
  if (!line.startsWith('{"time":')) return undefined;
  try {
    const record: unknown = JSON.parse(line);
    const [unit, text] = [at(record, 'working-dir'), at(record, 'msg')];
    return typeof text === 'string' ? { unit: typeof unit === 'string' ? unit : '', text } : undefined;
  } catch {
    return undefined;
  }
}

/** The lines that Terraform itself printed, by the unit that they belong to. A log that names none has the unit ''. */
export function linesByUnit(log: string): Map<string, string[]> {
  const units = new Map<string, string[]>();
  const add = (unit: string, line: string): void => {
    const lines = units.get(unit) ?? [];
    units.set(unit, lines);
    lines.push(line);
  };
  const text = stripVTControlCharacters(log.replace(BUILDKITE, ''));
  // In JSON they are part of a value.
  const hasDeadColours = text.includes('[0m') && !/"format_version"|\\u001b/.test(text);
  let project = '';
  for (const raw of (hasDeadColours ? text.replace(DEAD_COLOURS, '') : text).split(/\r\n?|\n/)) {
    const line = STAMPS.reduce((rest, stamp) => rest.replace(stamp, ''), raw);
    const record = recordIn(line);
    if (record) {
      for (const each of stripVTControlCharacters(record.text).replace(/\n$/, '').split('\n')) add(record.unit, each);
      continue;
    }
    const [, folder, workspace] = PROJECT.exec(line) ?? [];
    if (folder) project = workspace === 'default' ? folder : `${folder} (${workspace})`;
    const [prefix = '', unit = project] = TERRAGRUNT.exec(line) ?? [];
    add(unit, line.slice(prefix.length));
  }
  return units;
}
