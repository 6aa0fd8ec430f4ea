import { LIMITS } from '../../domain/constants';
import { MOST_CELLS, MOST_SOURCES } from '../../domain/levels/tiled/constants';
import type { MapNotice, MapProblem } from '../../domain/levels/tiled/problems';
import { count, list, number, translated } from '../language';
import type { Wording } from '../wording';
import { KIND_NAMES } from './kinds';

const MOST_LISTED = 12;
const MEGABYTES = LIMITS.fileBytes / 1_000_000;

function some(items: readonly string[]): string {
  return items.length > MOST_LISTED ? `${items.slice(0, MOST_LISTED).join(', ')}…` : list(items);
}

const quoted = translated({
  en: (name: string): string => `“${name}”`,
  es: (name: string): string => `«${name}»`,
});

const ORIENTATIONS: Readonly<Record<string, string>> = {
  isometric: 'isométrico',
  staggered: 'isométrico escalonado',
  hexagonal: 'hexagonal',
  oblique: 'oblicuo',
};

export const mapReports = translated<Wording<MapProblem | MapNotice>>({
  en: {
    'map-cut-off': () => 'This Tiled map is cut off before its end. Ask for it again.',
    'map-expands': () =>
      `This Tiled map expands past the limit of ${number(MOST_CELLS)} cells, or ${MOST_SOURCES} layers and classes, in all.`,
    'map-is-part': () =>
      'It is a Tiled tileset or template, not a map. Choose it together with its map.',
    'map-syntax': ({ found }) =>
      `this Tiled map is damaged at “${found}”. Save it again from Tiled.`,
    'map-bad-field': ({ field }) =>
      `In this Tiled map, “${field}” is missing or not valid. Save it again from Tiled.`,
    'map-bad-property': ({ name }) =>
      `The property “${name}” has a value that a level cannot take. Correct it in Tiled, or remove it.`,
    'map-orientation': ({ found }) =>
      `This Tiled map is ${found}. Only an orthogonal map, with square cells, can be a level.`,
    'map-newer': ({ found }) =>
      `This map comes from a newer version of Recreo (format ${found}). Update the app to open it.`,
    'map-encoding': ({ found }) =>
      `This map’s layers are saved as “${found}”, which is not one of Tiled’s formats. Save it again with CSV as its tile layer format.`,
    'map-bad-layer': ({ layer }) =>
      `The tiles of layer “${layer}” are cut off or damaged. Save the map again from Tiled.`,
    'map-long-layer': ({ layer }) =>
      `Layer “${layer}” expands to more tiles than its size allows. Save the map again from Tiled.`,
    'map-too-large': ({ rows, columns }) =>
      `This map fills ${count(rows, 'row', 'rows')} by ${count(columns, 'column', 'columns')}, and the limit of a board is ${LIMITS.rows} by ${number(LIMITS.columns)}.`,
    'map-export-too-large': () =>
      `As a Tiled map, this level would pass the limit of ${MEGABYTES} MB and not open again. “Export” saves it whole.`,

    'map-approximated': ({ swaps }) =>
      `Approximated: ${some(swaps.map(({ name, kind }) => `${name} → ${KIND_NAMES[kind]}`))}.`,
    'map-left-out': ({ names }) => `Left out: ${some(names.map(quoted))}.`,
    'map-high-jump': () => 'The jump is high.',
    'map-steps': () => 'Slopes and curves became steps.',
    'map-unplaced': ({ count: amount }) =>
      `Left out for want of a free cell, or as a second start or castle: ${count(amount, 'object', 'objects')}.`,
    'map-cropped': ({ rows, columns }) =>
      `The map is larger than a board, so its empty edges were cut, to ${number(rows)} by ${number(columns)}.`,
    'map-names-shortened': () => `Names were shortened to ${LIMITS.nameLength} characters.`,
    'map-runs': () => 'A run that came with the map no longer wins it, or cannot be read.',
    'map-files-missing': ({ names }) =>
      `Read without ${some(names)}. To use the classes and properties there, choose the files together with the map.`,
    'map-files-damaged': ({ names }) => `Damaged, and so not used: ${some(names)}.`,
  },
  es: {
    'map-cut-off': () => 'Este mapa de Tiled está cortado antes del final. Pídelo otra vez.',
    'map-expands': () =>
      `Este mapa de Tiled, una vez expandido, supera el límite de ${number(MOST_CELLS)} casillas, o de ${MOST_SOURCES} capas y clases, en total.`,
    'map-is-part': () =>
      'Es un conjunto de patrones o una plantilla de Tiled, no un mapa. Elígelo junto con su mapa.',
    'map-syntax': ({ found }) =>
      `este mapa de Tiled está dañado en «${found}». Guárdalo otra vez desde Tiled.`,
    'map-bad-field': ({ field }) =>
      `En este mapa de Tiled, «${field}» falta o no es válido. Guárdalo otra vez desde Tiled.`,
    'map-bad-property': ({ name }) =>
      `La propiedad «${name}» tiene un valor que un nivel no admite. Corrígela en Tiled, o quítala.`,
    'map-orientation': ({ found }) =>
      `Este mapa de Tiled es ${Object.hasOwn(ORIENTATIONS, found) ? ORIENTATIONS[found] : found}. Solo un mapa ortogonal, de casillas cuadradas, puede ser un nivel.`,
    'map-newer': ({ found }) =>
      `Este mapa es de una versión más nueva de Recreo (formato ${found}). Actualiza la aplicación para abrirlo.`,
    'map-encoding': ({ found }) =>
      `Las capas de este mapa están guardadas como «${found}», que no es un formato de Tiled. Guárdalo otra vez con las capas en CSV.`,
    'map-bad-layer': ({ layer }) =>
      `Las casillas de la capa «${layer}» están cortadas o dañadas. Guarda el mapa otra vez desde Tiled.`,
    'map-long-layer': ({ layer }) =>
      `La capa «${layer}» se expande a más casillas de las que caben en ella. Guarda el mapa otra vez desde Tiled.`,
    'map-too-large': ({ rows, columns }) =>
      `Este mapa ocupa ${count(rows, 'fila', 'filas')} por ${count(columns, 'columna', 'columnas')}, y el límite de un tablero es de ${LIMITS.rows} por ${number(LIMITS.columns)}.`,
    'map-export-too-large': () =>
      `Como mapa de Tiled, este nivel superaría el límite de ${MEGABYTES} MB y no se podría volver a abrir. «Exportar» lo guarda entero.`,

    'map-approximated': ({ swaps }) =>
      `Se aproximó: ${some(swaps.map(({ name, kind }) => `${name} → ${KIND_NAMES[kind]}`))}.`,
    'map-left-out': ({ names }) => `Sin usar: ${some(names.map(quoted))}.`,
    'map-high-jump': () => 'El salto es alto.',
    'map-steps': () => 'Las rampas y las curvas son ahora escalones.',
    'map-unplaced': ({ count: amount }) =>
      `Sin casilla libre, o de más por repetir el inicio o el castillo: ${count(amount, 'objeto', 'objetos')}.`,
    'map-cropped': ({ rows, columns }) =>
      `El mapa es mayor que un tablero, así que se recortaron sus bordes vacíos: queda de ${number(rows)} por ${number(columns)}.`,
    'map-names-shortened': () => `Los nombres se acortaron a ${LIMITS.nameLength} caracteres.`,
    'map-runs': () => 'Una partida que venía con el mapa ya no lo gana, o no se puede leer.',
    'map-files-missing': ({ names }) =>
      `Se leyó sin ${some(names)}. Para usar sus clases y propiedades, elige los archivos junto con el mapa.`,
    'map-files-damaged': ({ names }) => `No se pudo leer, y no se usó: ${some(names)}.`,
  },
});
