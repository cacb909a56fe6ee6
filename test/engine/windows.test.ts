import { expect, test } from 'vitest';
import { Engine, finish } from '../../server/src/engine';
import { Documents, pathOf } from '../../server/src/lsp/documents';
import { catalogue, SORTED, UNSORTED, vswitch } from '../support/examples';
import { memoryAccess } from '../support/memory';

test.each([
  ['file:///c%3A/My%20Repo/main.tf', 'C:/My Repo/main.tf'],
  ['file:///C:/My%20Repo/', 'C:/My Repo'],
  ['file://server/share/a%20b/main.tf', '//server/share/a b/main.tf'],
])('%s is the path %s, and back', (uri, path) => {
  expect(pathOf(uri)).toBe(path);
  expect(pathOf(new Documents(memoryAccess({})).uriOf(path))).toBe(path);
});

test("an open document keeps the client's spelling of its URI", () => {
  const documents = new Documents(memoryAccess({}));
  documents.opened('C:/a/main.tf', 'file:///C:/a/main.tf', 1, '');
  expect(documents.uriOf('C:/a/main.tf')).toBe('file:///C:/a/main.tf');
});

test.each(['C:/My Repo', '//server/share/My Repo'])('a repository at %s is checked and fixed', (top) => {
  const files = {
    '.steadyplan.json': '{"varFiles": ["vars\\\\prod.tfvars"], "exclude": ["old"]}',
    'vars/prod.tfvars': `n = ${UNSORTED}\r\n`,
    'live/main.tf': 'variable "n" {}\r\nmodule "m" {\r\n  source = "..\\\\modules\\\\net"\r\n  n = var.n\r\n}\r\n',
    'modules/net/main.tf': `variable "n" {}\n${vswitch('var.n')}`,
    'old/main.tf': vswitch(UNSORTED),
  };
  const engine = new Engine(memoryAccess(files, top), catalogue);
  const checkResult = finish(engine.check([top]));
  expect(checkResult.problems).toEqual([]);
  expect(checkResult.findings).toMatchObject([{ address: 'module.m.vsphere_host_virtual_switch.a' }]);
  expect([...finish(engine.fixAll(checkResult, false)).texts]).toEqual([
    [`${top}/vars/prod.tfvars`, `n = ${SORTED}\r\n`],
  ]);
});
