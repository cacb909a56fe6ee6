import { haveCommonType } from '../conversion';
import type { Implementation } from '../scope';
import { boolOf, childrenOf, type Value } from '../value';

type Test = (args: readonly Value[]) => boolean;

const isSet = (value: Value | undefined): boolean => value?.kind === 'list' && value.isSet;
const takesNoSet: Test = (args) => !args.some(isSet);
const seeksValue: Test = ([, wanted]) => wanted?.kind !== 'null';
const unifiesEach: Test = (args) => args.every((arg) => haveCommonType(childrenOf(arg)));
const unifiesAll: Test = (args) => unifiesEach(args) && haveCommonType(args.flatMap(childrenOf));
const takesBools: Test = (args) =>
  args
    .flatMap(childrenOf)
    .every((item) => item.kind === 'null' || item.kind === 'unknown' || boolOf(item) !== undefined);

const PRECONDITIONS: [string, Test][] = [
  ['concat coalescelist element slice', takesNoSet],
  ['contains', seeksValue],
  ['index', (args) => takesNoSet(args) && seeksValue(args)],
  ['zipmap', ([, values]) => !isSet(values)],
  ['tolist toset tomap distinct setproduct', unifiesEach],
  ['setunion setintersection setsubtract', unifiesAll],
  [
    'coalesce',
    (args) => haveCommonType(args) && !(args[0]?.kind === 'bool' && args.some(({ kind }) => kind === 'unknown')),
  ],
  ['alltrue anytrue', takesBools],
];

const TESTS = new Map(PRECONDITIONS.flatMap(([names, test]) => names.split(' ').map((name) => [name, test])));

/**
 * Terraform refuses arguments of these types. Outside `try` it then stops, and no result matters; inside, the error
 * picks another value, so the result is left unknown.
 */
export function withPreconditions(name: string, implementation: Implementation): Implementation {
  const test = TESTS.get(name);
  return test
    ? (args, scope, call) => (!scope.trying || test(args) ? implementation(args, scope, call) : undefined)
    : implementation;
}
