import type { Alien, AlienFace } from '../../domain/aliens/alien';
import type { RosterChange } from '../../domain/aliens/stored/schema';
import type { CriterionRequest } from '../../domain/aliens/ranking';
import type { RosterDocument } from '../../domain/aliens/change';
import { writeAdn } from '../../domain/aliens/files/adn';
import { writeAlienCsv } from '../../domain/aliens/files/csv';
import type { Roster } from '../../domain/aliens/roster';
import { Selection } from '../../domain/aliens/selection';
import { suggestAliens } from '../../domain/aliens/suggestions';
import { operation } from '../../domain/structures/steps';
import { tidyName } from '../../domain/text/names';
import type { CsvStyle } from '../../domain/tables/sheet';
import type { OpenDocument } from '../session/open-document';
import { createAdventure, type AdventureService } from './adventure';
import { createDuel, type DuelService } from './duel';
import { createEditing, type RosterEditing } from './editing';
import { Lists, type Favourites, type TablePage, type TableQuery } from './lists';
import {
  alienView,
  dialView,
  selectionView,
  type AlienView,
  type DialPlace,
  type DialView,
  type SelectionView,
} from './views';

export interface AliensService extends RosterEditing {
  dial(place: DialPlace, reach: number): DialView;
  /** The alien with exactly this name. */
  alien(name: string): AlienView | undefined;
  withOrder(order: number): AlienView | undefined;
  /** The aliens that have this name but for case and accents. */
  alike(typed: string): AlienView[];
  /** The alien that a typed name means. */
  lookUp(typed: string): AlienView | undefined;
  suggest(typed: string): AlienFace[];
  table(query: TableQuery, start: number, length: number): TablePage;
  favourites(): Favourites;
  csv(style: CsvStyle): string;
  adn(): string;

  readonly adventure: AdventureService;
  readonly duel: DuelService;

  selection(): SelectionView;
  startGuided(request: CriterionRequest): SelectionView;
  next(): SelectionView;
  win(): SelectionView;
  choose(typed: string): SelectionView;
  stop(): SelectionView;
}

export function createService(
  document: OpenDocument<Roster, RosterChange>,
  random = Math.random,
): AliensService {
  const lists = new Lists();
  const selection = new Selection(document);
  const status = (): SelectionView => selectionView(document.state, selection.status);
  const view = (alien: Alien | undefined): AlienView | undefined =>
    alien && alienView(document.state, alien);

  // Edits end a selection below, because its own commits have the cause 'edit' too.
  document.subscribe((cause) => {
    if (cause !== 'edit') selection.stop('interrupted');
  });
  const editable: RosterDocument = {
    get state() {
      return document.state;
    },
    commit(change, options) {
      selection.stop('interrupted');
      document.commit(change, options);
    },
  };

  /** A miss or a stop commits nothing, so the page has to be told. */
  function step(take: () => void): SelectionView {
    take();
    document.refresh();
    return status();
  }

  return {
    ...createEditing(editable),
    adventure: createAdventure(editable, random),
    duel: createDuel(editable, random, () => document.refresh()),
    dial: (place, reach) => dialView(document.state, place, reach),
    alien: (name) => view(document.state.get(name)),
    withOrder: (order) => view(document.state.withOrder(order)),
    alike: (typed) =>
      document.state.alike(tidyName(typed)).map((alien) => alienView(document.state, alien)),
    lookUp(typed) {
      document.state.observer?.(operation('look-up', typed));
      const alien = document.state.find(typed);
      document.refresh();
      return view(alien);
    },
    suggest: (typed) => suggestAliens(document.state.vector, typed),
    table: (query, start, length) => lists.page(document.state, query, start, length),
    favourites: () => lists.favourites(document.state),
    csv: (style) => writeAlienCsv(document.state, style),
    adn: () => writeAdn(document.state),

    selection: status,
    startGuided: (request) => step(() => selection.startGuided(request)),
    next: () => step(() => selection.next()),
    win: () => step(() => selection.win()),
    choose: (typed) => step(() => selection.choose(typed)),
    stop: () => step(() => selection.stop('stopped')),
  };
}
