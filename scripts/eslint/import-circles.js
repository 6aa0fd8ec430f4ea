import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const ENDINGS = ['', '.ts', '.tsx', '/index.ts'];

/** @type {Map<string, { modified: number, imports: string[] }>} */
const cache = new Map();

/** @type {(from: string, specifier: string) => string | undefined} */
function resolve(from, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  return ENDINGS.map((ending) => path.resolve(path.dirname(from), specifier + ending)).find(
    (file) => /\.tsx?$/.test(file) && statSync(file, { throwIfNoEntry: false }),
  );
}

/** @type {(file: string) => string[]} */
function importsOf(file) {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  if (cache.get(file)?.modified !== modified) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    const imports = importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []);
    cache.set(file, { modified, imports });
  }
  return cache.get(file).imports;
}

/**
 * The shortest chain of imports from `start` to `goal`. Files in `seen` are not followed.
 * @type {(start: string, goal: string, seen: Set<string>) => string[] | undefined}
 */
function chainBetween(start, goal, seen) {
  const chains = [[start]];
  for (const chain of chains) {
    const file = chain.at(-1);
    if (file === goal) return chain;
    if (seen.has(file)) continue;
    seen.add(file);
    for (const next of importsOf(file)) chains.push([...chain, next]);
  }
  return undefined;
}

/**
 * Forbids import circles. Unlike `import-x/no-cycle`, it counts imports of types.
 * @type {import('eslint').Rule.RuleModule}
 */
export const importCircles = {
  meta: { type: 'problem', schema: [] },
  create({ filename, report }) {
    const seen = new Set();
    const check = (node) => {
      const target = typeof node.source?.value === 'string' && resolve(filename, node.source.value);
      const chain = target && chainBetween(target, filename, seen);
      if (!chain) return;
      seen.clear();
      const names = chain.map((file) => path.relative(path.dirname(filename), file));
      report({ node, message: `Import circle: ${names.join(' → ')}` });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
