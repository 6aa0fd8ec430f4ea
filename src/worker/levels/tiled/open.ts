import type { Picture } from '../../../domain/combining/parts';
import { byKind, CODE, OBJECT_KINDS, type ObjectKind } from '../../../domain/levels/constants';
import type { Grid } from '../../../domain/levels/layout';
import { pictureOf } from '../../../domain/levels/parts/items';
import type { Kinds } from '../../../domain/levels/tiled/guess';
import type { Companion } from '../../../domain/levels/tiled/linked-files';
import { MapRefusal } from '../../../domain/levels/tiled/problems';
import { levelOf, openMap, type OpenedMap } from '../../../domain/levels/tiled/read';
import { layerNameOf, type Source } from '../../../domain/levels/tiled/sources';
import { fail, ok, type Failure, type Report, type Result } from '../../../domain/result';
import type { LayersAnswers, MapReader, MapReading } from '../../transfer/layers';
import { PALETTE } from '../painter/art/constants';
import { unpack } from './unpack';

function failureOf(error: unknown): Failure<Report> {
  if (error instanceof MapRefusal) return fail(error.problem);
  throw error;
}

function picture({ rows, columns, cells }: Omit<Grid, 'objectSettings'>): Picture {
  return { ...pictureOf(rows, columns, cells), palette: PALETTE };
}

function kindsOf({ content, guesses }: OpenedMap, { becomes = {} }: LayersAnswers): Kinds {
  const kinds = new Map<Source, ObjectKind>();
  for (const [row, source] of content.sources.entries()) {
    const chosen = becomes[row] ?? guesses.get(source);
    const kind = OBJECT_KINDS.find((known) => known === chosen);
    if (kind) kinds.set(source, kind);
  }
  return kinds;
}

function make(opened: OpenedMap, kinds: Kinds): MapReading['made'] {
  try {
    const loaded = levelOf(opened, kinds);
    return ok({ ...loaded, picture: picture(loaded.state.board.grid) });
  } catch (error) {
    return failureOf(error);
  }
}

function read(opened: OpenedMap, answers: LayersAnswers): MapReading {
  const kinds = kindsOf(opened, answers);
  return {
    rows: opened.content.sources.map((source) => {
      const { label, holds, count, hasShapes, isHidden } = source;
      const becomes = kinds.get(source) ?? '';
      return { layer: layerNameOf(source), label, holds, count, hasShapes, isHidden, becomes };
    }),
    choices: byKind((kind) => picture({ rows: 1, columns: 1, cells: Uint8Array.of(CODE[kind]) })),
    made: make(opened, kinds),
  };
}

export async function openTiledMap(
  text: string,
  companions: readonly Companion[],
): Promise<Result<MapReader, Report>> {
  try {
    const opened = await openMap(text, companions, unpack);
    return ok({ isCertain: opened.isCertain, read: (answers) => read(opened, answers) });
  } catch (error) {
    return failureOf(error);
  }
}
