import { total, type Alien } from '../../domain/aliens/alien';
import type { RosterChange } from '../../domain/aliens/change';
import { ATTRIBUTE_RANGE, ATTRIBUTES, type Attribute } from '../../domain/aliens/constants';
import { scoreBy } from '../../domain/aliens/criterion';
import type { Roster } from '../../domain/aliens/roster';
import { nodeId } from '../../domain/structures/steps';
import type { OpenDocument } from '../documents/open-document';
import { depictChain } from '../inside/drawings/chain';
import { depictHashTable } from '../inside/drawings/hash-table';
import { depictSort, type Scale } from '../inside/drawings/sort';
import { depictTree } from '../inside/drawings/tree';
import { depictVector } from '../inside/drawings/vector';
import {
  record,
  structureExhibit,
  type Depiction,
  type Exhibition,
  type LookOf,
  type Visit,
} from '../inside/exhibit';
import { Race } from '../inside/race';
import type { AliensService } from './service';

const byName: LookOf<Alien> = (alien, moment) => ({ label: moment.read(alien, 'name') });

/** With the figures that order the tree, as they were at that moment. */
const byKey: LookOf<Alien> = (alien, moment) => {
  const then = { ...alien };
  for (const attribute of ATTRIBUTES) then[attribute] = moment.read(alien, attribute);
  const key = [moment.read(alien, 'chosen'), moment.read(alien, 'won'), total(then)];
  return { label: moment.read(alien, 'name'), detail: key.join(' · ') };
};

function scaleOf(attributes: readonly Attribute[]): Scale<Alien> {
  return {
    nameOf: (alien) => alien.name,
    scoreOf: scoreBy(attributes),
    most: attributes.length * ATTRIBUTE_RANGE.most,
  };
}

export function createExhibits(
  document: OpenDocument<Roster, RosterChange>,
  service: AliensService,
  visit: Visit,
): Exhibition {
  const { recorder, terms } = visit;
  record(document, visit);

  /** What the running guided selection ranks by; otherwise the total. */
  function attributes(): readonly Attribute[] {
    const selection = service.selection();
    return selection.mode === 'guided' ? selection.attributes : ATTRIBUTES;
  }

  let sort: Depiction | undefined;
  recorder.onOperation = (tracks) => {
    for (const { source, opening, operation } of tracks) {
      if (opening && Array.isArray(source))
        sort = depictSort(opening, scaleOf(attributes()), terms);
      // The bars are measured on the living aliens, so an edit would belie the steps.
      else if (operation?.name === 'edit') sort = undefined;
    }
  };

  let race: Race<Alien> | undefined;
  function currentRace(): Race<Alien> {
    const key = `race ${nodeId(document.state)} ${recorder.serial} ${attributes().join()}`;
    if (race?.key !== key)
      race = new Race(key, document.state.vector, scaleOf(attributes()), terms);
    return race;
  }

  return {
    example: { example: 'teaching' },
    exhibits: [
      {
        ...structureExhibit('tree', visit, () => depictTree(document.state.tree, byKey, terms)),
        splay(name) {
          if (document.state.tree.root?.item.name === name) return 'at-root';
          // A past step can show an alien that has since been deleted or renamed.
          if (!document.state.get(name)) return 'gone';
          document.commit({ type: 'splay', name }, { undoable: false });
          return undefined;
        },
      },
      structureExhibit('hash-table', visit, () => depictHashTable(document.state.table, terms)),
      structureExhibit('vector', visit, () => depictVector(document.state.vector, byName)),
      structureExhibit('queue', visit, () => {
        const { queue } = document.state;
        if (!queue) return undefined;
        const score = scoreBy(attributes());
        const look: LookOf<Alien> = (alien) => ({ label: alien.name, detail: `${score(alien)}` });
        return depictChain(queue, look, terms);
      }),
      structureExhibit('sort', visit, () => sort),
      { id: 'race', scene: (at, viewpoint) => currentRace().scene(at, viewpoint) },
    ],
  };
}
