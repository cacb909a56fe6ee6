import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { compare, JUDGED, readJudged, readPinned, REPOSITORIES } from '../../scripts/ecosystem/judged';
import { CLI, PROJECT } from '../../scripts/project';
import { findingCuredBy, isSetAside, PARTS, readCures } from '../../scripts/recall/cures';
import { cloneOf } from '../../scripts/recall/snapshot';

const scratch = mkdtempSync(join(tmpdir(), 'steadyplan-accuracy-'));
afterAll(() => rmSync(scratch, { recursive: true }));
const clones = join(scratch, '{owner}/{name}');

/** Makes a repository with one commit for each set of files, and gives the last commit. */
function history(repository, ...steps) {
  const cwd = join(scratch, repository);
  const settings = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) => execFileSync('git', [...settings, ...args], { cwd, encoding: 'utf8' }).trim();
  mkdirSync(cwd, { recursive: true });
  git('init', '--quiet');
  for (const files of steps) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    git('add', '.');
    git('commit', '--quiet', '--message', 'step');
  }
  return git('rev-parse', 'HEAD');
}

const queue = (tag) => `resource "aws_sqs_queue" "main" {\n  tags = { Made = ${tag} }\n}\n`;
const caller = (made) => `module "queue" {\n  source = "../queue"\n  made   = ${made}\n}\n`;

describe('recall', () => {
  const ruleOf = (repository, commit, type = 'aws_sqs_queue') =>
    findingCuredBy({ commit, type, providers: {} }, { cli: CLI, clone: cloneOf(clones, repository), whole: false })
      ?.rule;

  test('counts a finding that a commit ends in a called module, on that type alone', () => {
    const module = `variable "made" {}\n${queue('var.made')}`;
    const before = { 'queue/main.tf': module, 'live/main.tf': caller('timestamp()') };
    const commit = history('a/cured', before, { 'live/main.tf': caller('"once"') });
    expect(ruleOf('a/cured', commit)).toBe('terraform/impure-function');
    expect(ruleOf('a/cured', commit, 'aws_sns_topic')).toBeUndefined();
  });

  test('does not count a finding that stays, or that moves to a new folder', () => {
    const moved = { 'old/main.tf': '', 'new/main.tf': queue('timestamp()') };
    expect(ruleOf('a/moved', history('a/moved', { 'old/main.tf': queue('timestamp()') }, moved))).toBeUndefined();
  });

  test('names a clone that is missing', () => {
    expect(() => cloneOf(clones, 'a/absent')).toThrow('There is no clone of a/absent');
  });

  test.each(Object.entries(PARTS))('the %s part holds its own repositories, and each commit once', (part, file) => {
    const cures = readCures(file);
    expect(cures.filter(({ repository }) => isSetAside(repository) !== (part === 'set-aside'))).toEqual([]);
    expect(new Set(cures.map(({ commit }) => commit)).size).toBe(cures.length);
  });
});

describe('ecosystem', () => {
  const warning = {
    rule: 'terraform/impure-function',
    repository: 'a/estate',
    file: 'main.tf',
    address: 'aws_sqs_queue.main',
    attribute: 'tags.Made',
  };
  const judged = { ...warning, verdict: 'true', reason: 'timestamp()' };

  test('one judgement answers for one warning', () => {
    expect(compare([warning, warning], [judged])).toEqual({ kept: [judged], added: [warning], gone: [] });
  });

  test('fails until the judged list matches the warnings', () => {
    const commit = history('a/estate', { 'main.tf': queue('timestamp()') });
    writeFileSync(join(scratch, 'pinned'), JSON.stringify({ repository: 'a/estate', commit }));
    const run = (entry) => {
      writeFileSync(join(scratch, 'judged'), JSON.stringify(entry));
      const lists = ['--repositories', join(scratch, 'pinned'), '--judged', join(scratch, 'judged')];
      const script = ['--import', 'tsx', 'scripts/ecosystem/ecosystem.ts', '--clones', clones, ...lists];
      return spawnSync(process.execPath, script, { cwd: PROJECT, encoding: 'utf8' });
    };
    const stale = { ...judged, file: 'old.tf' };
    const { status, stdout } = run(stale);
    expect(stdout).toContain(`new  ${JSON.stringify(warning)}\ngone ${JSON.stringify(stale)}`);
    expect(status).toBe(1);
    expect(run(judged)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 true, 0 false') });
  });

  test('every judged warning is in a pinned repository', () => {
    const pinned = readPinned(REPOSITORIES).map(({ repository }) => repository);
    expect(readJudged(JUDGED).filter(({ repository }) => !pinned.includes(repository))).toEqual([]);
  });
});
