import type { ColourRule, PairingRule } from '../../../domain/tournaments/stages/swiss/constants';
import { list, translated } from '../../language';
import { pointsText } from './board';

/** How colours are spoken of. A game that hides them still has a first and a second side. */
export interface ColourWords {
  readonly white: string;
  readonly black: string;
  readonly noun: string;
}

const pointsEn = (points: number): string =>
  `${pointsText(points)} ${points > 0 && points <= 1 ? 'point' : 'points'}`;
const pointsEs = (points: number): string =>
  `${pointsText(points)} ${points > 0 && points <= 1 ? 'punto' : 'puntos'}`;

const en = {
  colours: { white: 'White', black: 'Black', noun: 'colour' } as ColourWords,
  sides: { white: 'the first side', black: 'the second side', noun: 'side' } as ColourWords,
  headings: { group: 'Score group', opponent: 'Opponent', colours: 'Colours' },
  origins: {
    file: 'This pairing came from a file.',
    hand: 'This pairing was made by hand.',
    bye: 'An odd number were present, so one player sits out and gets a win’s points. It goes to as low a score as the other boards allow, and never to someone who has already won without playing.',
  },
  sameGroup: (points: number): string =>
    `Both had ${pointsEn(points)} when the round was paired, so nobody floated.`,
  floated: (higher: string, score: number, lower: string, group: number): string =>
    `${higher} had ${pointsEn(score)} and was left over in that group, so floated down to the group on ${pointsEn(group)}. ${lower} floated up.`,
  natural: (higher: string, lower: string, isMover: boolean): string =>
    isMover
      ? `Whoever floats down meets the highest player who is free. For ${higher}, that was ${lower}.`
      : `A group is cut in two, and each player in turn meets the next one free in the bottom half. For ${higher}, that was ${lower}.`,
  turnedDown: (higher: string, natural: string): string =>
    `The natural opponent for ${higher} was ${natural}.`,
  met: (round: number): string => `But they met in round ${round + 1}.`,
  mustHave: (colour: string): string => `But both must have ${colour}.`,
  bothDue: (colour: string): string => `Both were due ${colour}.`,
  otherwise: (loss: string): string => `With that pair, and the pairs made before it, ${loss}.`,
  losses: (colour: string): Record<PairingRule, string> => ({
    completion: 'the other players could not all have been paired',
    clubs:
      'more players would have met someone of their own club, which this event avoids (not a FIDE rule)',
    'bye-score': 'the bye would have gone to a higher score',
    pairs: 'fewer games would have been made in this group',
    'down-scores': 'someone with more points would have had to float down',
    'next-bracket': 'the next group could not have been paired as well',
    'bye-unplayed': 'the bye would have gone to someone who had missed more games',
    'colour-difference': `in this last round, more leaders or their opponents would have ended with three or more extra games with one ${colour}`,
    'colour-run': `in this last round, more leaders or their opponents would have had one ${colour} three times running`,
    preference: `more players would have missed the ${colour} that they were due`,
    'strong-preference': `more players would have missed a ${colour} that they had a strong claim to`,
    'down-again': 'more players would have floated down two rounds running',
    'up-again': 'more players would have floated up two rounds running',
    'down-again-earlier': 'more players would have floated down who also did two rounds before',
    'up-again-earlier': 'more players would have floated up who also did two rounds before',
    'down-gap': 'someone who floated down in the round before would have floated further',
    'up-gap': 'someone who floated up in the round before would have floated further',
    'down-gap-earlier': 'someone who floated down two rounds before would have floated further',
    'up-gap-earlier': 'someone who floated up two rounds before would have floated further',
    order:
      'the pairing would have been just as good, but it comes later in the fixed order in which the rules try them',
  }),
  colourRules: (white: string, higher: string, words: ColourWords): Record<ColourRule, string> => ({
    preferences: `${white} has ${words.white}: that way nobody misses the ${words.noun} that they were due.`,
    stronger: `${white} has ${words.white}: both were due the same ${words.noun}, and the stronger claim won.`,
    alternation: `${white} has ${words.white}: both were due the same ${words.noun}, so they swap from the last time that theirs differed.`,
    rank: `${white} has ${words.white}: both were due the same ${words.noun}, and ${higher} ranks higher and gets it.`,
    'start-number': `${white} has ${words.white}: neither had played yet, so it goes by the start number of ${higher}.`,
  }),
  breaches: {
    met: (names: readonly string[], round: number): string =>
      `${list(names)} met in round ${round + 1}.`,
    'same-colour': (names: readonly string[], colour: string): string =>
      `${list(names)} must both have ${colour}.`,
    'must-have': (names: readonly string[], colour: string): string =>
      `${list(names)} must have ${colour}.`,
    prefers: (names: readonly string[], colour: string): string =>
      `${list(names)} is due ${colour}.`,
    'second-bye': (names: readonly string[]): string =>
      `${list(names)} has already won without playing, and may not have the bye.`,
    scores: (names: readonly string[]): string => `${list(names)} have different scores.`,
    club: (names: readonly string[]): string => `${list(names)} are of one club.`,
  },
  deadlock: {
    title: (round: number): string => `Round ${round + 1} cannot be paired`,
    'too-few-present': 'Fewer than two players are here.',
    'nobody-for-bye':
      'An odd number are here, and all of them have already won without playing, so nobody may have the bye.',
    alone: (name: string): string => `${name} has no opponent left.`,
    leftOver: (players: readonly string[], others: readonly string[]): string =>
      `${list(players)} can only meet each other${others.length > 0 ? ` or ${list(others)}` : ''}, and that always leaves someone out.`,
    rules: (colour: string): string =>
      `Nobody may meet the same opponent twice, or one who must have the same ${colour}, or get the bye after winning without playing.`,
    byHand: 'Pair by hand',
    end: (rounds: number): string => `End the event after round ${rounds}`,
  },
};

