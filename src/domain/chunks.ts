/** IndexedDB is fastest with about this many small items in a record. */
const CHUNK_SIZE = 1_000;

export function inChunks<Item>(items: readonly Item[], size = CHUNK_SIZE): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
