import type { Amount } from '../worker/combining/comparison';
import type { Version } from '../worker/storage/record';
import { count, list, number, translated } from './language';

/** So many of a kind's main things, as in "3 results". */
type Things = (amount: number) => string;

const sentences = (...all: readonly (string | false)[]): string => all.filter(Boolean).join(' ');

function inEnglish({ main, others }: Amount, things: Things): string {
  const changes =
    main > 0 ? count(others, 'other change', 'other changes') : count(others, 'change', 'changes');
  return list([...(main > 0 ? [things(main)] : []), ...(others > 0 ? [changes] : [])]);
}

function inSpanish({ main, others }: Amount, things: Things): string {
  const changes = `${count(others, 'cambio', 'cambios')}${main > 0 ? ' más' : ''}`;
  return list([...(main > 0 ? [things(main)] : []), ...(others > 0 ? [changes] : [])]);
}

const en = {
  alreadyHere: (title: string): string =>
    `That is already in your Library, so this is “${title}” itself.`,
  openCopy: 'Open a copy',
  looksLike: (title: string, files: number, amount: Amount, things: Things): string => {
    const brought = inEnglish(amount, things);
    const start =
      files > 1 ? `This and ${count(files - 1, 'other file', 'other files')} look` : 'This looks';
    return `${start} like your “${title}”, with ${brought ? `${brought} that you don’t have` : 'nothing new'}.`;
  },
  combine: 'Combine',
  pick: (title: string): string =>
    `Choose what to bring into “${title}”. You see what differs before anything changes.`,
  nothingToPick:
    'The Library has no other document of this kind. Open the file that you were sent first.',
  compare: 'See what differs',
  comparing: 'Comparing',
  into: (source: string, title: string): string => `From “${source}” into your “${title}”.`,
  intoSeveral: (title: string): string => `Into your “${title}”, from:`,
  noSharedVersion:
    'No version that they share is known, so nothing is deleted, and you choose wherever they differ.',
  inDoubt:
    'It lacks something that an earlier file brought. It may be older, or someone else’s, so you choose what stays.',
  nothingNew: 'There is nothing here that you don’t have.',
  board: 'The board, with a numbered frame around each change',
  conflict: 'Conflict: choose one',
  yours: 'Yours',
  from: (title: string): string => `From “${title}”`,
  insteadOf: (mine: string): string => `Now: ${mine}`,
  unapplied: 'Not applied: it does not fit your document',
  allMine: 'Keep yours in every conflict',
  allTheirs: 'Take theirs in every conflict',
  showMore: (left: number): string => `Show more (${number(left)} left)`,
  standing: (conflicts: number, unapplied: number): string =>
    sentences(
      conflicts > 0 && `${count(conflicts, 'conflict', 'conflicts')} to settle.`,
      unapplied > 0 && `${count(unapplied, 'change does', 'changes do')} not fit.`,
    ),
  combined: (files: number, hasChanged: boolean, unapplied: number): string =>
    sentences(
      hasChanged ? 'Combined. “Undo” takes it back.' : 'Nothing has changed.',
      unapplied > 0 && `${count(unapplied, 'change was', 'changes were')} not applied.`,
      files > 1 ? 'The other documents are in the bin.' : 'The other document is in the bin.',
    ),
  versionName: 'A name for it as it is now',
  keepVersion: 'Keep this version',
  noVersions:
    'None yet. One is kept by itself before you change anything, and whenever you send it.',
  reasons: {
    opened: () => 'As it was opened',
    sent: () => 'As it was sent',
    copied: () => 'When it was duplicated',
    received: (name) => `As “${name}” came`,
    visit: () => 'Before that visit’s first change',
    work: () => 'While you worked',
    'before-combining': () => 'Before combining',
    'before-going-back': () => 'Before going back',
    named: (name) => `★ ${name}`,
  } as Record<Version['reason'], (name: string) => string>,
  differs: (amount: Amount, things: Things): string =>
    amount.main + amount.others > 0 ? `Differs by ${inEnglish(amount, things)}` : 'The same as now',
  sameAsNow: 'It is the same as now.',
  goingBackWould: 'Going back changes this:',
  andMore: (left: number): string => `And ${number(left)} more`,
  openAsCopy: 'Open as a copy',
  goBack: 'Go back to this version',
  wentBack: (moment: string): string => `This is the version of ${moment}. “Undo” takes it back.`,
};

