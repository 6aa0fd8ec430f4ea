import type { Alien } from '../../domain/aliens/alien';
import type { RosterChange } from '../../domain/aliens/change';
import type { CriterionRequest } from '../../domain/aliens/criterion';
import { writeAlienCsv, type CsvLanguage } from '../../domain/aliens/csv';
import type { Roster } from '../../domain/aliens/roster';
import { Selection } from '../../domain/aliens/selection';
import { suggestNames } from '../../domain/aliens/suggestions';
import { operation } from '../../domain/structures/steps';
import type { OpenDocument } from '../documents/open-document';
import { createEditing, type Editing } from './editing';
import { Lists, type Favourites, type TablePage, type TableQuery } from './lists';
import {
  alienView,
  dialView,
  selectionView,
  type AlienView,
  type DialView,
  type SelectionView,
} from './views';

export interface AliensService extends Editing {
  dial(position: number, reach: number): DialView;
  /** The alien with exactly this name. */
  alien(name: string): AlienView | undefined;
  /** The alien that a typed name means. */
  lookUp(typed: string): AlienView | undefined;
  suggest(typed: string): string[];
  table(query: TableQuery, start: number, length: number): TablePage;
  favourites(): Favourites;
  csv(language: CsvLanguage): string;

  selection(): SelectionView;
  startGuided(request: CriterionRequest): SelectionView;
  next(): SelectionView;
  win(): SelectionView;
  choose(typed: string): SelectionView;
  stop(): SelectionView;
}

const ALIENS_PER_STRETCH = 1_000;
const PAUSE_MS = 20;
/** Leaves the processor to the page while it first draws. */
const FIRST_PAUSE_MS = 500;

/** Between the page's requests, so that the first name typed carelessly costs no more than any. */
function fillNamesakes(document: OpenDocument<Roster, RosterChange>): void {
  if (document.closed.aborted || !document.state.namesakes.fill(ALIENS_PER_STRETCH)) return;
  setTimeout(() => fillNamesakes(document), PAUSE_MS);
}

export function createService(document: OpenDocument<Roster, RosterChange>): AliensService {
  setTimeout(() => fillNamesakes(document), FIRST_PAUSE_MS);
  const lists = new Lists();
  const selection = new Selection(document);
  const status = (): SelectionView => selectionView(document.state, selection.status);
  const view = (alien: Alien | undefined): AlienView | undefined =>
    alien && alienView(document.state, alien);

  // A selection's own commits, and a splay, have the cause 'edit' too, and must not end it.
  document.subscribe((cause) => {
    if (cause !== 'edit') selection.stop('interrupted');
  });
  const editing = createEditing({
    get state() {
      return document.state;
    },
    commit(change) {
      selection.stop('interrupted');
      document.commit(change);
    },
  });

  /** A miss or a stop commits nothing, so the page has to be told. */
  function step(take: () => void): SelectionView {
    take();
    document.refresh();
    return status();
  }

  return {
    ...editing,
    dial: (position, reach) => dialView(document.state, position, reach),
    alien: (name) => view(document.state.get(name)),
    lookUp(typed) {
      document.state.observer?.(operation('look-up', typed));
      const alien = document.state.find(typed);
      document.refresh();
      return view(alien);
    },
    suggest: (typed) => suggestNames(document.state.vector, typed),
    table: (query, start, length) => lists.page(document.state, query, start, length),
    favourites: () => lists.favourites(document.state),
    csv: (language) => writeAlienCsv(document.state, language),

    selection: status,
    startGuided: (request) => step(() => selection.startGuided(request)),
    next: () => step(() => selection.next()),
    win: () => step(() => selection.win()),
    choose: (typed) => step(() => selection.choose(typed)),
    stop: () => step(() => selection.stop('stopped')),
  };
}
