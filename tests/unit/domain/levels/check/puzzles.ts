import { gap, layoutOf } from '../game/boards';

const repeat = (letter: string, count: number) => letter.repeat(count);

/** Levels that running right and jumping does not win. */
export const PUZZLES = {
  'the widest gap': gap(4),

  'a stomp to clear a corridor': layoutOf(`
    #######
    M--#--F
    ##-#-##
    ##-g-##
    #######`),

  'a bounce on a falling goomba': layoutOf(
    `
    ----------g---#
    --------#######
    ---------------
    ---------------
    M-------------F
    XXXXX-----XXXXX`,
    { enemies: 'left' },
  ),

  'a long wait for a koopa to leave': layoutOf(
    `
    M-${repeat('#', 28)}
    #-${repeat('-', 26)}kF
    #-${repeat('#', 28)}`,
    { enemies: 'left' },
  ),

  'a wait for a line of koopas to pass': layoutOf(
    `
    ${repeat('-', 20)}${repeat('#', 11)}
    ${repeat('-', 20)}${repeat('#', 11)}
    ${repeat('-', 20)}${repeat('#', 11)}
    ${repeat('-', 20)}${repeat('#', 11)}
    M${repeat('-', 19)}-k--k--k-kF
    ${repeat('X', 18)}--${repeat('X', 11)}`,
    { enemies: 'left' },
  ),

  'a mushroom far behind and a deliberate hit': layoutOf(`
    ${repeat('-', 50)}######---
    +${repeat('-', 49)}######---
    #${repeat('-', 44)}M----######--F
    ${repeat('X', 49)}----k---XX
    ${repeat('X', 59)}`),

  'doubling back twice': layoutOf(`
    F${repeat('-', 59)}
    ${repeat('#', 56)}----
    ${repeat('-', 59)}-
    ${repeat('-', 58)}##
    ${repeat('-', 56)}####
    ----${repeat('#', 56)}
    ${repeat('-', 60)}
    ##${repeat('-', 58)}
    ####${repeat('-', 54)}M-
    ${repeat('X', 60)}`),
};
