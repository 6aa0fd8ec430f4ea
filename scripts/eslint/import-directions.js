import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../../src');
const TOOLS = ['tournaments', 'aliens', 'levels', 'workbench'];

/** For each layer, the layers whose code it may run. */
const RUNS = {
  pages: ['layouts', 'islands', 'i18n'],
  layouts: ['layouts', 'islands', 'i18n'],
  islands: ['islands', 'i18n'],
  i18n: ['i18n'],
  worker: ['worker', 'domain'],
  domain: ['domain'],
  offline: ['offline'],
};

/** For each layer, the far layers from which it may take types and `constants.ts` only. */
const SEES = {
  pages: ['domain'],
  layouts: ['domain'],
  islands: ['worker', 'domain'],
  i18n: ['worker', 'domain'],
  offline: ['worker'],
};

/** The only files outside a tool's folders that may name a tool. */
const KNOWS_TOOLS = /^(pages\/|worker\/registry\.ts$|i18n\/registry\.ts$)/;

/**
 * Says why `from` may not import `to`, or nothing when it may. Both are paths below `src/`.
 * @param {string} from
 * @param {string} to
 * @param {boolean} typesOnly
 * @returns {string | undefined}
 */
function objection(from, to, typesOnly) {
  const [fromLayer, fromFolder] = from.split('/');
  const [toLayer, toFolder] = to.split('/');
  if (TOOLS.includes(toFolder) && toFolder !== fromFolder && !KNOWS_TOOLS.test(from)) {
    return `Only a registry, a page or the tool itself may import from ${toFolder}.`;
  }
  if (
    /^domain\/structures\/(?!drawing\/)/.test(from) &&
    !/^domain\/(structures\/|defined$)/.test(to)
  ) {
    return 'The structures stand alone.';
  }
  if (RUNS[fromLayer]?.includes(toLayer)) return undefined;
  if (!SEES[fromLayer]?.includes(toLayer)) return `${fromLayer} may not import from ${toLayer}.`;
  if (typesOnly || path.parse(to).name === 'constants') return undefined;
  return `${fromLayer} takes only types and constants.ts from ${toLayer}.`;
}

/** @type {(file: string) => string} */
const belowSource = (file) => path.relative(SOURCE, file).replaceAll(path.sep, '/');

/** @type {import('eslint').Rule.RuleModule} */
export const importDirections = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const check = (node) => {
      const specifier = node.source?.value;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const target = path.resolve(path.dirname(context.filename), specifier);
      const typesOnly = (node.importKind ?? node.exportKind) === 'type';
      const message = objection(belowSource(context.filename), belowSource(target), typesOnly);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
