import { typeOfSource } from '../server/src/config/providers';
import { readDeclarations, wordsOf, type Files } from './declarations';
import type { Example } from './examples';
import { lastWords } from './processes';
import { type Release } from './releases';
import { attachProviders } from './running-provider';
import { Scratch } from './scratch';
import { SetupError } from './tools';

interface Diagnostic {
  severity: string;
  summary: string;
  detail?: string;
  range?: { filename: string; start: { line: number } };
}

/** A root module that requires exactly these releases. */
function requiring(releases: readonly Release[]): Files {
  const entries = releases.map(
    ({ source, version }) => `${typeOfSource(source)} = { source = "${source}", version = "${version}" }\n`,
  );
  return { 'main.tf': `terraform {\nrequired_providers {\n${entries.join('')}}\n}\n` };
}

/**
 * The errors of `terraform validate` for each of several examples that choose the same releases.
 * They run as the modules of one root, because a large provider takes seconds to start.
 */
export async function validate(examples: readonly Example[], releases: readonly Release[]): Promise<string[][]> {
  const files: Record<string, string> = { ...requiring(releases) };
  for (const [index, example] of examples.entries()) {
    for (const [path, text] of Object.entries(example.files)) files[`example${index}/${path}`] = text;
    // `validate` treats every variable as unknown, whatever is passed.
    const variables = (await readDeclarations(example.files)).get('.')?.variables ?? [];
    const inputs = variables.map((name) => `${name} = var.unknown\n`);
    files[`example${index}.tf`] = `module "example${index}" {\nsource = "./example${index}"\n${inputs.join('')}}\n`;
  }
  const together = await diagnose({ ...files, 'variables.tf': 'variable "unknown" {}\n' });
  const owner = ({ range }: Diagnostic) => Number(/^example(\d+)[/.]/.exec(range?.filename ?? '')?.[1]);
  const attributed = together.every((diagnostic) => !Number.isNaN(owner(diagnostic)));
  if (!attributed && examples.length > 1) {
    const middle = examples.length >> 1;
    return [
      ...(await validate(examples.slice(0, middle), releases)),
      ...(await validate(examples.slice(middle), releases)),
    ];
  }

  // Some things are legal only in a root, so an example is blamed only once it has failed alone.
  const errors: string[][] = [];
  for (const [index, example] of examples.entries()) {
    const suspect = !attributed || together.some((diagnostic) => owner(diagnostic) === index);
    errors.push(suspect ? (await diagnose(example.files)).map(describe) : []);
  }
  return errors;
}

async function diagnose(files: Files): Promise<Diagnostic[]> {
  const scratch = await Scratch.of(files);
  try {
    await scratch.init();
  } catch (error) {
    if (error instanceof SetupError) throw error;
    return [{ severity: 'error', summary: (error as Error).message }];
  }
  const words = wordsOf(files);
  const stop = await attachProviders(scratch, (type) => words.has(type));
  const exit = await scratch.terraform('validate', '-json').finally(stop);
  if (!exit.stdout.startsWith('{')) throw new Error(`terraform validate failed:\n${lastWords(exit)}`);
  const { diagnostics } = JSON.parse(exit.stdout) as { diagnostics: Diagnostic[] };
  return diagnostics.filter(({ severity }) => severity === 'error');
}

function describe({ range, summary, detail = '' }: Diagnostic): string {
  return `${range ? `${range.filename}:${range.start.line}: ` : ''}${summary}. ${detail}`.trim();
}
