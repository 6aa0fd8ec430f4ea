export const MOST_GAME_LEVELS = 50;
