import { InvalidArgumentError, Option } from 'commander';
import { accountOf, assumptionsOf, type Sight, UNSEEN_KINDS, type UnseenKind } from '../engine';
import { plain } from './terminal';

function kindsIn(text: string, earlier: UnseenKind[] = []): UnseenKind[] {
  const kinds = text.split(',').map((written) => {
    const kind = UNSEEN_KINDS.find((each) => each === written.trim());
    if (!kind) throw new InvalidArgumentError(`The kinds are ${UNSEEN_KINDS.join(', ')}.`);
    return kind;
  });
  return [...earlier, ...kinds];
}

export const failOnUnseen = (): Option =>
  new Option(
    '--fail-on-unseen <kinds>',
    `give exit code 1 if one of these was not seen: ${UNSEEN_KINDS.join(',')}`,
  ).argParser(kindsIn);

/** The lines that end a run. */
export function accountLines({ unseen = [], assumed = [] }: Partial<Sight>): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length ? [title, ...lines.map((line) => `  ${plain(line)}`)] : [];
  const groups = accountOf(unseen).map(({ summary, advice }) => `${summary} ${advice}`);
  return [...section('Assumed:', assumptionsOf(assumed)), ...section('Not seen:', groups)];
}
