/** Asks the browser never to clear our storage to make room, and says whether it agreed. */
export async function askForPersistence(): Promise<boolean> {
  if (!('storage' in navigator)) return false;
  const [answer] = await Promise.allSettled([navigator.storage.persist()]);
  return answer.status === 'fulfilled' && answer.value;
}
