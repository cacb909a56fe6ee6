import type { FileAccess } from '../config/files';

/** The same files, with a call before each is read, whether or not it exists. */
export function watched(files: FileAccess, onRead: (path: string) => void): FileAccess {
  return {
    read(path) {
      onRead(path);
      return files.read(path);
    },
    list: (folder) => files.list(folder),
    realPath: (path) => files.realPath(path),
  };
}
