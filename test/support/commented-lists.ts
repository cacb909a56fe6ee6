import fc from 'fast-check';

const NAMES = ['vmnic10', 'vmnic2', 'vmnic100', 'vmnic1'];

const decoration = fc.record({
  above: fc.constantFrom('', '', '# above\n', '// one\n// two\n', '/* block */\n', '\n'),
  before: fc.constantFrom('', '', '', '/* before */ '),
  after: fc.constantFrom('', '', ' # why', ' // why not', ' /* after */', ' /* after */ # both'),
});

/** A switch whose adapters are out of order, with comments wherever they can stand. It is not formatted yet. */
export const commentedList: fc.Arbitrary<string> = fc
  .record({
    items: fc.array(decoration, { minLength: 2, maxLength: NAMES.length }),
    lastComma: fc.boolean(),
    layout: fc.constantFrom('lines', 'lines', 'one line', 'first beside the bracket', 'last beside the bracket'),
    opening: fc.constantFrom('', ' # the uplinks'),
  })
  .map(({ items, lastComma, layout, opening }) => {
    const lines = items.map(({ above, before, after }, index) => {
      const item = `${before}"${NAMES[index]}"${index < items.length - 1 || lastComma ? ',' : ''}`;
      const isLast = index === items.length - 1;
      if (layout === 'one line') return `${item} `;
      if (layout === 'first beside the bracket' && index === 0) return `${item}${after}\n`;
      return above + (layout === 'last beside the bracket' && isLast ? item : `${item}${after}\n`);
    });
    const start = layout === 'one line' || layout === 'first beside the bracket' ? '' : `${opening}\n`;
    return `resource "vsphere_host_virtual_switch" "a" {\nname = "a" # first\nnetwork_adapters = [${start}${lines.join('')}] # end\nmtu = 1500 # last\n}\n`;
  });
