import { inChunks } from '../../../domain/chunks';
import { groupedByEach } from '../../../domain/grouped-by';
import { finalPlaces } from '../../../domain/tournaments/places';
import type { Progress } from '../../../domain/tournaments/stages/module';
import { isElimination, type Stage } from '../../../domain/tournaments/stages/stage';
import {
  fixturesOf,
  inTimeOrder,
  nextTurn,
  type TimedFixture,
} from '../../../domain/tournaments/timetable/fixtures';
import { nameOf } from '../../../domain/tournaments/tournament';
import { displaysOf } from '../registry';
import { matchView } from '../views/matches';
import { inEvenParts } from './columns';
import { tablePages, type HallPage } from './page';

/** What the hall's display pages through. */

const COURTS_ON_A_PAGE = 6;
/** What is being played comes round again after so many other pages. */
const BETWEEN_PLAY = 3;

/** By the results, not the clock, which the day's matches seldom keep to. */
function courtPages(progress: Progress): HallPage[] {
  const { timetable } = progress.tournament;
  const fixtures = fixturesOf(progress);
  const open = inTimeOrder(fixtures).filter(
    ({ live }) => live.result.kind === 'unplayed' && !displaysOf(live.stage).listsItsPlaces,
  );
  const begins = nextTurn(fixtures);
  if (!timetable || begins === undefined) return [];
  const byPlayer = groupedByEach(open, ({ players }) => players);
  // A court that finishes early may be waiting for a side that is still on another.
  const isOn = (fixture: TimedFixture): boolean =>
    fixture.live.state === 'ready' &&
    fixture.span.from < begins + timetable.minutes &&
    fixture.players.every((player) => byPlayer.get(player)?.[0] === fixture);
  const courts = timetable.courts.flatMap(({ name }) => {
    const own = open.filter(({ place }) => place === name).slice(0, 2);
    const isBusy = own[0] !== undefined && isOn(own[0]);
    const [first, second] = own.map(({ live }) => matchView(progress, live.stage, live.match));
    return first ? [{ name, now: isBusy ? first : undefined, next: isBusy ? second : first }] : [];
  });
  return inEvenParts(courts, COURTS_ON_A_PAGE).map((some) => ({ kind: 'courts', courts: some }));
}

export function hallPages(progress: Progress): HallPage[] {
  const { tournament } = progress;
  const { stages } = tournament;
  const isUnderWay = (stage: Stage): boolean =>
    !progress.isOver(stage) && progress.matches(stage).some(({ state }) => state === 'ready');
  const underWay = stages.filter(isUnderWay);
  const onCourts = courtPages(progress);
  const playing = [
    ...onCourts,
    ...underWay.flatMap((stage) => displaysOf(stage).playing(progress, stage, onCourts.length > 0)),
  ];

  // Between two rounds of a Swiss, and at the end, nothing is under way.
  const tabled = underWay.length > 0 ? underWay : stages;
  const standing = stages
    .filter((stage) => displaysOf(stage).staysUp ?? tabled.includes(stage))
    .flatMap((stage) => displaysOf(stage).standings(progress, stage));
  const isOneTable = stages.length === 1 && !stages.some(isElimination);
  const places = (isOneTable ? [] : (finalPlaces(progress) ?? [])).flatMap(
    ({ start, places: all }) => {
      const rows = all.map(({ place, participant }) => ({
        rank: place,
        side: { name: nameOf(tournament, participant), origin: undefined },
        isThrough: place === 1,
      }));
      return tablePages('places', start.id, [{ group: undefined, rows }]).slice(0, 1);
    },
  );
  const others = [...places, ...standing];
  if (others.length === 0) return playing;
  return inChunks(others, Math.max(BETWEEN_PLAY, playing.length)).flatMap((some) => [
    ...playing,
    ...some,
  ]);
}
