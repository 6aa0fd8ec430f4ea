import { newAlienData, type AlienData } from './alien';
import { SPANISH_NAMES, type RosterLanguage } from './constants';

type Row = readonly [string, number, number, number, number];

/** Name, intelligence, strength, speed, endurance. Exactly 20, so one more switches the sort. */
const DEFAULTS: readonly Row[] = [
  ['Heatblast', 11, 14, 13, 15],
  ['Wildmutt', 5, 15, 15, 13],
  ['Diamondhead', 12, 16, 8, 20],
  ['XLR8', 13, 7, 20, 9],
  ['Grey Matter', 20, 1, 7, 3],
  ['Four Arms', 8, 19, 9, 16],
  ['Stinkfly', 9, 8, 16, 7],
  ['Ripjaws', 7, 14, 14, 8],
  ['Upgrade', 19, 9, 10, 12],
  ['Ghostfreak', 16, 6, 12, 17],
  ['Cannonbolt', 7, 15, 17, 19],
  ['Wildvine', 12, 13, 9, 14],
  ['Blitzwolfer', 9, 17, 16, 12],
  ['Snare-oh', 13, 11, 8, 16],
  ['Frankenstrike', 15, 18, 5, 17],
  ['Upchuck', 6, 9, 6, 18],
  ['Ditto', 10, 5, 11, 6],
  ['Eye Guy', 14, 13, 10, 11],
  ['Way Big', 10, 20, 11, 19],
  ['Spitter', 8, 10, 7, 13],
];

/** Totals that rise by four, so that the order of the tree can be checked at a glance. */
const TEACHING: readonly Row[] = [
  ['Grey Matter', 20, 1, 7, 4],
  ['Ditto', 11, 6, 12, 7],
  ['Stinkfly', 9, 8, 16, 7],
  ['Ripjaws', 7, 14, 14, 9],
  ['XLR8', 13, 6, 20, 9],
  ['Four Arms', 8, 19, 9, 16],
  ['Diamondhead', 12, 16, 8, 20],
];

function fromRows(rows: readonly Row[], language: RosterLanguage): AlienData[] {
  return rows.map(([english, intelligence, strength, speed, endurance]) => {
    const name = language === 'es' ? (SPANISH_NAMES[english] ?? english) : english;
    return newAlienData({ name, intelligence, strength, speed, endurance });
  });
}

export function defaultAliens(language: RosterLanguage): AlienData[] {
  return fromRows(DEFAULTS, language);
}

/** Seven aliens: a full tree of three levels, which has every case of splaying. */
export function teachingAliens(language: RosterLanguage): AlienData[] {
  return fromRows(TEACHING, language);
}
