import { MOST_GAME_LEVELS } from '../../domain/levels/campaign/constants';
import type { CampaignNotice, CampaignProblem } from '../../domain/levels/campaign/file';
import type { CampaignPhrase } from '../../domain/levels/campaign/parts';
import { count, translated } from '../language';
import { partWords, type Wording } from '../wording';
import { runsText, words as levelWords } from './parts';
import { reports as levelReports } from './reports';

/** A game's file holds levels' files, so it has their problems too. */
export const reports = translated<Wording<CampaignProblem | CampaignNotice>>({
  en: {
    ...levelReports,
    'too-many-levels': () => `A game has at most ${MOST_GAME_LEVELS} levels.`,
    'game-newer': ({ version }) =>
      `this game comes from a newer version of Recreo (format ${version}). Update the app to open it.`,
    'bad-game-header': ({ found }) => `found “${found}”, but a game begins with “recreo game 1”.`,
    'bad-game-line': ({ found }) =>
      `found “${found}”, but expected name:, author:, key: or a level’s first line, “recreo level 2”.`,
    'bad-level-start': ({ found }) =>
      `found “${found}”, but expected the next level’s first line, “recreo level 2”, or “end of game”.`,
    'no-game-end': () =>
      'the file stops here without its last line, “end of game”. Levels may be missing.',
    'after-game-end': () => 'this comes after “end of game”, so it and the rest were left out.',
  },
  es: {
    ...levelReports,
    'too-many-levels': () => `Un juego tiene como máximo ${MOST_GAME_LEVELS} niveles.`,
    'game-newer': ({ version }) =>
      `este juego es de una versión más nueva de Recreo (formato ${version}). Actualiza la aplicación para abrirlo.`,
    'bad-game-header': ({ found }) => `dice «${found}», pero un juego empieza con «recreo game 1».`,
    'bad-game-line': ({ found }) =>
      `dice «${found}», pero se esperaba name:, author:, key: o la primera línea de un nivel, «recreo level 2».`,
    'bad-level-start': ({ found }) =>
      `dice «${found}», pero se esperaba la primera línea del siguiente nivel, «recreo level 2», o «end of game».`,
    'no-game-end': () =>
      'el archivo acaba aquí sin su última línea, «end of game». Puede que falten niveles.',
    'after-game-end': () =>
      'esto viene después de «end of game», así que se omitió junto con el resto.',
  },
});

const levels = translated({
  en: (amount: number): string => count(amount, 'level', 'levels'),
  es: (amount: number): string => count(amount, 'nivel', 'niveles'),
});

const named = translated({
  en: (title: string): string => (title ? `“${title}”` : 'an untitled level'),
  es: (title: string): string => (title ? `«${title}»` : 'un nivel sin título'),
});

const phrases = translated<Wording<CampaignPhrase>>({
  en: {
    game: ({ levels: amount, author }) => `Game of ${levels(amount)}${author && `, by ${author}`}`,
    author: ({ author }) => (author ? `The author is ${author}` : 'No author'),
    order: ({ titles }) => `The order: ${titles.map(named).join(', ')}`,
    added: ({ title }) => `Added: ${named(title)}`,
    removed: ({ title }) => `Taken out: ${named(title)}`,
    edited: ({ title }) => `Edited: ${named(title)}`,
    board: ({ title, change }) => `In ${named(title)}: ${levelWords.say(change)}`,
    runs: (runs) => `In ${named(runs.title)}: ${runsText(runs)}`,
    renamed: ({ title }) => `Renamed: ${named(title)}`,
  },
  es: {
    game: ({ levels: amount, author }) => `Juego de ${levels(amount)}${author && `, de ${author}`}`,
    author: ({ author }) => (author ? `Hecho por ${author}` : 'Sin autor'),
    order: ({ titles }) => `El orden: ${titles.map(named).join(', ')}`,
    added: ({ title }) => `Se añade ${named(title)}`,
    removed: ({ title }) => `Se saca ${named(title)}`,
    edited: ({ title }) => `Cambios en ${named(title)}`,
    board: ({ title, change }) => `En ${named(title)}: ${levelWords.say(change)}`,
    runs: (runs) => `En ${named(runs.title)}: ${runsText(runs)}`,
    renamed: ({ title }) => `Nuevo título: ${named(title)}`,
  },
});

export const words = partWords({ phrases, things: levels });
