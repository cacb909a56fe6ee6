import { existsSync } from 'node:fs';
import { CLI } from '../scripts/project';
import { lastWords, run } from './processes';
import { SetupError } from './tools';

/** Runs the built CLI in a folder, as a user would, and gives its output. */
export async function steadyplan(folder: string, ...args: string[]): Promise<string> {
  if (!existsSync(CLI)) throw new SetupError('The lab runs the built CLI. Run `npm run build` first.');
  const exit = await run(process.execPath, [CLI, ...args], { cwd: folder });
  if (exit.code !== 0 && exit.code !== 1) throw new Error(`steadyplan ${args.join(' ')} failed:\n${lastWords(exit)}`);
  return exit.stdout;
}
