import { expect, test } from 'vitest';
import { project } from '../support/cli';
import { database } from '../support/examples';

const REMOTE = 'module "a" {\n  source = "acme/net/aws"\n}\n';

test('of --var and --var-file the later one wins', () => {
  const { run } = project({ 'main.tf': `variable "e" {}\n${database('var.e')}`, 'a.tfvars': 'e = "UTF8"\n' });
  expect(run('check', '--var-file', 'a.tfvars', '--var', 'e=utf8').status).toBe(1);
  expect(run('check', '--var', 'e=utf8', '--var-file', 'a.tfvars').status).toBe(0);
});

test('a sensitive value from a flag or the shell is not shown, nor is a flag that is miswritten', () => {
  const { runWith, run } = project({ 'main.tf': `variable "e" {\n  sensitive = true\n}\n${database('var.e')}` });
  const runs = [
    run('check', '--var', 'e=latin1'),
    runWith({ env: { TF_VAR_e: 'latin1' } }, 'check', '--format', 'sarif'),
    run('check', '--var', 'latin1'),
  ];
  expect(runs.map(({ status }) => status)).toEqual([1, 1, 2]);
  for (const { stdout, stderr } of runs) expect(stdout + stderr).not.toMatch(/latin1/i);
});

test('--fail-on-unseen fails on the kinds that it names', () => {
  const { run } = project({ 'main.tf': REMOTE });
  const statuses = ['value', 'value,module', 'modules'].map((kinds) => run('check', '--fail-on-unseen', kinds).status);
  expect(statuses).toEqual([0, 1, 2]);
});

test('the account stays out of a patch', () => {
  const { stdout, stderr } = project({ 'main.tf': REMOTE + database('"utf8"') }).run('check', '--diff');
  expect(stdout).toContain('+  encoding = "UTF8"');
  expect(stdout).not.toContain('Not seen');
  expect(stderr).toContain('terraform get');
});
