// A map from Tiled may come with other files: its tilesets, its templates and their pictures.
import { LIMITS } from '../../domain/constants';
import { fail, ok } from '../../domain/result';
import { attempt, ofTool, Refusal, unwrap } from '../problems';
import { MAPS, storedTypeOf } from '../registry';
import { draftOf, type Draft } from '../storage/draft';
import { decodeFile } from './decode';
import type { LayersAnswers, LayersQuestion, MapReader } from './layers';

type Part = ReturnType<Awaited<ReturnType<typeof MAPS.recogniser>>>;

/** The files that were chosen with one. They are fetched on demand: a class drops hundreds at once. */
export type OtherFiles = () => readonly File[] | Promise<readonly File[]>;

interface Companion {
  readonly name: string;
  readonly text: string;
  readonly part: Part;
}

/** Enough of a file to see that it is neither XML nor JSON. */
const START_BYTES = 1_000;

async function partOfMap(text: string): Promise<Part> {
  return /^\s*[<{]/.test(text) ? (await MAPS.recogniser())(text) : undefined;
}

/** Those of the files that are Tiled's. Any other has its own turn to be opened or refused. */
async function companionsAmong(others: OtherFiles): Promise<Companion[]> {
  const companions: Companion[] = [];
  for (const file of await others()) {
    await attempt(async () => {
      const start = await decodeFile(file.slice(0, START_BYTES));
      if (file.size > LIMITS.fileBytes || !/^\s*[<{]/.test(start.text)) return;
      const { text } = await decodeFile(file);
      const part = await partOfMap(text);
      if (part) companions.push({ name: file.name, text, part });
    });
  }
  return companions;
}

/** A tileset or a picture is no document. Beside a map, it is no fault either. */
export async function skipIfBesideMap(others: OtherFiles): Promise<void> {
  const companions = await companionsAmong(others);
  if (companions.some(({ part }) => part === 'map')) throw new Refusal({ code: 'goes-with-map' });
}

interface LayersReply {
  readonly answers: LayersAnswers;
  readonly isFinal: boolean;
}

async function readMap(
  map: MapReader,
  title: string,
  reply?: LayersReply,
): Promise<Draft | LayersQuestion> {
  const { kind } = MAPS;
  const { rows, choices, made } = map.read(reply?.answers ?? {});
  // A choice that fails can be taken back in the dialog; a file that fails as it comes is refused.
  const isSettled: boolean = reply ? reply.isFinal : map.isCertain || !made.ok;
  if (isSettled) return draftOf(kind, await storedTypeOf(kind), unwrap(kind, made), title);
  const outcome = made.ok
    ? ok({
        picture: made.value.picture,
        notices: made.value.notices.map((notice) => ofTool(kind, notice)),
      })
    : fail(ofTool(kind, made.problem));
  return { question: 'layers', kind, rows, choices, outcome };
}

export async function openIfMap(
  text: string,
  title: string,
  others: OtherFiles,
): Promise<((reply?: LayersReply) => Promise<Draft | LayersQuestion>) | undefined> {
  const part = await partOfMap(text);
  if (!part) return undefined;
  if (part !== 'map') {
    await skipIfBesideMap(others);
    throw new Refusal(ofTool(MAPS.kind, { code: 'map-is-part' }));
  }
  const companions = (await companionsAmong(others)).filter((other) => other.part !== 'map');
  const map = unwrap(MAPS.kind, await (await MAPS.reader())(text, companions));
  return (reply) => readMap(map, title, reply);
}
