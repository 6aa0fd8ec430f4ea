import { MEDAL } from '../../domain/aliens/adventure/constants';
import { total, type Alien, type Profile } from '../../domain/aliens/alien';
import type { RosterChange } from '../../domain/aliens/stored/schema';
import { ATTRIBUTE_RANGE, ATTRIBUTES, type Attribute } from '../../domain/aliens/constants';
import { scoreBy } from '../../domain/aliens/ranking';
import type { Roster } from '../../domain/aliens/roster';
import { nodeId, type Drawer, type TextOf } from '../../domain/structures/drawing/builder';
import { chainDrawer } from '../../domain/structures/drawing/chain';
import { hashTableDrawer } from '../../domain/structures/hash/drawing';
import { inLanguage } from '../../domain/structures/playback/lesson';
import { QUEUE_LESSON } from '../../domain/structures/queue/lesson';
import { namedBarsDrawer, type BarScale } from '../../domain/structures/sort/named-bars';
import { SortRace } from '../../domain/structures/sort/race';
import { SortArray } from '../../domain/structures/sort/sort-array';
import { splayDrawer } from '../../domain/structures/splay/drawing';
import { vectorDrawer } from '../../domain/structures/vector/drawing';
import type { RecordedOperation } from '../inside/recorder';
import { structureTab, type TabContext, type ToolTabs } from '../inside/tab';
import type { OpenDocument } from '../session/open-document';
import type { AliensService } from './service';

const byName: TextOf<Alien> = (alien, state) => ({ label: state.read(alien, 'name') });

/** With the figures that order the tree, as they were at that step. */
const byKey: TextOf<Alien> = (alien, state) => {
  const then = { ...alien };
  for (const attribute of ATTRIBUTES) then[attribute] = state.read(alien, attribute);
  const key = [state.read(alien, 'chosen'), state.read(alien, 'won'), total(then)];
  return { label: state.read(alien, 'name'), detail: key.join(' · ') };
};

function scaleOf(attributes: readonly Attribute[], bonus = 0): BarScale<Profile> {
  return {
    nameOf: (alien) => alien.name,
    scoreOf: scoreBy(attributes),
    most: attributes.length * (ATTRIBUTE_RANGE.most + bonus),
  };
}

export function createTabs(
  document: OpenDocument<Roster, RosterChange>,
  service: AliensService,
  context: TabContext,
): ToolTabs {
  const { recorder, language, kinds } = context;

  /** What the running guided selection ranks by; otherwise the total. */
  function attributes(): readonly Attribute[] {
    const selection = service.selection();
    return selection.mode === 'guided' ? selection.attributes : ATTRIBUTES;
  }

  /** Only a guided selection and a battle's "Ask the watch" sort. */
  function sortScale(): BarScale<Profile> {
    const threat = document.state.replayed?.battle.turns.at(-1)?.threat;
    const isGuided = service.selection().mode === 'guided';
    return threat && !isGuided ? scaleOf(threat.attributes, MEDAL) : scaleOf(attributes());
  }

  function queueDrawer(): Drawer | undefined {
    const { queue, replayed } = document.state;
    const score = scoreBy(attributes());
    const ranked: TextOf<Alien> = (alien) => ({ label: alien.name, detail: `${score(alien)}` });
    if (queue) return chainDrawer(queue, QUEUE_LESSON, ranked, language);
    if (!replayed || replayed.battle.result) return undefined;
    const resting: TextOf<Profile> = (member) => ({ label: member.name });
    return chainDrawer(replayed.battle.recharging, QUEUE_LESSON, resting, language);
  }

  let sort: Drawer | undefined;
  function followSorts({ request, recordings }: RecordedOperation): void {
    const sorting = recordings.find(({ source }) => source instanceof SortArray)?.source;
    if (sorting) sort = namedBarsDrawer(sorting as SortArray<Profile>, sortScale(), language);
    // The bars show the aliens' present scores, which after an edit would contradict the steps.
    else if (request?.name === 'edit') sort = undefined;
  }
  recorder.onOperation(followSorts);
  // A sort from before Inside was opened can be drawn only while its key is still known.
  if (service.selection().mode === 'guided') recorder.recent.forEach(followSorts);

  let race: SortRace<Alien> | undefined;
  function currentRace(): SortRace<Alien> {
    const key = `race ${nodeId(document.state)} ${recorder.serial} ${attributes().join()}`;
    if (race?.key !== key)
      race = new SortRace(key, document.state.vector, scaleOf(attributes()), language);
    return race;
  }

  return {
    example: { example: 'teaching', language },
    tabs: [
      {
        ...structureTab('tree', context, () => splayDrawer(document.state.tree, byKey, language)),
        splay(name) {
          if (document.state.tree.root?.item.name === name) return 'at-root';
          // A past step can show an alien that has since been deleted or renamed.
          if (!document.state.get(name)) return 'gone';
          document.commit({ type: 'splay', name }, { undoable: false });
          return undefined;
        },
      },
      structureTab('hash-table', context, () => hashTableDrawer(document.state.table, language)),
      structureTab('vector', context, () => vectorDrawer(document.state.vector, byName)),
      structureTab('queue', context, queueDrawer),
      structureTab('sort', context, () => sort),
      {
        id: 'race',
        content: (at, viewpoint) => ({
          ...currentRace().view(at, viewpoint),
          heading: { name: 'race' },
          legend: `${inLanguage(['Sorted by', 'Ordenados por'], language)}: ${attributes()
            .map((each) => kinds[each])
            .join(' + ')}.`,
        }),
      },
    ],
  };
}
