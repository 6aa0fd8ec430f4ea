import { list, number, translated } from './language';

interface Range {
  readonly min: number;
  readonly max: number;
  readonly decimals?: boolean | undefined;
}

const en = {
  cancel: 'Cancel',
  draftRestored: 'What you had typed here is back. It has not been applied yet.',
  changedElsewhere: (labels: readonly string[]): string =>
    `${list(labels.map((label) => `“${label}”`)) || 'Something that you are editing'} changed in another tab. Saving keeps your version.`,
  takeOther: 'Use the other',
  needsNumber: (label: string, { min, max, decimals }: Range): string =>
    `“${label}” needs a ${decimals ? '' : 'whole '}number from ${number(min)} to ${number(max)}.`,
};

const es: typeof en = {
  cancel: 'Cancelar',
  draftRestored: 'Aquí tienes lo que habías escrito. Todavía no se ha aplicado.',
  changedElsewhere: (labels) =>
    `En otra pestaña se ha cambiado ${list(labels.map((label) => `«${label}»`)) || 'algo que estás editando'}. Si guardas, queda tu versión.`,
  takeOther: 'Usar la otra',
  needsNumber: (label, { min, max, decimals }) =>
    `En «${label}» va un número ${decimals ? '' : 'entero '}entre ${number(min)} y ${number(max)}.`,
};

export const t = translated({ en, es });
