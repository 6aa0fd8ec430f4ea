// The format has no notion of "solid", so what each source becomes is guessed from conventions.
import { isUnique, KINDS, type ObjectKind } from '../constants';
import { OWN } from './constants';
import type { Layer, TiledMap } from './schema';
import type { Source } from './sources';
import { kindNamed, markingOf, meaningOf, namesCollision, type Meaning } from './vocabulary';

/** A source that is not here is left out. */
export type Kinds = ReadonlyMap<Source, ObjectKind>;

/** A tile layer that fills this share of its map is a backdrop, or a floor seen from above. */
const FULL_SHARE = 0.9;

const isSolid = (meaning: Meaning | undefined): boolean =>
  meaning === 'ground' || meaning === 'wall';

function meaningOfLayer({
  name,
  class: className,
  properties,
  parallaxx,
}: Layer): Meaning | undefined {
  if (parallaxx !== 1) return 'scenery';
  return markingOf(properties)?.meaning ?? meaningOf(className) ?? meaningOf(name);
}

/** What the layer says, or else the nearest group around it. */
function inherited({ layer }: Source): Meaning | undefined {
  return layer.path.map(meaningOfLayer).findLast(Boolean);
}

/** One of our own tiles, in a map that we wrote. */
export function isOwn(source: Source, map: TiledMap): boolean {
  return map.properties.has(OWN.version) && kindNamed(source.label) !== undefined;
}

function firstGuess(source: Source, all: readonly Source[]): Meaning | undefined {
  const { layer, label, sample } = source;
  const own = source.meaning ?? (source.hasShapes ? 'ground' : undefined);
  const around = inherited(source);
  // A tileset marks its tiles as solid wherever they are used, but their layer says what for.
  const isOverruled = isSolid(own) && source.holds === 'tiles' && !isSolid(around);
  const meaning = isOverruled ? (around ?? own) : (own ?? around);

  const names = [label, ...layer.path.map(({ name }) => name)];
  // Authors hide their collision layers, and their markers, to see the art.
  const isUsedHidden = names.some(namesCollision) || meaning === 'hero' || meaning === 'castle';
  if (source.isHidden && !isUsedHidden) return 'scenery';

  const isMarked = (other: Source): boolean =>
    other.layer === layer &&
    (other.hasShapes || namesCollision(other.label)) &&
    other.meaning !== 'scenery';
  if (!own && source.holds === 'tiles' && all.some(isMarked) && !names.some(namesCollision))
    return !meaning || isSolid(meaning) ? 'scenery' : meaning;
  if (meaning === 'ground' && sample?.outline.form === 'line' && /plat(a?form)/i.test(label))
    return 'ledge';
  const hasBeat = [...(sample?.properties.keys() ?? [])].some((name) => /bound|patr/i.test(name));
  return meaning === 'goomba' && hasBeat ? 'patroller' : meaning;
}

export function guessKinds(sources: readonly Source[], map: TiledMap): Kinds {
  const guesses = new Map(sources.map((source) => [source, firstGuess(source, sources)]));
  const foreign = sources.filter((source) => !isOwn(source, map));
  const guessedAs = (test: (meaning: Meaning | undefined) => boolean, among = foreign): Source[] =>
    among.filter((source) => test(guesses.get(source)));
  const change = (some: readonly Source[], meaning: Meaning): void => {
    for (const source of some) guesses.set(source, meaning);
  };
  for (const source of sources)
    if (isOwn(source, map)) guesses.set(source, kindNamed(source.label));

  const isFull = ({ holds, count }: Source): boolean =>
    holds === 'tiles' && count >= FULL_SHARE * map.width * map.height && !map.infinite;
  const solids = guessedAs(isSolid, [...sources]);
  if (!solids.every(isFull)) change(guessedAs(isSolid).filter(isFull), 'scenery');
  if (solids.length === 0) {
    // Nothing is named as solid, as with "Tile Layer 1": the likeliest is the largest.
    const [largest] = guessedAs((meaning) => !meaning)
      .filter(({ holds }) => holds === 'tiles')
      .sort((a, b) => Number(isFull(a)) - Number(isFull(b)) || b.count - a.count);
    change(
      guessedAs((meaning) => !meaning).filter(({ layer }) => layer === largest?.layer),
      'ground',
    );
  }

  // A door that no key opens is the way out.
  if (guessedAs((meaning) => !!meaning?.endsWith('Key'), [...sources]).length === 0) {
    const hasGoal = guessedAs((meaning) => meaning === 'castle', [...sources]).length > 0;
    change(
      guessedAs((meaning) => meaning === 'redDoor'),
      hasGoal ? 'scenery' : 'castle',
    );
  }

  const kinds = new Map<Source, ObjectKind>();
  for (const [source, meaning] of guesses) {
    if (!meaning || meaning === 'scenery') continue;
    // In a layer called "Player", the object that is called so is the start, and the others are not.
    const isOutranked = (other: Source): boolean =>
      guesses.get(other) === meaning && other.meaning === meaning && source.meaning !== meaning;
    if (!isUnique(meaning) || !sources.some(isOutranked)) kinds.set(source, meaning);
  }
  return kinds;
}

/** Whether an object of this kind fills its whole shape. Any other is one thing, however large. */
export function fillsShape(kind: ObjectKind): boolean {
  const { solidity, actor, bound } = KINDS[kind];
  return actor ? actor.contact === 'carries' : solidity !== undefined || bound?.isDeadly === true;
}
