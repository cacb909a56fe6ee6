/** A resource change as `terraform show -json` writes it. `expressions` goes to the plan's configuration. */
export function update(address, before, after, more = {}) {
  const { actions = ['update'], expressions = {}, provider = 'example/acme', ...change } = more;
  const local = address.replace(/\[.*?\]/g, '');
  const constants = Object.entries(after ?? {}).filter(([name, value]) => value !== null && name !== 'id');
  return {
    address,
    mode: local.startsWith('data.') ? 'data' : 'managed',
    type: local.split('.').at(-2),
    provider_name: `registry.terraform.io/${provider}`,
    change: { actions, before, after, after_unknown: {}, ...change },
    written: {
      address: local,
      expressions: {
        ...Object.fromEntries(constants.map(([name, value]) => [name, { constant_value: value }])),
        ...expressions,
      },
    },
  };
}

export const unchanged = (address, values, more = {}) =>
  update(address, values, values, { actions: ['no-op'], ...more });

/** Files with these changes in two plans, as if an apply had not settled them. */
export const twoPlans = (changes) => ({
  'plan.json': planOf(changes, { timestamp: '2026-01-01T10:00:00Z' }),
  'again.json': planOf(changes, { timestamp: '2026-01-01T10:05:00Z' }),
});

export function planOf(changes, more = {}) {
  return JSON.stringify({
    format_version: '1.2',
    resource_changes: changes.map((change) => ({ ...change, written: undefined })),
    configuration: { root_module: { resources: changes.map(({ written }) => written) } },
    ...more,
  });
}