const es: typeof en = {
  alreadyHere: (title) => `Eso ya está en tu Biblioteca, así que se ha abierto «${title}».`,
  openCopy: 'Abrir una copia',
  looksLike: (title, files, amount, things) => {
    const brought = inSpanish(amount, things);
    const start =
      files > 1
        ? `Este y ${count(files - 1, 'archivo', 'archivos')} más se parecen`
        : 'Esto se parece';
    return `${start} a tu «${title}», ${brought ? `con ${brought} que no tienes` : 'sin nada nuevo'}.`;
  },
  combine: 'Combinar',
  pick: (title) =>
    `Elige qué quieres traer a «${title}». Verás las diferencias antes de que cambie nada.`,
  nothingToPick:
    'En la Biblioteca no hay otro documento de este tipo. Abre antes el archivo que te han enviado.',
  compare: 'Ver las diferencias',
  comparing: 'Comparando',
  into: (source, title) => `De «${source}» a tu «${title}».`,
  intoSeveral: (title) => `A tu «${title}», desde:`,
  noSharedVersion:
    'No se conoce una versión común, así que no se borra nada y tú eliges donde no coinciden.',
  inDoubt:
    'Le falta algo que trajo otro archivo. Puede ser más antiguo o de otra persona, así que tú eliges qué se queda.',
  nothingNew: 'Aquí no hay nada que no tengas ya.',
  board: 'El tablero, con un marco numerado en cada cambio',
  conflict: 'Conflicto: elige una opción',
  yours: 'Lo tuyo',
  from: (title) => `De «${title}»`,
  insteadOf: (mine) => `Ahora: ${mine}`,
  unapplied: 'No se aplica: no encaja en tu documento',
  allMine: 'Lo tuyo en todos',
  allTheirs: 'Lo suyo en todos',
  showMore: (left) => `Ver más (quedan ${number(left)})`,
  standing: (conflicts, unapplied) =>
    sentences(
      conflicts > 0 && `${count(conflicts, 'conflicto', 'conflictos')} por resolver.`,
      unapplied > 0 && `${count(unapplied, 'cambio no encaja', 'cambios no encajan')}.`,
    ),
  combined: (files, hasChanged, unapplied) =>
    sentences(
      hasChanged ? 'Combinado. Con «Deshacer» vuelve a como estaba.' : 'No ha cambiado nada.',
      unapplied > 0 &&
        `${count(unapplied, 'cambio no se ha aplicado', 'cambios no se han aplicado')}.`,
      files > 1
        ? 'Los otros documentos están en la papelera.'
        : 'El otro documento está en la papelera.',
    ),
  versionName: 'Un nombre para como está ahora',
  keepVersion: 'Conservar esta versión',
  noVersions:
    'Aún no hay ninguna. Recreo conserva una antes de que cambies algo, y cada vez que lo envías.',
  reasons: {
    opened: () => 'Tal como se abrió',
    sent: () => 'Tal como se envió',
    copied: () => 'Al duplicarlo',
    received: (name) => `Tal como llegó «${name}»`,
    visit: () => 'Antes del primer cambio de esa visita',
    work: () => 'Mientras trabajabas',
    'before-combining': () => 'Antes de combinar',
    'before-going-back': () => 'Antes de volver atrás',
    named: (name) => `★ ${name}`,
  },
  differs: (amount, things) =>
    amount.main + amount.others > 0
      ? `Diferencia: ${inSpanish(amount, things)}`
      : 'Igual que ahora',
  sameAsNow: 'Está igual que ahora.',
  goingBackWould: 'Al volver, cambia esto:',
  andMore: (left) => `Y ${number(left)} más`,
  openAsCopy: 'Abrir como copia',
  goBack: 'Volver a esta versión',
  wentBack: (moment) => `Esta es la versión del ${moment}. Con «Deshacer» vuelve a como estaba.`,
};

export const t = translated({ en, es });