const es: typeof en = {
  colours: { white: 'blancas', black: 'negras', noun: 'color' },
  sides: { white: 'el primer lado', black: 'el segundo lado', noun: 'lado' },
  headings: { group: 'Grupo de puntos', opponent: 'Rival', colours: 'Colores' },
  origins: {
    file: 'Este emparejamiento viene de un archivo.',
    hand: 'Este emparejamiento se hizo a mano.',
    bye: 'El número de presentes era impar, así que alguien descansa y suma como si ganara. Le toca a la puntuación más baja que permitan las demás mesas, y nunca a quien ya ha ganado sin jugar.',
  },
  sameGroup: (points) =>
    `Los dos tenían ${pointsEs(points)} al emparejar la ronda, así que nadie flotó.`,
  floated: (higher, score, lower, group) =>
    `${higher} tenía ${pointsEs(score)} y se quedó sin pareja en su grupo, así que flotó hacia abajo, al grupo de ${pointsEs(group)}. ${lower} flotó hacia arriba.`,
  natural: (higher, lower, isMover) =>
    isMover
      ? `Quien baja de grupo juega con el primero que queda libre. Para ${higher}, era ${lower}.`
      : `El grupo se parte en dos y cada uno, por orden, juega con el siguiente que queda libre en la mitad de abajo. Para ${higher}, era ${lower}.`,
  turnedDown: (higher, natural) => `El rival natural de ${higher} era ${natural}.`,
  met: (round) => `Pero ya se enfrentaron en la ronda ${round + 1}.`,
  mustHave: (colour) => `Pero los dos tienen que jugar con ${colour}.`,
  bothDue: (colour) => `A los dos les tocaba jugar con ${colour}.`,
  otherwise: (loss) => `Con esa pareja, y las que ya estaban hechas, ${loss}.`,
  losses: (colour) => ({
    completion: 'no se habría podido emparejar a todos los demás',
    clubs:
      'habría más partidas dentro de un mismo club, algo que este torneo evita (no es una regla de la FIDE)',
    'bye-score': 'habría descansado alguien con más puntos',
    pairs: 'habrían salido menos partidas en este grupo',
    'down-scores': 'habría bajado de grupo alguien con más puntos',
    'next-bracket': 'el grupo siguiente habría quedado peor emparejado',
    'bye-unplayed': 'habría descansado alguien que llevaba más rondas sin jugar',
    'colour-difference': `en esta última ronda, más líderes o rivales suyos habrían acabado con tres o más partidas de más con un ${colour}`,
    'colour-run': `en esta última ronda, más líderes o rivales suyos habrían repetido ${colour} tres veces seguidas`,
    preference: `más jugadores se habrían quedado sin el ${colour} que les tocaba`,
    'strong-preference': `más jugadores se habrían quedado sin un ${colour} al que tenían preferencia fuerte`,
    'down-again': 'más jugadores habrían flotado hacia abajo dos rondas seguidas',
    'up-again': 'más jugadores habrían flotado hacia arriba dos rondas seguidas',
    'down-again-earlier':
      'habrían flotado hacia abajo más jugadores que ya lo hicieron dos rondas antes',
    'up-again-earlier':
      'habrían flotado hacia arriba más jugadores que ya lo hicieron dos rondas antes',
    'down-gap': 'alguien que flotó hacia abajo en la ronda anterior habría flotado más lejos',
    'up-gap': 'alguien que flotó hacia arriba en la ronda anterior habría flotado más lejos',
    'down-gap-earlier': 'alguien que flotó hacia abajo dos rondas antes habría flotado más lejos',
    'up-gap-earlier': 'alguien que flotó hacia arriba dos rondas antes habría flotado más lejos',
    order:
      'el emparejamiento sería igual de bueno, pero va después en el orden fijo en que las reglas los prueban',
  }),
  colourRules: (white, higher, words) => ({
    preferences: `${white} juega con ${words.white}: así nadie se queda sin el ${words.noun} que le tocaba.`,
    stronger: `${white} juega con ${words.white}: a los dos les tocaba el mismo ${words.noun} y ganó la preferencia más fuerte.`,
    alternation: `${white} juega con ${words.white}: a los dos les tocaba el mismo ${words.noun}, así que se alterna respecto a la última vez que no coincidieron.`,
    rank: `${white} juega con ${words.white}: a los dos les tocaba el mismo ${words.noun} y se lo queda ${higher}, que va por delante.`,
    'start-number': `${white} juega con ${words.white}: ninguno había jugado todavía, así que decide el número inicial de ${higher}.`,
  }),
  breaches: {
    met: (names, round) => `${list(names)} ya se enfrentaron en la ronda ${round + 1}.`,
    'same-colour': (names, colour) => `${list(names)} tienen que jugar los dos con ${colour}.`,
    'must-have': (names, colour) => `${list(names)} tiene que jugar con ${colour}.`,
    prefers: (names, colour) => `A ${list(names)} le toca jugar con ${colour}.`,
    'second-bye': (names) => `${list(names)} ya ha ganado sin jugar y no puede descansar.`,
    scores: (names) => `${list(names)} no tienen los mismos puntos.`,
    club: (names) => `${list(names)} son del mismo club.`,
  },
  deadlock: {
    title: (round) => `No se puede emparejar la ronda ${round + 1}`,
    'too-few-present': 'Hay menos de dos participantes en la sala.',
    'nobody-for-bye':
      'El número de presentes es impar y todos han ganado ya sin jugar, así que nadie puede descansar.',
    alone: (name) => `A ${name} no le queda ningún rival.`,
    leftOver: (players, others) =>
      `${list(players)} solo pueden jugar entre sí${others.length > 0 ? ` o con ${list(others)}` : ''}, y así siempre sobra alguien.`,
    rules: (colour) =>
      `Nadie puede repetir rival, ni jugar con quien necesita el mismo ${colour}, ni descansar después de haber ganado sin jugar.`,
    byHand: 'Emparejar a mano',
    end: (rounds) => `Terminar el torneo en la ronda ${rounds}`,
  },
};

export const why = translated({ en, es });

export function colourWords(showsColours: boolean): ColourWords {
  return showsColours ? why.colours : why.sides;
}
