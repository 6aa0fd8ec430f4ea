// What authors call things in their maps, in English and in Spanish.
import { foldName } from '../../text/names';
import { OBJECT_KINDS, type ObjectKind } from '../constants';
import type { Properties } from './schema';

export type Meaning = ObjectKind | 'scenery';

const COLLISION = 'colli(sion|de|der|dable)|solid[oa]?|blocked|blocking|colision|choque';

/** The first that matches decides, so "Player death zones" is no start, nor "Back walls" a wall. */
const WORDS: readonly (readonly [Meaning, string])[] = [
  [
    'scenery',
    `(no|non|not|sin) (${COLLISION})|back(ground|drop)?|bg|parallax|scenery|deco(r\\w*)?`,
  ],
  ['scenery', 'fondo|paisaje|adorno|camera|camara|music|musica|sound|sonido'],
  ['checkpoint', 'check ?point|save ?point|respawn|puntos? de control|banderin'],
  ['koopa', 'koopa|hedgehog|erizo|turtle|tortuga'],
  ['patroller', 'patrol(ler)?|guard|patrulla|vigilante|guardia'],
  [
    'goomba',
    'enem(y|ie)|goomba|monster|mob|foe|baddie|slime|zombie|robot|boss|fl(y|ie)|bat|spider',
  ],
  ['goomba', 'enemigo|monstruo|bicho|malo|jefe|zombi|murcielago|arana'],
  [
    'spikes',
    'spike|hazard|danger|death|deadly|kill(zone)?|damage|hurt|lava|bomb|trap|saw|acid|fire',
  ],
  ['spikes', 'don ?t touch|pincho|pua|espina|peligro|muerte|mortal|dano|bomba|trampa|sierra|fuego'],
  ['movingLedge', 'moving|elevator|lift|movil|moviles|ascensor'],
  ['crumbling', 'crumbl\\w+|falling|fragile|fragil'],
  ['ledge', 'ledge|one ?way|semi ?solid[oa]?|(jump|pass) ?(through|thru)|ladder|rope|vine|bridge'],
  ['ledge', 'cornisa|repisa|atravesable|escalera|cuerda|liana|puente'],
  ['spring', 'spring(board)?|trampoline?|bounc(e|er|y)|jump ?pad|resorte|muelle'],
  ['cannon', 'cannon|turret|canon|torreta'],
  ['prize', 'prize|question|mystery|bonus|premio|sorpresa'],
  ['brick', 'brick|breakable|destructible|ladrillo|rompible'],
  ['castle', 'goal|exit|finish|end|castle|flag(pole)?|win|next ?level|meta|fin|final|castillo'],
  ['castle', 'salida|llegada|bandera'],
  ['blueKey', 'blue key|key blue|llaves? azul'],
  ['yellowKey', '(yellow|gold) key|key (yellow|gold)|llaves? amarilla'],
  ['redKey', 'key|llave'],
  ['blueDoor', 'blue (door|lock)|(door|lock) blue|puertas? azul'],
  ['yellowDoor', '(yellow|gold) (door|lock)|(door|lock) (yellow|gold)|puertas? amarilla'],
  ['redDoor', 'door|gate|lock|puerta'],
  ['portal', 'portal|teleport\\w*|warp|teletransport\\w*'],
  ['switch', 'switch|lever|palanca|interruptor'],
  ['sign', 'sign(post)?|message|cartel|letrero|mensaje'],
  ['mushroom', 'mushroom|life|lives|heart|health|power ?up|hongo|seta|vida|corazon'],
  ['coin', 'coin|gem|star|diamond|ring|fruit|cherr(y|ie)|treasure|collect[ai]ble|pick ?up|item'],
  ['coin', 'moneda|gema|estrella|diamante|fruta|tesoro|coleccionable'],
  [
    'hero',
    'player|hero|mario|start|spawn(point)?|character|jugador|heroe|personaje|inicio|comienzo',
  ],
  ['wall', 'wall|crate|box|pared|muro|caja'],
  ['ground', `${COLLISION}|ground|floor|platform|terrain|land|world|block|slope|dirt|obstacle`],
  ['ground', 'suelo|piso|plataforma|terreno|tierra|mundo|bloque|rampa|obstaculo'],
  ['scenery', 'sky|cloud|tree|bush|plant|flower|water|shadow|light|prop|detail'],
  ['scenery', 'cielo|nube|arbol|arbusto|planta|flor|agua|sombra|luz|luces|detalle'],
];

const anyOf = (words: string): RegExp => new RegExp(`\\b(${words})(e?s)?\\b`);

const PATTERNS = WORDS.map(([meaning, words]) => [meaning, anyOf(words)] as const);
const COLLIDES = anyOf(COLLISION);

/** "mainPlayer_2" is "main player". */
function wordsOf(name: string): string {
  const spaced = name.slice(0, 200).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return foldName(spaced)
    .replace(/\P{L}+/gu, ' ')
    .trim();
}

const KIND_OF_WORDS = new Map(OBJECT_KINDS.map((kind) => [wordsOf(kind), kind]));

/** The kind that has exactly this name, as our own tiles do. */
export function kindNamed(name: string): ObjectKind | undefined {
  return KIND_OF_WORDS.get(wordsOf(name));
}

export function meaningOf(name: string): Meaning | undefined {
  const words = wordsOf(name);
  return KIND_OF_WORDS.get(words) ?? PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function namesCollision(name: string): boolean {
  return COLLIDES.test(wordsOf(name)) && meaningOf(name) !== 'scenery';
}

export interface Marking {
  /** The property, as its author would say it. */
  readonly label: string;
  readonly meaning: Meaning;
}

/** What properties such as `collides: true` or `type: coin` say. Any other meaning outranks "solid". */
export function markingOf(properties: Properties): Marking | undefined {
  const markings = [...properties].flatMap(([name, value]): Marking[] => {
    const words = wordsOf(name);
    if (/^(to|(next|to|target) (level|map))$/.test(words))
      return [{ label: name, meaning: 'castle' }];
    if (/^(false|0|no)$/i.test(value))
      return namesCollision(name) ? [{ label: `${name}: ${value}`, meaning: 'scenery' }] : [];
    const isClass = /^(type|kind|class|tipo|clase)$/.test(words);
    const label = isClass ? value : /^(true|1|yes|s[ií]|)$/i.test(value) ? name : '';
    const meaning = meaningOf(label);
    return meaning ? [{ label, meaning }] : [];
  });
  return (
    markings.find(({ meaning }) => meaning !== 'ground' && meaning !== 'scenery') ?? markings[0]
  );
}
