import { type Attribute, attributeOf, type Block, blockOf } from '../syntax/tree';

export { ignoreChangesOf, ignores, ignoresPartOf } from './ignore-changes';

export const META_ARGUMENTS = new Set([
  'count',
  'for_each',
  'provider',
  'depends_on',
  'lifecycle',
  'provisioner',
  'connection',
]);

/** OpenTofu's switch for a resource, a data source or a module call. */
export function enabledOf(block: Block): Attribute | undefined {
  return attributeOf(blockOf(block, 'lifecycle'), 'enabled');
}
