/** `recreo roster 1`: the lines of ADN.txt, then one line for each thing that it has no room for. */
import * as v from 'valibot';
import type { Loaded } from '../../document-type';
import { fail, ok, type Result } from '../../result';
import { readHeader, writeHeader } from '../../text/header';
import { contentLines, countLineBreaks, excerpt, firstLines } from '../../text/lines';
import { isNameTooLong, tidyName } from '../../text/names';
import { ENDLESS } from '../adventure/constants';
import { Duel } from '../adventure/duel';
import { replay } from '../adventure/plan';
import { checkCapacity } from '../capacity';
import { ATTRIBUTES, LOOK_PARTS } from '../constants';
import { markUsed, usedAliens } from '../recent';
import type { RosterNotice, RosterProblem } from '../reports';
import type { Roster } from '../roster';
import { lookSchema, progressSchema, type Fighter } from '../stored/schema';
import { readAdn, writeAdn } from './adn';

const FORMAT = 'roster';
const VERSION = 1;
const SEPARATOR = '==========';

/** A spreadsheet pads every line with empty cells. */
const withoutPadding = (text: string): string => text.replace(/[;\s]+$/, '');

/** The version that the file declares, if it is of this format. */
export function wholeVersion(text: string): number | undefined {
  return readHeader(withoutPadding(firstLines(text, 1)[0]?.text ?? ''), FORMAT);
}

/** Whether plain ADN.txt would lose something that the user made. */
export function hasLooksOrProgress({ vector, progress }: Roster): boolean {
  const hasPlayed = progress.battle !== undefined || progress.stars.length > 0;
  return hasPlayed || progress.squad.length > 0 || vector.slice().some((alien) => alien.look);
}

type Fields = (string | number)[];

/** One line each, whose key says whether the alien is still in the roster. */
function fighterLines(
  roster: Roster,
  fighters: readonly Fighter[],
  [present, deleted]: [string, string],
): Fields[] {
  return fighters.map((fighter) => {
    const alien = roster.withOrder(fighter.order);
    const figures = ATTRIBUTES.map((attribute) => fighter[attribute]);
    return [alien ? present : deleted, (alien ?? fighter).name, ...figures];
  });
}

function* extraLines(roster: Roster): Generator<Fields> {
  for (const { name, look } of roster.vector) {
    if (!look) continue;
    const parts = LOOK_PARTS.flatMap((part) => (part in look ? `${part}=${look[part] ?? 0}` : []));
    yield ['look', name, look.name, ...parts];
  }
  for (const alien of usedAliens(roster)) yield ['used', alien.name];

  const { stars, best, squad, battle, duel } = roster.progress;
  const picks = squad.flatMap((order) => roster.withOrder(order)?.name ?? []);
  if (stars.length > 0) yield ['stars', ...stars];
  if (best > 0) yield ['best', best];
  if (picks.length > 0) yield ['squad', ...picks];
  if (battle) {
    const { level, seed, hearts, fighters, choices } = battle;
    yield ['battle', level + 1, seed, hearts];
    yield* fighterLines(roster, fighters, ['fighter', 'deleted']);
    if (choices.length > 0) yield ['choices', ...choices.map((choice) => choice + 1)];
  }
  if (duel) {
    yield [
      'duel',
      ...duel.moves.map(({ card, attribute = '' }) => `${card + 1} ${attribute}`.trim()),
    ];
    yield* fighterLines(roster, duel.fighters, ['card', 'deleted-card']);
  }
}

export function writeWhole(roster: Roster): string {
  const extras = Array.from(extraLines(roster), (fields) => `${fields.join(';')}\n`).join('');
  return `${writeHeader(FORMAT, VERSION)}\n${writeAdn(roster)}${SEPARATOR}\n${extras}end\n`;
}

const numberIn = (field = ''): number => (/^\d+$/.test(field) ? Number(field) : NaN);

