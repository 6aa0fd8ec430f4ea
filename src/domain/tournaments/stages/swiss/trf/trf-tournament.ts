import { ok } from '../../../../result';
import type { Reading } from '../../../files/reading';
import { participantSlot, type Match } from '../../../match';
import { UNPLAYED, type MatchResult } from '../../../match-result';
import type { TournamentNotice } from '../../../reports';
import { matchIds, type Participant } from '../../../tournament';
import type { Swiss } from '../../stage';
import { withEmptyBoards } from '../boards';
import type { CardEntry } from '../card';
import { SWISS, type Absence } from '../constants';
import { standingsOf, type SwissEvent } from '../event';
import { inBoardOrder } from '../pairing/pair-round';
import type { TrfEvent, TrfPlayer } from './layout';
import { readTrf } from './read-trf';
import { startNumbersIn, withStartNumbers } from './start-numbers';
import { writeTrf } from './write-trf';

/** A TRF file as a tournament of one Swiss stage, and back. A participant's id is their start position. */

const WINNERS = { win: 'home', draw: 'draw', loss: 'away' } as const;

type Game = Extract<CardEntry, { opponent: number }>;

function resultOf(white: Game, black: CardEntry | undefined): MatchResult {
  if (!white.result) return UNPLAYED;
  if (white.kind === 'game') return { kind: 'outcome', winner: WINNERS[white.result] };
  if (white.result === 'win') return { kind: 'forfeit', by: 'away' };
  return {
    kind: 'forfeit',
    by: black?.kind === 'forfeit' && black.result === 'win' ? 'home' : 'both',
  };
}

function matchesOf({ players, points }: TrfEvent, newMatchId: () => number): Match[] {
  return (players[0]?.card ?? []).flatMap((_, round) => {
    const boards = players.flatMap(({ card }, white) => {
      const entry = card[round];
      if (!entry || !('opponent' in entry) || entry.colour !== 'white') return [];
      return {
        white,
        black: entry.opponent,
        result: resultOf(entry, players[entry.opponent]?.card[round]),
      };
    });
    const cards = players.map(({ card }) => card.slice(0, round));
    return inBoardOrder(boards, { cards, points }).map(({ white, black, result }) => ({
      id: newMatchId(),
      round,
      home: participantSlot(white),
      away: participantSlot(black),
      result,
    }));
  });
}

/** A name tells a participant apart here, so a namesake gets their start number. */
function participantsOf(players: readonly TrfPlayer[], notices: TournamentNotice[]): Participant[] {
  const taken = new Set<string>();
  return players.map(({ name: written, rating }, id) => {
    let name = written;
    while (taken.has(name)) name += ` (${id + 1})`;
    if (name !== written && !notices.some(({ code }) => code === 'trf-namesakes'))
      notices.push({ code: 'trf-namesakes', name });
    taken.add(name);
    return { id, name, ...(rating && { rating }) };
  });
}

export function openTrf(text: string): Reading {
  const read = readTrf(text);
  if (!read.ok) return read;
  const { event } = read.value;
  const { title, players, rounds, firstColour, points, report, keptLines } = event;
  const entries = players.flatMap(({ card, announced }, participant) =>
    [...card, ...announced.map((worth) => worth && ({ kind: 'absent', worth } as const))].map(
      (entry, round) => ({
        entry,
        place: { round, participant },
      }),
    ),
  );
  const named = startNumbersIn(keptLines);
  const starts = read.value.starts.flatMap((start, participant) =>
    named.has(start) ? { participant, start } : [],
  );
  const newMatchId = matchIds([]);
  const stage: Swiss = {
    ...SWISS,
    ...{ id: 0, rounds, roundCount: rounds, startOrder: 'listed', firstColour, points, report },
    entrants: players.map((_, id) => ({ slot: participantSlot(id), group: 0 })),
    matches: matchesOf(event, newMatchId),
    absences: entries.flatMap(({ entry, place }) =>
      entry?.kind === 'absent' ? { ...place, worth: entry.worth } : [],
    ),
    byes: entries.flatMap(({ entry, place }) => (entry?.kind === 'bye' ? place : [])),
    trf: {
      lines: [...keptLines],
      ...(starts.length > 0 && { starts }),
      players: players.flatMap(({ personal }, participant) =>
        personal ? { participant, ...personal } : [],
      ),
      unrated: entries.flatMap(({ entry, place }) => (entry && 'unrated' in entry ? place : [])),
    },
  };

  const notices: TournamentNotice[] = [...read.value.notices];
  const state = {
    participants: participantsOf(players, notices),
    stages: [withEmptyBoards(stage, newMatchId)],
  };
  return ok({ state, notices, ...(title && { title }) });
}

export function exportTrf(event: SwissEvent, title: string): string {
  const { stage, cards, rounds } = event;
  const key = (round: number, participant: number): string => `${round} ${participant}`;
  const unrated = new Set(
    stage.trf.unrated.map(({ round, participant }) => key(round, participant)),
  );
  const absences = new Map(
    stage.absences.map(({ round, participant, worth }) => [key(round, participant), worth]),
  );
  const personal = new Map(stage.trf.players.map((each) => [each.participant, each]));
  const players = event.players.map(({ id, name, rating, withdrawal }, start): TrfPlayer => {
    const card = (cards[start] ?? []).map((entry, round) =>
      entry.kind === 'game' && unrated.has(key(round, id))
        ? { ...entry, unrated: true as const }
        : entry,
    );
    // The format has no withdrawals: leaving is an absence from every round to come.
    const announced = Array.from(
      { length: stage.roundCount - rounds.length },
      (_, ahead): Absence | undefined =>
        absences.get(key(rounds.length + ahead, id)) ?? (withdrawal && 'zero'),
    );
    return { name, rating, personal: personal.get(id), card, announced };
  });
  const ranks: number[] = [];
  for (const [at, { player }] of standingsOf(event).entries()) ranks[player] = at + 1;
  const { firstColour, points, report, roundCount, trf } = stage;
  const starts = new Map(
    trf.starts?.map(({ participant, start }) => [
      start,
      1 + (event.startOf.get(participant) ?? -1),
    ]),
  );
  const keptLines = trf.lines.map((line) =>
    trf.starts ? withStartNumbers(line, (start) => starts.get(start) ?? 0) : line,
  );
  return writeTrf(
    { title, report, rounds: roundCount, firstColour, points, players, keptLines },
    ranks,
  );
}
