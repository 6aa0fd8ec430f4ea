import type { RosterPhrase } from '../../domain/aliens/parts';
import { count, number, translated } from '../language';
import { partWords, type Wording } from '../wording';

function named(names: readonly string[], values: readonly number[]): string {
  return values.map((value, at) => `${names[at] ?? ''} ${number(value)}`).join(', ');
}

const FIGURES = translated({
  en: ['intelligence', 'strength', 'speed', 'endurance'],
  es: ['inteligencia', 'fuerza', 'velocidad', 'resistencia'],
});

const en: { phrases: Wording<RosterPhrase>; things: (amount: number) => string } = {
  things: (amount) => count(amount, 'alien', 'aliens'),
  phrases: {
    roster: ({ size }) => count(size, 'alien', 'aliens'),
    new: ({ name, values }) => `${name} is new (${named(FIGURES, values)})`,
    kept: ({ name, values }) => `${name} stays (${named(FIGURES, values)})`,
    deleted: ({ name }) => `${name} is deleted`,
    figures: ({ name, values }) => `${name}: ${named(FIGURES, values)}`,
    counters: ({ name, values }) => `${name}: ${named(['used', 'chosen', 'won'], values)}`,
    look: ({ name }) => `How ${name} looks`,
    name: ({ name }) => `It is called ${name}`,
    renamed: ({ name, from }) => `${from} is now called ${name}`,
    stars: ({ value }) => `Adventure: ${count(value, 'star', 'stars')}`,
    best: ({ value }) => `Adventure: ${count(value, 'endless win', 'endless wins')} in a row`,
  },
};

const es: typeof en = {
  things: (amount) => count(amount, 'alien', 'aliens'),
  phrases: {
    roster: ({ size }) => count(size, 'alien', 'aliens'),
    new: ({ name, values }) => `${name} es nuevo (${named(FIGURES, values)})`,
    kept: ({ name, values }) => `${name} se queda (${named(FIGURES, values)})`,
    deleted: ({ name }) => `${name} se elimina`,
    figures: ({ name, values }) => `${name}: ${named(FIGURES, values)}`,
    counters: ({ name, values }) => `${name}: ${named(['usado', 'elegido', 'victorias'], values)}`,
    look: ({ name }) => `El aspecto de ${name}`,
    name: ({ name }) => `Se llama ${name}`,
    renamed: ({ name, from }) => `${from} ahora se llama ${name}`,
    stars: ({ value }) => `Aventura: ${count(value, 'estrella', 'estrellas')}`,
    best: ({ value }) => `Aventura: racha de ${count(value, 'victoria', 'victorias')}`,
  },
};

export const words = partWords(translated({ en, es }));
