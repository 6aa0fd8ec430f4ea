import type { Phrase } from '../../domain/structures/playback/lesson';
import type { Words } from '../../domain/structures/practice/board';
import type { AnswerVerdict, OtherConvention } from '../../domain/workbench/practice/verdict';
import { translated } from '../language';
import { word, type Wording } from '../wording';

export function say(words: Words): string {
  return typeof words === 'string' ? words : translated({ en: words[0], es: words[1] });
}

/** Within a sentence. A first word that both languages share is a name, and keeps its capital. */
function inSentence(phrase: Phrase): string {
  const text = say(phrase);
  const [first = ''] = /^\p{L}+/u.exec(text) ?? [];
  return phrase.every((each) => each.includes(first))
    ? text
    : text.charAt(0).toLowerCase() + text.slice(1);
}

/** As in "delete by: predecessor". */
export function sayChoice({ label, theirs }: OtherConvention): string {
  return `${inSentence(label)}: ${inSentence(theirs)}`;
}

const en: Wording<AnswerVerdict> = {
  right: () => 'Right!',
  blank: () => 'There is no answer to check. That does not count as a try.',
  unreadable: ({ at, found, expected }) =>
    `It cannot be read ${found ? `at “${found}”, character ${at + 1}` : 'at its end'}. Expected ${say(expected)}. That does not count as a try.`,
  convention: (other) =>
    `Right if your class goes by “${sayChoice(other)}”, but here it is “${inSentence(other.ours)}”.`,
  mistake: ({ why }) => say(why),
  fault: ({ why }) => say(why),
  untouched: () => 'That is how it was before. Something has to change.',
  wrong: () => 'That is not what the steps give. Follow them below.',
};

const es: typeof en = {
  right: () => '¡Correcto!',
  blank: () => 'No hay ninguna respuesta que comprobar. No cuenta como intento.',
  unreadable: ({ at, found, expected }) =>
    `No se entiende ${found ? `«${found}», en el carácter ${at + 1}` : 'el final'}. Se esperaba ${say(expected)}. No cuenta como intento.`,
  convention: (other) =>
    `Sería correcto si tu clase sigue «${sayChoice(other)}», pero aquí es «${inSentence(other.ours)}».`,
  mistake: ({ why }) => say(why),
  fault: ({ why }) => say(why),
  untouched: () => 'Así estaba antes. Algo tiene que cambiar.',
  wrong: () => 'No es lo que sale de los pasos. Síguelos aquí debajo.',
};

const NOT_YET = translated({ en: 'Not yet.', es: 'Todavía no.' });

export function wordVerdict(verdict: AnswerVerdict): string {
  const sentence = word(translated({ en, es }), verdict);
  return verdict.code === 'right' ? sentence : `${NOT_YET} ${sentence}`;
}
