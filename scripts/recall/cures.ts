/** Public commits that cured a perpetual diff, and whether the product saw the fault. */
import { createHash } from 'node:crypto';
import { dirname, join } from 'pathe';
import * as v from 'valibot';
import { readLines } from './lines';
import { check, filesAt, filesChangedBy, type Finding, withSnapshot } from './snapshot';

const Cure = v.object({
  repository: v.string(),
  commit: v.pipe(v.string(), v.regex(/^[0-9a-f]{40}$/)),
  date: v.pipe(v.string(), v.isoDate()),
  /** The resource type, or its beginning. */
  type: v.string(),
  kind: v.picklist([
    'server-default',
    'empty-value',
    'not-stored',
    'respelt',
    'order',
    'two-owners',
    'outside-owner',
    'unstable-input',
    'self-reference',
    'provider-bug',
  ]),
  cause: v.string(),
  /** The releases of that day, where the repository locks none. */
  providers: v.optional(v.record(v.string(), v.string()), {}),
});
export type Cure = v.InferOutput<typeof Cure>;

export const PARTS = { working: join(__dirname, 'commits.jsonl'), 'set-aside': join(__dirname, 'set-aside.jsonl') };

export const readCures = (file: string): Cure[] => readLines(file, Cure);

/** Facts were written from these before any repository was set aside. */
const ALREADY_STUDIED = [
  'alphagov/govuk-infrastructure',
  'Azure/terraform-azurerm-aks',
  'GoogleCloudPlatform/cloud-foundation-fabric',
  'jenkins-infra/azure',
  'microsoft/AzureTRE',
  'ministryofjustice/modernisation-platform-environments',
  'pagopa/io-infra',
  'sigstore/terraform-modules',
  'terraform-aws-modules/terraform-aws-vpc',
  'ViktorBarzin/infra',
];

/** A third of all repositories, by a rule that whoever adds one cannot steer. */
export function isSetAside(repository: string): boolean {
  const hash = createHash('sha256').update(repository.toLowerCase()).digest();
  return !ALREADY_STUDIED.includes(repository) && hash.readUInt32BE() % 3 === 0;
}

export interface Scoring {
  cli: string;
  clone: string;
  /** Checks every folder, and not only those that the commit touched. */
  whole: boolean;
}

const isTerraformFile = (path: string): boolean => /\.(tf|tofu|tfvars|hcl)$/.test(path);

/** Given a module's files, `check` reads its callers too, and reports what those files lead to. */
const filesOfModules = (files: string[], folders: string[]): string[] =>
  files.filter((path) => /\.(tf|tofu)$/.test(path) && folders.includes(dirname(path)));

/** Any module may use a variable file that lies in a folder of its own, so then all must be checked. */
function areModules(folders: string[], files: string[]): boolean {
  const modules = filesOfModules(files, folders).map(dirname);
  return folders.length > 0 && folders.every((folder) => modules.includes(folder));
}

const isOnType = (finding: Finding, type: string): boolean =>
  [finding, ...finding.related].some(({ address }) => `.${address}`.includes(`.${type}`));

const countLike = (findings: Finding[], { rule, address, attribute }: Finding): number =>
  findings.filter((other) => other.rule === rule && other.address === address && other.attribute === attribute).length;

/** The gravest finding on the cure's resource type that its commit ends. */
export function findingCuredBy(cure: Cure, { cli, clone, whole }: Scoring): Finding | undefined {
  const touched = filesChangedBy(clone, cure.commit).filter(isTerraformFile).map(dirname);
  const versions = Object.entries(cure.providers).map(([name, version]) => `--provider-version=${name}=${version}`);
  const findingsAt = (revision: string, narrow: boolean): Finding[] =>
    withSnapshot(clone, revision, ({ folder, files }) => {
      const { findings } = check(cli, folder, [
        ...versions,
        '--',
        ...(narrow ? filesOfModules(files, touched) : ['.']),
      ]);
      return findings.filter((finding) => isOnType(finding, cure.type));
    });

  const narrow =
    !whole && [`${cure.commit}^`, cure.commit].every((revision) => areModules(touched, filesAt(clone, revision)));
  const before = findingsAt(`${cure.commit}^`, narrow);
  const after = before.length ? findingsAt(cure.commit, narrow) : [];
  const cured = before.filter((finding) => countLike(after, finding) < countLike(before, finding));
  return cured.find(({ severity }) => severity === 'warning') ?? cured[0];
}
