import { parseHcl } from '../syntax/hcl';
import { referenceParse } from '../syntax/reference-parser';
import { inputProblem, type Problem } from './report';

/** Why a fixed text must not be written. HashiCorp's parser has the last word on a file that ours accepts. */
export async function refusalOf(path: string, text: string): Promise<Problem | undefined> {
  if (!/\.(?:tf|tofu|tfvars|hcl)$/.test(path) || parseHcl(path, text).errors.length) return undefined;
  try {
    await referenceParse(path, text.replace(/^\uFEFF/, ''));
    return undefined;
  } catch {
    return inputProblem({ path, message: "HashiCorp's parser refuses the fixed text. No file was changed" });
  }
}
