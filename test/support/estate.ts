import { database } from './examples';

const numbered = (count, files) => Array.from({ length: count }, (_, index) => Object.entries(files(index))).flat();
const call = (source, more = '') => `module "m" {\n  source = "${source}"\n${more}}\n`;
const MODULE = `variable "encoding" { default = "latin1" }\n${database('var.encoding')}`;

/** Enough files for a second thread, with every kind of unit and of caller. */
export const LARGE_ESTATE = Object.fromEntries([
  ...numbered(30, (index) => ({
    [`roots/r${index}/main.tf`]: `variable "e" { default = "UTF8" }\n${call(`../../modules/m${index % 10}`, '  encoding = var.e\n')}`,
    [`roots/r${index}/envs/prod.tfvars`]: `e = "${index % 2 ? 'utf8' : 'UTF8'}"\n`,
    [`roots/r${index}/backend.tf`]: 'terraform {\n  backend "local" {}\n}\n',
  })),
  ...numbered(20, (index) => ({ [`modules/m${index}/main.tf`]: MODULE })),
  ...numbered(4, (index) => ({
    [`modules/m${10 + index}/examples/a/main.tf`]: call('../..', '  encoding = "UTF8"\n'),
    [`live/u${index}/terragrunt.hcl`]: `terraform {\n  source = "../../modules//m${15 + index}"\n}\ninputs = { encoding = "utf8" }\n`,
  })),
  ...numbered(320, (index) => ({ [`roots/r${index % 30}/empty${index}.tf`]: '' })),
  ['roots/r29/broken.tf', 'locals {\n  a =\n}\n'],
  [
    'roots/r27/secret.tf',
    `variable "s" {\n  default   = "hunter2-hunter2"\n  sensitive = true\n}\n${database('var.s')}`,
  ],
  ['roots/r26/remote.tf', call('acme/vpc/aws').replace('"m"', '"remote"')],
]);
