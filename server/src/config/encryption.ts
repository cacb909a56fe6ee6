import { type Attribute, type SourceFile, sourceOf } from '../syntax/tree';

/** How a file begins that is ciphertext as a whole. */
const SIGNATURES: [tool: string, start: RegExp][] = [
  ['git-crypt', /^\0GITCRYPT\0/],
  // What sops makes of a format that it does not know, such as HCL.
  ['sops', /^\uFEFF?\s*\{\s*"data":\s*"ENC\[AES256_GCM,[^"]*",\s*"sops":/],
  ['age', /^(?:age-encryption\.org\/v1|-----BEGIN AGE ENCRYPTED FILE-----)/],
  ['PGP', /^-----BEGIN PGP MESSAGE-----/],
  ['Ansible Vault', /^\$ANSIBLE_VAULT;/],
  // "Salted__" in Base64, which is also what transcrypt stores.
  ['OpenSSL', /^U2FsdGVkX1[\w+/=]+\r?$/my],
];

const SOPS_VALUE = 'ENC[AES256_GCM,';

/** The tool that encrypted the whole text, if one did. */
export function encryptionOf(text: string): string | undefined {
  const found = SIGNATURES.find(([, start]) => text.search(start) === 0)?.[0];
  // Told to read a file as dotenv or INI, sops leaves values without quotes, which is no HCL.
  return found ?? (text.includes(SOPS_VALUE) && /^(?:sops_)?mac *= *ENC\[/m.test(text) ? 'sops' : undefined);
}

export const holdsCiphertext = (attribute: Attribute): boolean => sourceOf(attribute).includes(SOPS_VALUE);

/** In JSON, sops encrypts value by value, and leaves the names to be read. */
export const hasEncryptedValues = (file: SourceFile): boolean => file.attributes.some(holdsCiphertext);
