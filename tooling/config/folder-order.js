// An ESLint rule that keeps imports between a package's folders pointing one way.
import { dirname, relative, resolve, sep } from 'node:path';

/** The place in `order` of the innermost listed folder that holds a file. '' is `src` itself. */
function rankOf(file, source, order) {
  const path = relative(source, file).replaceAll(sep, '/');
  const holders = order.filter((folder) => folder === '' || path.startsWith(`${folder}/`));
  const [innermost] = holders.toSorted((a, b) => b.length - a.length);
  return order.indexOf(innermost);
}

/** Its option lists folders under `src`. Each may import only from itself and from those after it. */
export const folderOrder = {
  meta: { type: 'problem', schema: [{ type: 'array', items: { type: 'string' } }] },
  create(context) {
    const { filename, options } = context;
    const [order] = options;
    const source = filename.slice(0, filename.lastIndexOf(`${sep}src${sep}`)) + `${sep}src`;
    const own = rankOf(filename, source, order);

    function check(node) {
      // A type's import() keeps its specifier under another key in some versions of the parser.
      const specifier = node.source?.value ?? node.argument?.literal?.value;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const target = resolve(dirname(filename), specifier);
      if (!target.startsWith(source + sep)) return;
      const other = rankOf(target, source, order);
      if (other >= own) return;
      const [importer, imported] = [own, other].map((rank) => `src/${order[rank]}`);
      context.report({
        node,
        message: `${importer} may not import from ${imported}, which lies above it.`,
      });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};
