import { expect, test } from 'vitest';
import { Secrets } from '../../server/src/secrets/secrets';

function knowing(...texts) {
  const secrets = new Secrets();
  for (const text of texts) secrets.addText(text);
  return secrets;
}

const SECRET = 'p&ss "é/7Qx2${x}<';
const goJson = (data) =>
  JSON.stringify(data).replace(/[&<>]/g, (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`);
const base64 = (text, encoding = 'base64') => Buffer.from(text).toString(encoding);

test.each([
  ['as it is', SECRET],
  ['in capitals', SECRET.replace(/[a-z]/g, (letter) => letter.toUpperCase())],
  ['in JSON', JSON.stringify(SECRET)],
  ["in Go's JSON", goJson(SECRET)],
  ['in JSON inside JSON', JSON.stringify(goJson({ password: SECRET }))],
  ['in HCL', JSON.stringify(SECRET).replace('${', '$$${')],
  ['percent-encoded', encodeURIComponent(SECRET)],
  ['in a query', new URLSearchParams({ password: SECRET }).toString()],
  ['partly percent-encoded, in JSON', goJson(encodeURI(SECRET))],
  ...['', 'a', 'ab'].map((user) => [`in base64 after "${user}"`, base64(`${user}${SECRET}!`)]),
  ['in base64 for URLs, in a path', `/v1/${base64(SECRET, 'base64url')}`],
  ['in JSON in base64', base64(goJson({ password: SECRET }))],
  ['cut short', `${SECRET.slice(0, 13)}…`],
])('a copy is found %s', (_, copy) => {
  const [secrets, text] = [knowing(SECRET), `before ${copy} after`];
  expect(secrets.areIn(text)).toBe(true);
  expect(secrets.mask(text)).toMatch(/^before .*\(sensitive value\).* after$/);
  expect(secrets.mask(text)).not.toMatch(/7Qx2/i);
  expect(secrets.blank('', text)).toHaveLength(text.length);
  expect(knowing(`${SECRET.slice(0, 5)}other`).mask(text)).toBe(text);
});

test('each line of a long secret is one, and each string of a JSON one', () => {
  const secrets = knowing('first-7Qx2\r\n  second-7Qx2\n', '{"key": "third-7Qx2"}');
  expect(secrets.blank('', 'a second-7Qx2\nthird-7Qx2')).toBe('a ***********\n**********');
});

test.each(['true', 'prod', '1', 'password', 'postgres'])('the secret %j leaves ordinary text alone', (secret) => {
  const text = 'postgresql_database.prod[1].password is true in production: postgres stores it.';
  expect(knowing(secret).mask(text)).toBe(text);
  expect(knowing(secret).blank('', text)).toBe(text);
});

test('a word is a copy where it stands as a value', () => {
  expect(knowing('swordfish').mask('https://me:swordfish@host')).toBe('https://me:(sensitive value)@host');
  expect(knowing('abc').mask('Write "abc"')).toBe('Write "(sensitive value)"');
  expect(['x-prod', 'production'].map((value) => knowing('prod').areIn(value))).toEqual([true, false]);
});
