import { dirname } from 'pathe';
import type { FileAccess, FolderEntry } from './files';

/** Files by their path below `top`. The object may be changed afterwards. */
export function memoryAccess(files: Record<string, string>, top = '/repo'): FileAccess {
  const paths = (): string[] => Object.keys(files).map((name) => `${top}/${name}`);
  return {
    read: (path) =>
      path.startsWith(`${top}/`) && Object.hasOwn(files, path.slice(top.length + 1))
        ? files[path.slice(top.length + 1)]
        : undefined,
    list(folder) {
      const entries = new Map<string, FolderEntry>();
      for (const path of paths()) {
        for (let at = path; dirname(at) !== at && at !== '.'; at = dirname(at)) {
          const name = at.slice(at.lastIndexOf('/') + 1);
          if (dirname(at) === folder) entries.set(name, { name, kind: at === path ? 'file' : 'folder', link: false });
        }
      }
      return entries.size ? [...entries.values()] : undefined;
    },
    realPath: (path) => path,
  };
}
