import { groupedBy } from '../../grouped-by';
import { commonest } from '../../tables/sheet';
import { foldName, tidyName } from '../../text/names';
import { SIDES, TOURNAMENT_LIMITS } from '../constants';
import { isDecided, mirrored, UNPLAYED } from '../match-result';
import type { AskAboutResults, Fixture } from './fields';
import { unknownSide } from './labels';
import { isNil } from './placeholders';

/** What a sheet's matches leave in doubt. Each step asks if it must, and applies the answer. */

type Step = (fixtures: readonly Fixture[], ask: AskAboutResults) => readonly Fixture[];

/** Each season can be a table of one document, if they all fit. The latest comes first. */
const oneOrAllSeasons: Step = (fixtures, ask) => {
  const seasons = [...new Set(fixtures.map(({ season }) => season))];
  if (seasons.length < 2) return fixtures;
  const parts = new Set(
    fixtures.map(({ season, division, stage }) => `${season}\n${division}\n${stage}`),
  );
  const fits =
    parts.size <= TOURNAMENT_LIMITS.stages && fixtures.length <= TOURNAMENT_LIMITS.matches;
  const chosen = ask({
    code: 'season',
    choices: [...(fits ? [''] : []), ...seasons.filter(Boolean).sort().reverse()],
  });
  return chosen ? fixtures.filter(({ season }) => season === chosen) : fixtures;
};

const LABELS = ['season', 'division', 'stage', 'group', 'round'] as const;

const spellingKey = (name: string): string =>
  foldName(name.normalize('NFKC')).replace(/[\p{P}\s]/gu, '') || name;

/** Names that differ only in case, accents, spacing or punctuation, unless they play each other. */
const oneSpelling: Step = (fixtures, ask) => {
  const names = fixtures.flatMap(({ home, away }) => [home, away]);
  const keys = new Map([...new Set(names)].map((name) => [name, spellingKey(name)]));
  const rivals = new Set(
    fixtures.flatMap(({ home, away }) =>
      keys.get(home) === keys.get(away) ? [keys.get(home)] : [],
    ),
  );
  const alike = [...groupedBy(names, (name) => keys.get(name))]
    .filter(([key]) => !rivals.has(key))
    .map(([, uses]) => [...new Set([commonest(uses) ?? '', ...uses])])
    .filter((spellings) => spellings.length > 1 && !unknownSide(spellings[0] ?? ''));
  if (
    alike.length === 0 ||
    ask({ code: 'spellings', names: alike, choices: ['merge', 'apart'] }) !== 'merge'
  )
    return fixtures;
  const usual = new Map(
    alike.flatMap((spellings) => spellings.map((name) => [name, spellings[0]])),
  );
  return fixtures.map((fixture) => ({
    ...fixture,
    home: usual.get(fixture.home) ?? fixture.home,
    away: usual.get(fixture.away) ?? fixture.away,
  }));
};

/** "Under 9" and "under  9" are one division, and so with any other label. The first spelling stays. */
const oneLabel: Step = (fixtures) => {
  const [byKey, bySpelling] = [new Map<string, string>(), new Map<string, string>()];
  function usual(label: string): string {
    if (!bySpelling.has(label)) {
      const tidy = tidyName(label).replace(/\s+/g, ' ');
      const key = foldName(tidy);
      if (!byKey.has(key)) byKey.set(key, tidy);
      bySpelling.set(label, byKey.get(key) ?? label);
    }
    return bySpelling.get(label) ?? label;
  }
  return fixtures.map((fixture) =>
    LABELS.reduce(
      (each, field) =>
        usual(each[field]) === each[field] ? each : { ...each, [field]: usual(each[field]) },
      fixture,
    ),
  );
};

/** A sheet kept team by team lists each match twice, once from each side. */
const onceEach: Step = (fixtures, ask) => {
  const seen = new Set<string>();
  const repeats = new Set(
    fixtures.filter(({ home, away, result, round, booking, season, division, stage }) => {
      if (!(round || booking.date) || SIDES.some((side) => unknownSide({ home, away }[side])))
        return false;
      const match = home < away ? [home, away, result] : [away, home, mirrored(result)];
      const key = JSON.stringify([
        season,
        division,
        stage,
        round,
        booking.date,
        booking.time,
        match,
      ]);
      return seen.size === seen.add(key).size;
    }),
  );
  const [first] = repeats;
  if (!first) return fixtures;
  const answer = ask({
    code: 'repeated-rows',
    count: repeats.size,
    from: first.line,
    choices: ['once', 'twice'],
  });
  return answer === 'once' ? fixtures.filter((fixture) => !repeats.has(fixture)) : fixtures;
};

/** Many sheets start with 0 in every cell. Such rows end the sheet, or are far too many. */
const unplayedNils: Step = (fixtures, ask) => {
  const decided = fixtures.filter(({ result }) => isDecided(result));
  const nils = decided.filter((fixture) => isNil(fixture) && !fixture.isConfirmed);
  const last = decided.findLast((fixture) => !isNil(fixture) || fixture.isConfirmed);
  const trailing = nils.filter(({ line }) => line > (last?.line ?? 0));
  const areMany = nils.length > 2 && nils.length * 2 > decided.length;
  const doubtful = new Set(
    trailing.length > 1 && !(areMany && trailing.length * 2 < nils.length)
      ? trailing
      : areMany
        ? nils
        : [],
  );
  const [first] = doubtful;
  if (!first) return fixtures;
  const startsRound = first.round !== last?.round || first.booking.date !== last.booking.date;
  const choices =
    doubtful.size > 2 || startsRound ? ['unplayed', 'played'] : ['played', 'unplayed'];
  if (ask({ code: 'nil-rows', count: doubtful.size, from: first.line, choices }) === 'played')
    return fixtures;
  return fixtures.map((fixture) =>
    doubtful.has(fixture) ? { ...fixture, result: UNPLAYED } : fixture,
  );
};

export function settleDoubts(
  fixtures: readonly Fixture[],
  ask: AskAboutResults,
): readonly Fixture[] {
  return [oneLabel, oneOrAllSeasons, oneSpelling, onceEach, unplayedNils].reduce(
    (rest, step) => step(rest, ask),
    fixtures,
  );
}
