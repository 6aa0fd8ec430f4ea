import { answering } from './problems';
import * as documents from './session/open-documents';
import * as library from './storage/library';
import * as store from './storage/store';

/** What the page can ask of the engine worker. */
export const engine = {
  /** The stored documents, open or not. */
  library: {
    list: answering(store.list),
    insert: answering(store.insert),
    rename: answering(library.rename),
    duplicate: answering(library.duplicate),
    keepApart: answering(library.keepApart),
    setBinned: answering(library.setBinned),
    erase: answering(store.erase),
  },
  create: answering(documents.create),
  add: answering(documents.add),
  open: answering(documents.open),
  close: documents.close,
  unsavedDocument: documents.unsavedDocument,
  takeOver: documents.takeOver,
};

export type Engine = typeof engine;
