import type { ObjectKind } from '../../domain/levels/constants';
import type { LevelObject } from '../../domain/levels/objects';
import { translated } from '../language';

const en: Record<ObjectKind, readonly [name: string, hint: string]> = {
  ground: ['Ground', 'Solid. Drag to paint a floor.'],
  wall: ['Wall', 'Solid. Enemies turn round at it.'],
  goomba: ['Goomba', 'Land on it to beat it. Tap it to turn it.'],
  koopa: ['Koopa', 'Every touch costs a life. Tap it to turn it.'],
  coin: ['Coin', 'One point.'],
  mushroom: ['Life mushroom', 'One more life.'],
  hero: ['Mario', 'Where the game starts.'],
  castle: ['Castle', 'The goal.'],
  ledge: ['Ledge', 'Jump up through it, and stand on it.'],
  movingLedge: ['Moving ledge', 'Carries Mario to and fro. Tap it to turn it.'],
  spring: ['Spring', 'Throws Mario 6 cells up.'],
  brick: ['Brick', 'Breaks when it is bumped from below.'],
  prize: ['Prize block', 'Gives a coin or a life when it is bumped from below.'],
  crumbling: ['Crumbling block', 'Falls apart half a second after it is stood on.'],
  spikes: ['Spikes', 'One touch loses the game.'],
  cannon: ['Cannon', 'Fires along its row. Tap it to turn it.'],
  patroller: ['Patroller', 'A Goomba that turns back at edges.'],
  redKey: ['Red key', 'Opens every red door.'],
  redDoor: ['Red door', 'Solid until Mario has the red key.'],
  blueKey: ['Blue key', 'Opens every blue door.'],
  blueDoor: ['Blue door', 'Solid until Mario has the blue key.'],
  yellowKey: ['Yellow key', 'Opens every yellow door.'],
  yellowDoor: ['Yellow door', 'Solid until Mario has the yellow key.'],
  switch: ['Switch', 'Swaps the on blocks and the off blocks.'],
  onBlock: ['On block', 'Solid at the start, until a switch is touched.'],
  offBlock: ['Off block', 'Open at the start, until a switch is touched.'],
  portal: ['Portal', 'Place two: each leads to the other.'],
  checkpoint: ['Checkpoint', 'After a loss, the game can continue from here.'],
  sign: ['Sign', 'Shows its name while Mario is near.'],
};

const es: typeof en = {
  ground: ['Suelo', 'Sólido. Arrastra para pintar un piso.'],
  wall: ['Pared', 'Sólida. Los enemigos dan la vuelta al llegar.'],
  goomba: ['Goomba', 'Písalo para vencerlo. Tócalo para girarlo.'],
  koopa: ['Koopa', 'Cada golpe cuesta una vida. Tócalo para girarlo.'],
  coin: ['Moneda', 'Un punto.'],
  mushroom: ['Hongo de vida', 'Una vida más.'],
  hero: ['Mario', 'Donde empieza la partida.'],
  castle: ['Castillo', 'La meta.'],
  ledge: ['Plataforma', 'Se atraviesa desde abajo y se pisa desde arriba.'],
  movingLedge: ['Plataforma móvil', 'Lleva a Mario de un lado a otro. Tócala para girarla.'],
  spring: ['Resorte', 'Lanza a Mario 6 casillas hacia arriba.'],
  brick: ['Ladrillo', 'Se rompe de un cabezazo.'],
  prize: ['Bloque premio', 'Da una moneda o una vida de un cabezazo.'],
  crumbling: ['Bloque frágil', 'Se deshace medio segundo después de pisarlo.'],
  spikes: ['Pinchos', 'Si los tocas, pierdes la partida.'],
  cannon: ['Cañón', 'Dispara por su fila. Tócalo para girarlo.'],
  patroller: ['Vigilante', 'Un Goomba que da la vuelta en los bordes.'],
  redKey: ['Llave roja', 'Abre todas las puertas rojas.'],
  redDoor: ['Puerta roja', 'Cerrada hasta que Mario tenga la llave roja.'],
  blueKey: ['Llave azul', 'Abre todas las puertas azules.'],
  blueDoor: ['Puerta azul', 'Cerrada hasta que Mario tenga la llave azul.'],
  yellowKey: ['Llave amarilla', 'Abre todas las puertas amarillas.'],
  yellowDoor: ['Puerta amarilla', 'Cerrada hasta que Mario tenga la llave amarilla.'],
  switch: ['Palanca', 'Alterna los bloques encendidos y los apagados.'],
  onBlock: ['Bloque encendido', 'Sólido al empezar, hasta que se toca una palanca.'],
  offBlock: ['Bloque apagado', 'Hueco al empezar, hasta que se toca una palanca.'],
  portal: ['Portal', 'Pon dos: cada uno lleva al otro.'],
  checkpoint: ['Banderín', 'Si pierdes, puedes continuar desde aquí.'],
  sign: ['Cartel', 'Muestra su nombre cuando Mario está cerca.'],
};

const words = translated({ en, es });

export const KIND_NAMES = Object.fromEntries(
  Object.entries(words).map(([kind, [name]]) => [kind, name]),
) as Record<ObjectKind, string>;

/** What a kind does, in a line. */
export function kindHint(kind: ObjectKind): string {
  return words[kind][1];
}

/** An unnamed object shows its kind's name. */
export function objectName({ kind, name }: LevelObject): string {
  return name || KIND_NAMES[kind];
}
