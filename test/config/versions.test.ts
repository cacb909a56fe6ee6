import { describe, expect, test } from 'vitest';
import { exposure, parseConstraint, parseVersion } from '../../server/src/config/versions';
import { check, found, locking, machine, requiring } from '../support/examples';

test.each([
  ['1.5.0-beta1', 'affected'],
  ['1.0.0-beta1', 'clear'],
  ['2.0.0-rc.1', 'open'],
  ['2.0.0+build', 'clear'],
  ['> 2.0.0-rc.1', 'clear'],
  ['>= 2.0.0-rc.1', 'clear'],
  ['~> 2.0.0-rc.1', 'clear'],
  ['<= 2.0.0-rc.1', 'affected'],
  ['>= 1.5, <= 2.0.0, != 2.0.0-rc.1', 'open'],
])('"%s" stands to a fault from 1.0.0 that is fixed in 2.0.0 as %s', (constraint, expected) => {
  expect(exposure(parseConstraint(constraint), parseVersion('1.0.0'), parseVersion('2.0.0'))).toBe(expected);
});

describe('a lock file', () => {
  const TOFU = locking('2.9.0').replace('terraform.io', 'opentofu.org');
  const header = (program) => `# This file is maintained automatically by "${program} init".\n`;

  test('names a pre-release as it is', () => {
    const files = { 'main.tf': requiring('2.7.0-beta1') + machine(), '.terraform.lock.hcl': locking('2.7.0-beta1') };
    expect(check(files).findings[0].assumed).toBe('vsphere 2.7.0-beta1, from the lock file');
  });

  test.each([
    ['Terraform wrote it', 'main.tf', header('terraform'), '', 1],
    ['OpenTofu wrote it', 'main.tf', header('tofu'), '', 0],
    ['the files are for OpenTofu', 'main.tofu', header('terraform'), '', 0],
    ['the source names a host', 'main.tofu', '', 'registry.terraform.io/', 1],
    ['nothing shows the program', 'main.tf', '', '', 0],
  ])('with both registries is read in any order when %s', (_, name, top, host, count) => {
    const text = requiring('>= 2', 'vsphere', `${host}hashicorp/vsphere`) + machine();
    for (const entries of [TOFU + locking('2.7.0'), locking('2.7.0') + TOFU])
      expect(found({ [name]: text, '.terraform.lock.hcl': top + entries })).toHaveLength(count);
  });

  test('with two faulty releases names both', () => {
    const files = { 'main.tf': machine(), '.terraform.lock.hcl': TOFU.replace('2.9', '2.6') + locking('2.7.0') };
    expect(check(files).findings[0].assumed).toBe('vsphere 2.6.0 or 2.7.0, from the lock file');
  });
});