/** Applies one line to the roster. Returns the name that it lacks, or whether the line made sense. */
function readExtra(roster: Roster, [key = '', ...fields]: string[]): string | boolean {
  const [name = '', ...rest] = fields;
  const numbers = fields.map(numberIn);
  const { progress } = roster;
  const set = (values: object): boolean => {
    const parsed = v.safeParse(progressSchema, { ...progress, ...values });
    if (parsed.success) roster.progress = parsed.output;
    return parsed.success;
  };

  function addFighter(game: 'battle' | 'duel', isPresent: boolean): boolean {
    const [intelligence, strength, speed, endurance] = numbers.slice(1);
    const order = (isPresent ? roster.get(name)?.order : undefined) ?? roster.nextOrder;
    const fighter = { order, name, intelligence, strength, speed, endurance };
    const fighters = [...(progress[game]?.fighters ?? []), fighter];
    return !isNameTooLong(name) && set({ [game]: { ...progress[game], fighters } });
  }

  const kind = key.toLowerCase();
  switch (kind) {
    case 'look': {
      const parts = rest.slice(1).map((part) => part.split('='));
      const entries = parts.map(([part = '', value]) => [part, numberIn(value)] as const);
      const look = v.safeParse(lookSchema, { ...Object.fromEntries(entries), name: rest[0] });
      if (!look.success || isNameTooLong(look.output.name)) return false;
      const alien = roster.get(name);
      if (alien) roster.setLook(alien, look.output);
      return alien !== undefined || name;
    }
    case 'used':
      return markUsed(roster, name) || name;
    case 'stars':
      return set({ stars: numbers });
    case 'best':
      return set({ best: numbers[0] });
    case 'squad': {
      const squad = [...new Set(fields)].flatMap((pick) => roster.get(pick)?.order ?? []);
      return set({ squad }) && (fields.find((pick) => !roster.get(pick)) ?? true);
    }
    case 'battle': {
      const [number = NaN, seed, hearts] = numbers;
      return set({ battle: { level: number - 1, seed, hearts, fighters: [], choices: [] } });
    }
    case 'fighter':
    case 'deleted':
      return addFighter('battle', kind === 'fighter');
    case 'duel': {
      const moves = fields
        .map((move) => move.toLowerCase().split(/\s+/))
        .map(([place, attribute]) => ({ card: numberIn(place) - 1, attribute }));
      return set({ duel: { fighters: [], moves } });
    }
    case 'card':
    case 'deleted-card':
      return addFighter('duel', kind === 'card');
    case 'choices':
      return set({ battle: { ...progress.battle, choices: numbers.map((place) => place - 1) } });
    default:
      return false;
  }
}

function isPlayable({ battle, stars }: Roster['progress']): boolean {
  if (!battle) return true;
  const isReached = battle.level <= stars.length || stars.length === ENDLESS;
  if (!isReached || battle.fighters.length === 0) return false;
  return replay(battle).turns.length === battle.choices.length;
}

export function readWhole(text: string): Result<Loaded<Roster, RosterNotice>, RosterProblem> {
  if (wholeVersion(text) !== VERSION)
    return fail({ code: 'newer-roster', line: firstLines(text, 1)[0]?.number });
  // The last such line, because the tree's line for an alien called === looks the same.
  const split = [...text.matchAll(/^[ \t]*={3,}[;\s]*$/gm)].at(-1)?.index ?? -1;
  const end = split < 0 ? -1 : text.slice(split).search(/^[ \t]*end[;\s]*$/im);
  if (end < 0)
    return fail({
      code: 'roster-cut-short',
      line: 1 + countLineBreaks(text, 0, text.trimEnd().length),
    });

  // Other sections are blanked rather than cut out, so that lines keep their numbers.
  const head = text.slice(0, split);
  const loaded = readAdn(head.replace(/\S.*/, ''));
  if (!loaded.ok) return loaded;
  const { state } = loaded.value;
  const tail = head.replace(/.+/g, '') + text.slice(split).replace(/.*/, '');
  let skipped: RosterNotice | undefined;
  let isEnded = false;
  const lineOf: Partial<Record<'battle' | 'duel', number>> = {};
  for (const { number: line, text: found } of contentLines(tail)) {
    const content = withoutPadding(found);
    if (!content) continue;
    if (!isEnded && (isEnded = /^end$/i.test(content))) continue;
    const read = !isEnded && readExtra(state, content.split(';').map(tidyName));
    if (read === false) return fail({ code: 'bad-extra-line', line, found: excerpt(found) });
    if (read !== true) skipped ??= { code: 'extra-skipped', line, name: excerpt(read) };
    const excess = checkCapacity(state.size, state.bytes);
    if (excess) return fail({ ...excess, line });
    for (const game of ['battle', 'duel'] as const) if (state.progress[game]) lineOf[game] ??= line;
  }
  const { progress } = state;
  if (!isPlayable(progress)) return fail({ code: 'bad-battle', line: lineOf.battle });
  if (progress.duel && !new Duel(progress.duel).isLegal)
    return fail({ code: 'bad-battle', line: lineOf.duel });
  return ok({ state, notices: [...loaded.value.notices, ...(skipped ? [skipped] : [])] });
}
