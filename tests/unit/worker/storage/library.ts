import { documentTypeOf } from '../../../../src/worker/registry';
import { valueOf } from '../support';

/** Old exports as today's version writes them, which is the same until a format is raised. */
export async function libraryOf(documents) {
  const library = {};
  for (const { id, kind, title, updated, binned, text } of documents) {
    const type = await documentTypeOf(kind);
    const { state } = valueOf(type.read(text));
    library[id] = { kind, title, updated, binned, text: type.write(state, title) };
  }
  return library;
}
