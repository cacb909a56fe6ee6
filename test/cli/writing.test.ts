import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, cpSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeAll } from '../../server/src/disk/writing';
import { CLI, project } from '../support/cli';
import { SORTED, UNSORTED, vswitch } from '../support/examples';

const [BAD, GOOD] = [vswitch(UNSORTED), vswitch(SORTED)];
const TWO = { 'a/main.tf': BAD, 'b/main.tf': BAD };
const NOBODY = 65534;

/** Runs --fix with a script that first changes how the system answers. */
function fixUnder(script) {
  const scene = project({ ...TWO, 'fault.cjs': `const fs = require('node:fs'); let calls = 0; ${script}` });
  const result = spawnSync(process.execPath, ['-r', './fault.cjs', CLI, 'check', '--fix'], {
    cwd: scene.folder,
    encoding: 'utf8',
  });
  return { ...result, ...scene, texts: [scene.read('a/main.tf'), scene.read('b/main.tf')] };
}

const failing = (name, action) =>
  `const real = fs.${name}; fs.${name} = (...args) => { if (++calls === 2) { ${action} } return real(...args); };`;

describe.skipIf(process.platform === 'win32')('--fix', () => {
  test('keeps modes and symbolic links', () => {
    const { run, read, path } = project({ 'shared/net.tf': BAD, 'live/main.tf': '' });
    symlinkSync('../shared/net.tf', path('live/net.tf'));
    chmodSync(path('shared/net.tf'), 0o640);
    expect(run('check', '--fix').status).toBe(0);
    expect(read('shared/net.tf')).toBe(GOOD);
    expect(statSync(path('shared/net.tf')).mode & 0o777).toBe(0o640);
    expect(lstatSync(path('live/net.tf')).isSymbolicLink()).toBe(true);
  });

  test('writes nothing outside the checked tree, through a link or a module source', () => {
    const { run, read, path } = project({
      'outside/net.tf': BAD,
      'module/main.tf': BAD,
      'live/main.tf': 'module "m" { source = "../module" }\n',
    });
    symlinkSync('../outside/net.tf', path('live/net.tf'));
    expect(run('check', 'live', '--fix').status).toBe(1);
    expect([read('outside/net.tf'), read('module/main.tf')]).toEqual([BAD, BAD]);
  });

  test('ends on a loop of links, and names a broken one', () => {
    const { json, path } = project({ 'a/main.tf': BAD });
    symlinkSync('..', path('a/up'));
    symlinkSync('loop.tf', path('a/loop.tf'));
    symlinkSync('nowhere', path('a/broken.tf'));
    const problems = [{ file: 'a/broken.tf' }, { file: 'a/loop.tf' }];
    expect(json('check')).toMatchObject({ findings: [{ file: 'a/main.tf' }], problems });
  });

  test('changes no file if one is read-only', () => {
    const { folder, read, path } = project(TWO);
    // Root may write anything, so it runs this as nobody, from a place that nobody can read.
    const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
    cpSync('dist', path('.dist'), { recursive: true, filter: (name) => !name.endsWith('.md') });
    cpSync(process.execPath, path('.dist/node'));
    if (user) for (const name of ['.', 'a', 'b', ...Object.keys(TWO)]) chownSync(path(name), NOBODY, NOBODY);
    chmodSync(path('b/main.tf'), 0o444);
    const { status, stderr } = spawnSync(path('.dist/node'), ['.dist/cli.js', 'check', '--fix'], {
      cwd: folder,
      encoding: 'utf8',
      ...user,
    });
    expect([status, stderr]).toEqual([
      2,
      'steadyplan: b/main.tf: cannot write this file: permission denied. No file was changed\n',
    ]);
    expect([read('a/main.tf'), read('b/main.tf')]).toEqual([BAD, BAD]);
  });

  test('changes no file on a full disk, and leaves nothing behind', () => {
    const { texts, stderr, path } = fixUnder(
      failing('writeFileSync', 'throw Object.assign(new Error(), { errno: -28 });'),
    );
    expect(stderr).toContain('no space left on device. No file was changed');
    expect(texts).toEqual([BAD, BAD]);
    expect([readdirSync(path('a')), readdirSync(path('b'))]).toEqual([['main.tf'], ['main.tf']]);
  });

  test('says exactly what was written if a rename fails', () => {
    const { texts, stderr } = fixUnder(failing('renameSync', "throw new Error('busy');"));
    expect(stderr).toContain('b/main.tf: cannot write this file: busy. Only these were written: a/main.tf');
    expect(texts).toEqual([GOOD, BAD]);
  });

  test.each([
    ['writeFileSync', [BAD, BAD]],
    ['renameSync', [GOOD, BAD]],
  ])('leaves every file whole if it is killed in %s, and the next run goes on', (name, whole) => {
    const { texts, signal, run } = fixUnder(failing(name, "process.kill(process.pid, 'SIGKILL');"));
    expect([signal, texts]).toEqual(['SIGKILL', whole]);
    expect(run('check', '--fix').status).toBe(0);
  });
});

test('a file that changed since it was read is refused', () => {
  const { path, read } = project({ 'main.tf': 'newer' });
  expect(() => writeAll([{ path: path('main.tf'), before: 'older', after: 'fixed' }])).toThrow(
    'changed after it was read',
  );
  expect(read('main.tf')).toBe('newer');
});
