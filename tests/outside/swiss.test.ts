import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../src/domain/tournaments/document-type';
import { pairRound } from '../../src/domain/tournaments/stages/swiss/pairing/pair-round';
import { readTrf } from '../../src/domain/tournaments/stages/swiss/trf/read-trf';
import { valueOf } from '../unit/domain/tournaments/support';
import { openSwiss } from '../unit/domain/tournaments/swiss/support';
import { requestsOf } from '../unit/domain/tournaments/swiss/random-events';

const samples = process.env.RECREO_SAMPLES;

describe.skipIf(!samples)('events paired by bbpPairings', () => {
  const names = (folder) =>
    readdirSync(`${samples}/swiss/${folder}`).map((file) => file.slice(0, -4));
  const trf = (name) => readFileSync(`${samples}/swiss/generated/${name}.trf`, 'utf8');
  const open = (name) => openSwiss(valueOf(documentType.read(trf(name))).state).swiss;

  test('all 815 rounds get the same opponents and colours', () => {
    let rounds = 0;
    for (const name of names('generated')) {
      const { event } = valueOf(readTrf(trf(name)));
      for (const [round, request] of requestsOf(event).entries()) {
        const { boards } = valueOf(pairRound(request));
        const theirs = event.players.flatMap(({ card }, start) =>
          card[round].colour === 'white' ? `${start}-${card[round].opponent}` : [],
        );
        const ours = boards
          .toSorted((a, b) => a.white - b.white)
          .map(({ white, black }) => `${white}-${black}`);
        expect(ours, `${name}, round ${round + 1}`).toEqual(theirs);
        rounds++;
      }
    }
    expect(rounds).toBe(815);
  });

  test('each is exported as it came, but for the ranks', async () => {
    const withoutRanks = (text) => text.replace(/^(001.{82}).{4}/gm, '$1').replace(/^012.*/, '');
    for (const name of names('generated')) {
      expect(withoutRanks(await open(name).trf('')), name).toBe(withoutRanks(trf(name)));
    }
  });

  test("the tie-breaks are those of FIDE's TieBreakServer", () => {
    expect(names('tie-breaks')).toHaveLength(10);
    for (const name of names('tie-breaks')) {
      const [, ...theirs] = readFileSync(`${samples}/swiss/tie-breaks/${name}.tsv`, 'utf8')
        .trim()
        .split('\n');
      const ours = open(name)
        .tables()
        .tables[0].rows.toSorted((a, b) => a.start - b.start);
      expect(
        ours.map(({ start, rank, points, values }) => [start, rank, points, ...values]),
        name,
      ).toEqual(theirs.map((row) => row.split('\t').map(Number)));
    }
  });
});
