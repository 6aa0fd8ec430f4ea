const MESSAGES = {
  frame: 'frame',
  library: 'library',
  workspace: 'workspace',
  inside: 'inside/index',
  tournaments: 'tournaments/index',
  organising: 'tournaments/organising',
  analysis: 'tournaments/analysis',
  aliens: 'aliens/index',
  levels: 'levels/index',
  check: 'levels/check/index',
  play: 'levels/play/index',
};

/** The app's own messages. They take their language from the page as they load, so once a process. */
export async function wordsIn(language) {
  globalThis.document = { documentElement: { lang: language } };
  const words = {};
  for (const [name, path] of Object.entries(MESSAGES)) {
    const module = await import(`../../../src/i18n/${path}`);
    words[name] = module.t ?? module[name];
  }
  delete globalThis.document;
  return words;
}
