import { basename, dirname } from 'pathe';
import type { FolderEntry } from '../../config/files';
import { patternsOf } from '../../config/ignore-patterns';
import { parseFragment } from '../../syntax/hcl';
import { remembering } from '../../syntax/remembering';
import type { Expression } from '../../syntax/tree';
import { toSet } from '../conversion';
import { evaluate } from '../evaluate';
import { bind, type Implementation, pinnedAt, type Scope } from '../scope';
import { partsOf } from '../text';
import { bool, entriesOf, failure, markSensitive, string, textOf, type Value } from '../value';

/** Past these, `fileset` is unknown, and one instance stands for all the files. */
const MOST_FOLDERS = 100;
const MOST_FILES = 500;

/** A path's text, where `path.module` or its like may start it. */
function pathOf(path: Value | undefined): string | undefined {
  const parts = path
    ? partsOf(path).map((part, index) => (index === 0 && part.kind === 'unknown' ? part.folder : textOf(part)))
    : [undefined];
  return parts.includes(undefined) ? undefined : parts.join('');
}

function readFile(path: Value | undefined, { context }: Scope): string | undefined {
  const written = pathOf(path);
  return written === undefined ? undefined : context.readFile(written);
}

function rendered(
  text: string | undefined,
  variables: Value | undefined,
  site: Expression | undefined,
  scope: Scope,
): Value | undefined {
  if (text === undefined || variables?.kind !== 'object' || !site) return undefined;
  const start = pinnedAt(scope, site, undefined);
  const inner = entriesOf(variables).reduce((outer, [name, value]) => bind(outer, name, value), start);
  return evaluate(parseFragment(text, 'template'), inner);
}

/** Tests one name against one step of a pattern, which may hold one `{a,b}`. */
const matcherOf = remembering(1_000, (step) => {
  const [, before = step, options = '', after = ''] = /^(.*)\{(.*)\}(.*)$/.exec(step) ?? [];
  return patternsOf(options.split(',').map((option) => `/${before}${option}${after}`));
});

/** Where Terraform's patterns and those of `.gitignore` agree. */
const isPlainStep = (step: string): boolean =>
  step === '**' || (/^[\w.*?-]*(?:\{[\w.*?,-]+\}[\w.*?-]*)?$/.test(step) && !/^\.{0,2}$|\*\*/.test(step));

/** The files below a folder that match the steps. Undefined if some of them may be hidden from us. */
function filesMatching(
  list: (folder: string) => FolderEntry[] | undefined,
  folder: string,
  steps: readonly string[],
): string[] | undefined {
  const found = new Set<string>();
  const waiting = [{ prefix: '', at: 0 }];
  for (const { prefix, at } of waiting) {
    const entries = list(`${folder}/${prefix}`);
    if (!entries || waiting.length > MOST_FOLDERS * steps.length) return undefined;
    const isDeep = steps[at] === '**';
    const isLast = at === steps.length - 1;
    if (isDeep && !isLast) waiting.push({ prefix, at: at + 1 });
    for (const { name, kind, link } of entries) {
      if (kind === 'file' ? !isLast : isLast && !isDeep) continue;
      if (!isDeep && !matcherOf(steps[at] ?? '').ignores(name)) continue;
      if (name.startsWith('.') || (link && kind === 'folder')) return undefined;
      if (kind === 'file') found.add(prefix + name);
      else waiting.push({ prefix: `${prefix}${name}/`, at: isDeep ? at : at + 1 });
    }
  }
  return [...found];
}

const fileset: Implementation = ([path, pattern], { context, trying }) => {
  const [folder, steps] = [pathOf(path), textOf(pattern)?.split('/')];
  if (folder === undefined || !steps?.every(isPlainStep)) return undefined;
  // With `try`, the author says that the folder is optional. Terraform takes the path for a pattern too.
  if (trying && !/[*?[{\\~]/.test(folder) && context.lacksFolder?.(folder)) return toSet([]);
  const names = filesMatching((each) => context.listFolder?.(each), folder || '.', steps);
  // With no match, the files are most likely built before Terraform runs.
  return names?.length && names.length <= MOST_FILES ? toSet(names.map(string)) : undefined;
};

const OF_PATHS: Record<string, Implementation> = {
  fileset,
  // One that is missing here may be built, or kept out of the repository.
  fileexists: ([path], { context }) => {
    const written = pathOf(path);
    if (!written || written.startsWith('~') || basename(written).startsWith('.')) return undefined;
    const entries = context.listFolder?.(dirname(written));
    return entries?.some(({ name, kind }) => kind === 'file' && name === basename(written)) ? bool(true) : undefined;
  },
  pathexpand: ([path]) => {
    const isText = path?.kind === 'string' || path?.kind === 'unknown';
    return isText && pathOf(path)?.startsWith('~') === false ? path : undefined;
  },
  file: ([path], scope) => {
    const text = readFile(path, scope);
    return text === undefined ? undefined : string(text);
  },
  templatefile: ([path, variables], scope) => rendered(readFile(path, scope), variables, path?.origin, scope),
  templatestring: ([template, variables], scope) => {
    const text = template?.kind === 'string' ? rendered(template.value, variables, template.origin, scope) : undefined;
    return text && template?.sensitive ? markSensitive(text) : text;
  },
};

/** Outside `try`, the null may be only a default that every caller replaces. */
const refusingNull =
  (implementation: Implementation): Implementation =>
  (args, scope) =>
    scope.trying && args.some(({ kind }) => kind === 'null') ? failure() : implementation(args, scope);

export const FILE_FUNCTIONS: Record<string, Implementation> = Object.fromEntries(
  Object.entries(OF_PATHS).map(([name, implementation]) => [name, refusingNull(implementation)]),
);
