import { maskFor, secretKeysOf, secretsAt } from '../checks/secrecy';
import { sourceOf } from '../syntax/tree';
import type { Change, Piece } from './change';
import type { Proposal } from './proposals';

function textsOf(piece: Piece): string[] {
  if (piece.kind === 'block') return [...piece.labels, ...piece.body.flatMap(textsOf)];
  if (piece.kind === 'argument') return [piece.name, piece.value].flat();
  return [piece.kind === 'item' ? piece.value : piece.text];
}

function writtenBy(change: Change): string {
  if ('piece' in change) return textsOf(change.piece).join('\n');
  if (change.kind === 'remove') return '';
  return change.kind === 'write' ? change.expression : change.text;
}

/** A key may be written as it is, escaped, or made into a name. */
function mentions(text: string, key: string): boolean {
  const wordsOf = (whole: string): string =>
    ` ${whole
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim()} `;
  return /[a-z\d]/i.test(key) ? wordsOf(text).includes(wordsOf(key)) : text.includes(key);
}

/** Whether it puts a secret where there was none. To keep or move what a file already holds is no disclosure. */
function discloses({ changes, hits }: Proposal): boolean {
  const [all, keys] = [[...new Set(hits.map(secretsAt))], secretKeysOf(hits)];
  return changes.some((change) => {
    const written = writtenBy(change);
    const replaced = 'piece' in change ? '' : sourceOf(change.at);
    return (
      keys.some((key) => mentions(written, key) && !mentions(replaced, key)) ||
      all.some((secrets) => secrets.copiesIn(written).some((copy) => !change.at.file.text.includes(copy)))
    );
  });
}

/** The proposals for one finding that write no secret into a file, with none in their wording either. */
export function withoutSecrets(proposals: readonly Proposal[]): Proposal[] {
  return proposals
    .filter((proposal) => !discloses(proposal))
    .map((proposal) => {
      const mask = maskFor(proposal.hits);
      return { ...proposal, title: mask(proposal.title), unsafe: proposal.unsafe && mask(proposal.unsafe) };
    });
}
