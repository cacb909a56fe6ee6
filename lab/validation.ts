import { typeOfSource } from '../server/src/config/providers';
import type { Files } from './declarations';
import { lastWords } from './processes';
import { type Release } from './releases';
import { Scratch } from './scratch';

interface Diagnostic {
  severity: string;
  summary: string;
  detail?: string;
  range?: { filename: string; start: { line: number } };
}

/** A root module that requires exactly these releases. */
export function requiring(releases: readonly Release[]): Files {
  const entries = releases.map(
    ({ source, version }) => `${typeOfSource(source)} = { source = "${source}", version = "${version}" }\n`,
  );
  return { 'main.tf': `terraform {\nrequired_providers {\n${entries.join('')}}\n}\n` };
}

/**
 * The errors of `terraform validate` for each of several initialised configurations that chose the same releases.
 * They run as the modules of one root, because a large provider takes seconds to start.
 */
export async function validate(examples: readonly Scratch[]): Promise<string[][]> {
  const files: Record<string, string> = { ...requiring(examples[0]?.releases ?? []) };
  for (const [index, example] of examples.entries()) {
    for (const [path, text] of Object.entries(await example.files())) files[`example${index}/${path}`] = text;
    // `validate` treats every variable as unknown, whatever is passed.
    const inputs = example.modules.get('.')?.variables.map((name) => `${name} = var.unknown\n`) ?? [];
    files[`example${index}.tf`] = `module "example${index}" {\nsource = "./example${index}"\n${inputs.join('')}}\n`;
  }
  const root = await Scratch.of({ ...files, 'variables.tf': 'variable "unknown" {}\n' });
  const together = await root.init().then(
    () => diagnose(root),
    () => undefined,
  );
  const owner = ({ range }: Diagnostic) => Number(/^example(\d+)[/.]/.exec(range?.filename ?? '')?.[1]);
  const attributed = together?.every((diagnostic) => !Number.isNaN(owner(diagnostic)));

  // Some things are legal only in a root, so an example is blamed only once it has failed alone.
  const errors: string[][] = [];
  for (const [index, example] of examples.entries()) {
    const suspect = !attributed || together?.some((diagnostic) => owner(diagnostic) === index);
    errors.push(suspect ? (await diagnose(example)).map(describe) : []);
  }
  return errors;
}

async function diagnose(scratch: Scratch): Promise<Diagnostic[]> {
  const exit = await scratch.terraform('validate', '-json');
  if (!exit.stdout.startsWith('{')) throw new Error(`terraform validate failed:\n${lastWords(exit)}`);
  const { diagnostics } = JSON.parse(exit.stdout) as { diagnostics: Diagnostic[] };
  return diagnostics.filter(({ severity }) => severity === 'error');
}

function describe({ range, summary, detail = '' }: Diagnostic): string {
  return `${range ? `${range.filename}:${range.start.line}: ` : ''}${summary}. ${detail}`.trim();
}
