/**
 * Which modules share a file. Gzip does badly on many small files, and each is a request, so what
 * is always loaded together is one file. The bundler alone would split off every module that a
 * lazy dialog also uses.
 */
import { basename } from 'node:path';

const FRAME = /islands\/(mount|library\/(AppActions|Recent|Install))\.tsx?$/;
const TOOL_ISLAND = /islands\/(tournaments|aliens|levels)\/(Tournaments|Aliens|Levels)\.tsx$/;

/** The tools from whose island `importersOf` leads to this module. */
function toolsAbove(id, context, importersOf) {
  const above = new Set([id]);
  for (const module of above) {
    for (const importer of importersOf(context.getModuleInfo(module))) above.add(importer);
  }
  return [...above].flatMap((module) => TOOL_ISLAND.exec(module)?.[1] ?? []);
}

/** For a module that some tool needs in order to start: that tool, unless another can load it too. */
function ownerOf(id, context) {
  if (toolsAbove(id, context, (info) => info.importers).length === 0) return null;
  const users = toolsAbove(id, context, (info) => [...info.importers, ...info.dynamicImporters]);
  return users.length > 1 ? 'workspace' : users[0];
}

// A group takes its modules' dependencies with it, so the most widely shared chooses first.
export const PAGE_GROUPS = [
  { name: 'frame', priority: 2, test: FRAME },
  { name: (...module) => (ownerOf(...module) === 'workspace' ? 'workspace' : null), priority: 1 },
  { name: ownerOf },
];

// Safari runs a worker's entry a second time if a lazy chunk imports from it, so the entry keeps
// nothing that they share.
export const WORKER_GROUPS = [
  { name: 'core', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') },
];

const FIRST_LOADED = new Set(['frame', 'workspace', 'tournaments', 'aliens', 'levels']);

/** Chromium then compiles these files as they arrive, not function by function on the main thread. */
export const compileEarly = {
  name: 'compile-early',
  applyToEnvironment: (environment) => environment.config.consumer === 'client',
  generateBundle: {
    // The comment counts only on the first line, where Vite too writes.
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !FIRST_LOADED.has(chunk.name)) continue;
        chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      }
    },
  },
};

/** Workers cannot preload, so each chunk names all that it needs, to be fetched in one round. */
export const flattenImports = {
  name: 'flatten-imports',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      const needed = new Set(chunk.imports);
      for (const file of needed) for (const further of bundle[file].imports) needed.add(further);
      for (const file of needed) {
        if (!chunk.imports.includes(file)) chunk.code += `\nimport"./${basename(file)}";`;
      }
    }
  },
};
