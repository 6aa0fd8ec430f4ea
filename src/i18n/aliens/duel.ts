import { translated } from '../language';

const en = {
  players: ['Blue', 'Orange'] as readonly [string, string],
  prompts: {
    draft: (player: string) => `${player}, pick an alien for your team.`,
    call: (player: string) => `${player}, pick an alien, then an attribute.`,
    answer: (player: string) => `${player}, who answers?`,
  },
  pool: 'Aliens to pick',
  attribute: 'Attribute',
  score: (player: string, points: number) => `${player}: ${points}`,
  scores: (name: string) => `${name} scores!`,
  tie: 'A tie!',
  wins: (player: string) => `${player} wins the duel!`,
  drawn: 'The duel is a draw!',
  again: 'New duel',
};

const es: typeof en = {
  players: ['Azul', 'Naranja'],
  prompts: {
    draft: (player) => `${player}, elige un alien para tu equipo.`,
    call: (player) => `${player}, elige un alien y luego un atributo.`,
    answer: (player) => `${player}, ¿quién responde?`,
  },
  pool: 'Aliens para elegir',
  attribute: 'Atributo',
  score: (player, points) => `${player}: ${points}`,
  scores: (name) => `¡Punto para ${name}!`,
  tie: '¡Empate!',
  wins: (player) => `¡${player} gana el duelo!`,
  drawn: '¡El duelo acaba en empate!',
  again: 'Nuevo duelo',
};

export const t = translated({ en, es });
