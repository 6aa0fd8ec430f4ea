type Area = 'localStorage' | 'sessionStorage';

/**
 * Small choices, such as the language. A browser may deny this storage or have it full; a choice
 * then lasts only for the page, which is not worth a warning.
 */
export function recall(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(`recreo.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the value was kept. */
export function remember(key: string, value: string, area: Area = 'localStorage'): boolean {
  try {
    window[area].setItem(`recreo.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
