/**
 * FNV-1a, with a last mixing so that the smallest hashes are a fair sample. Never change it: the keys
 * in hand-ins and in stored progress, and the seeds of exercises, are made with it.
 */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}
