import type { Loaded } from '../../document-type';
import { contentLines, excerpt } from '../../text/lines';
import { tidyName } from '../../text/names';
import {
  DEFAULT_SETTINGS,
  SETTING_NAMES,
  SETTING_VALUES,
  type LevelSettings,
  type ObjectKind,
} from '../constants';
import { addMissingMarkers } from '../files/markers';
import { readListAndRuns } from '../files/read';
import { readSections } from '../files/sections';
import { positionOf } from '../layout';
import { Level } from '../level';
import { checkText } from '../limits';
import type { LevelNotice } from '../problems';
import { OWN, OWN_VERSION } from './constants';
import { guessKinds, isOwn, type Kinds } from './guess';
import { LinkedFiles, type Companion } from './linked-files';
import { paint } from './paint';
import { parseTiled } from './parse';
import { MapRefusal, type MapNotice } from './problems';
import { mapSchema, type TiledMap } from './schema';
import { contentOf, layerNameOf, type MapContent, type Source } from './sources';
import type { Unpack } from './tile-data';
import { kindNamed } from './vocabulary';

/** A map that has been decoded, and can become a level with any choice of kinds. */
export interface OpenedMap {
  readonly map: TiledMap;
  readonly content: MapContent;
  readonly guesses: Kinds;
  /** We wrote it, and nothing has been added that needs a guess. */
  readonly isCertain: boolean;
  readonly notices: readonly MapNotice[];
}

/** These mean the same in every game, so a source that becomes one is not approximated. */
const PLAIN_KINDS: readonly ObjectKind[] = ['ground', 'wall', 'coin', 'hero', 'castle'];

/** Throws a `MapRefusal`. */
export async function openMap(
  text: string,
  companions: readonly Companion[],
  unpack: Unpack,
): Promise<OpenedMap> {
  const map = parseTiled(mapSchema, text);
  if (map.orientation !== 'orthogonal')
    throw new MapRefusal({ code: 'map-orientation', found: excerpt(map.orientation) });
  const version = map.properties.get(OWN.version);
  if (Number(version) > OWN_VERSION)
    throw new MapRefusal({ code: 'map-newer', found: excerpt(version ?? '') });

  const files = new LinkedFiles(map, companions);
  const content = await contentOf(map, files, unpack);
  const isCertain =
    version !== undefined &&
    content.sources.every((source) => isOwn(source, map) && !source.isHidden);
  return {
    map,
    content,
    guesses: guessKinds(content.sources, map),
    isCertain,
    notices: files.notices(),
  };
}

function settingsOf({ properties }: TiledMap): LevelSettings {
  const isOurs = properties.has(OWN.version);
  // Other games have a higher jump than our classic one, and enemies that walk at the hero.
  let settings: LevelSettings = isOurs
    ? DEFAULT_SETTINGS
    : { ...DEFAULT_SETTINGS, jump: 'high', enemies: 'left' };
  for (const name of SETTING_NAMES) {
    const given = properties.get(name)?.trim().toLowerCase();
    const value = SETTING_VALUES[name].find((known) => known === given);
    if (value) settings = { ...settings, [name]: value };
    else if (given && isOurs) throw new MapRefusal({ code: 'map-bad-property', name });
  }
  return settings;
}

/** The list and the runs have no place in a map, so they travel as sections of a level file. */
function readRest(level: Level, text: string): (MapNotice | LevelNotice)[] {
  const sections = readSections({ number: 0, text: '' }, contentLines(text));
  const read = sections.ok ? readListAndRuns(level, sections.value) : sections;
  if (read.ok)
    return read.value.map((notice) => ('line' in notice ? { code: 'map-runs' } : notice));
  const { problem } = read;
  throw new MapRefusal(
    problem.code === 'only-one'
      ? { code: problem.code, kind: problem.kind }
      : { code: 'map-bad-property', name: OWN.rest },
  );
}

function choiceNotices(sources: readonly Source[], kinds: Kinds): MapNotice[] {
  const nameOf = (source: Source): string => source.label || layerNameOf(source);
  const swaps = new Map<string, ObjectKind>();
  const leftOut = new Set<string>();
  for (const source of sources) {
    const [kind, name] = [kinds.get(source), nameOf(source)];
    const isPartly =
      !source.label && sources.some((other) => other.layer === source.layer && kinds.has(other));
    if (!kind) leftOut.add(isPartly ? `${name} (${source.count})` : name);
    else if (!PLAIN_KINDS.includes(kind) && kindNamed(name) !== kind) swaps.set(name, kind);
  }
  const notices: MapNotice[] = [];
  if (swaps.size > 0)
    notices.push({
      code: 'map-approximated',
      swaps: Array.from(swaps, ([name, kind]) => ({ name, kind })),
    });
  if (leftOut.size > 0) notices.push({ code: 'map-left-out', names: [...leftOut] });
  return notices;
}

/** Throws a `MapRefusal`. */
export function levelOf(opened: OpenedMap, kinds: Kinds): Loaded<Level, MapNotice | LevelNotice> {
  const { map, content } = opened;
  const painted = paint(map, content, kinds);
  const level = new Level(painted.rows, painted.columns);
  level.settings = settingsOf(map);
  for (const [cell, object] of painted.cells.entries()) {
    if (!object) continue;
    const { row, column } = positionOf(painted, cell);
    level.board.set(row, column, object);
  }
  const problem = checkText(level, 0);
  if (problem) throw new MapRefusal(problem);

  const notices = [...choiceNotices(content.sources, kinds), ...painted.notices];
  const title = tidyName(map.properties.get(OWN.title) ?? '');
  if (map.properties.has(OWN.version)) {
    const rest = readRest(level, map.properties.get(OWN.rest) ?? '');
    return { state: level, title, notices: [...notices, ...rest, ...opened.notices] };
  }
  const jump: MapNotice[] = level.settings.jump === 'high' ? [{ code: 'map-high-jump' }] : [];
  return {
    state: level,
    title,
    notices: [...notices, ...jump, ...addMissingMarkers(level), ...opened.notices],
  };
}
