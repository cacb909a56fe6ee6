import { Root } from '../../server/src/config/root';
import { Workspace } from '../../server/src/config/workspace';
import { Configuration } from '../../server/src/values/instances';
import { memoryAccess } from './memory';

/** The root at the top of files that are only in memory. */
export function configurationOf(files: Record<string, string>, isOpen?: (variable: string) => boolean): Configuration {
  const workspace = new Workspace(memoryAccess(files));
  const module = workspace.module('/repo');
  const faults = Object.keys(files).flatMap((name) =>
    /\.tf(?:vars)?$/.test(name) ? (workspace.file(`/repo/${name}`)?.errors ?? []) : [],
  );
  if (!module || faults.length) throw new Error(faults[0]?.message ?? 'There is no module.');
  return new Configuration(new Root(workspace, module, [], new Map()), () => undefined, isOpen);
}
