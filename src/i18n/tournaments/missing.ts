import { count, translated } from '../language';

const en = {
  missing: (matches: number): string =>
    `Fixtures are missing: ${count(matches, 'more match', 'more matches')} would make a whole round robin.`,
  add: 'Add them',
  finish: 'The season is finished',
};

const es: typeof en = {
  missing: (matches) =>
    `Faltan partidos: con ${count(matches, 'partido', 'partidos')} más jugarían todos contra todos.`,
  add: 'Añadirlos',
  finish: 'La temporada ha terminado',
};

export const t = translated({ en, es });
