import { solve } from '../../domain/aliens/adventure/players';
import type { open } from '../../domain/aliens/support';

type Opened = ReturnType<typeof open>;

export function play({ service }: Opened, choice: number | 'watch') {
  return service.adventure.play(service.adventure.battle()?.turn ?? 0, choice);
}

export function askToTheEnd(opened: Opened) {
  while (!opened.service.adventure.battle()?.result) play(opened, 'watch');
  return opened.service.adventure.battle();
}

/** Starts the next battle, and wins it with three stars. Returns its last turn. */
export function winNext(opened: Opened) {
  const { adventure } = opened.service;
  adventure.fight(adventure.map().chosen.level);
  adventure.battle();
  const line = solve(opened.document.state.replayed.battle.plan) ?? [];
  return line.map((choice) => play(opened, choice)).at(-1);
}
