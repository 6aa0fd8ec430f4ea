import { For, Show, untrack, type JSX } from 'solid-js';
import type { Reason } from '../../../domain/tournaments/stages/swiss/pairing/pair-round';
import { t } from '../../../i18n/tournaments/swiss/board';
import { colourWords, why, type ColourWords } from '../../../i18n/tournaments/swiss/why';
import type { Named } from '../../../worker/tournaments/views/overview';
import { Dialog } from '../../ui/Dialog';
import { useStage, useTournament } from '../context';
import { joined } from '../phrases';
import styles from './dialogs.module.css';

/** A board of a round. Without Black, it is White's bye. */
export interface BoardSides {
  readonly round: number;
  readonly white: Named;
  readonly black?: Named;
}

function refusalText(refusal: NonNullable<Reason['refusal']>, words: ColourWords): string {
  if (refusal.rule === 'met') return why.met(refusal.round);
  if (refusal.rule === 'same-colour') return why.mustHave(words[refusal.colour]);
  const loss = why.otherwise(why.losses(words.noun)[refusal.rule]);
  return refusal.colour ? `${why.bothDue(words[refusal.colour])} ${loss}` : loss;
}

/** Each part of the reason, under its heading. */
function explain(
  reason: Reason,
  natural: string,
  { white, black = white }: BoardSides,
  showsColours: boolean,
): [string, string][] {
  const { score, group, refusal } = reason;
  const words = colourWords(showsColours);
  const [higher, lower] = reason.whiteLeads ? [white.name, black.name] : [black.name, white.name];
  const parts: [string, string][] = [
    [
      why.headings.group,
      score === group ? why.sameGroup(score) : why.floated(higher, score, lower, group),
    ],
    [
      why.headings.opponent,
      refusal
        ? `${why.turnedDown(higher, natural)} ${refusalText(refusal, words)}`
        : why.natural(higher, lower, score !== group),
    ],
    [why.headings.colours, why.colourRules(white.name, higher, words)[reason.colours]],
  ];
  return showsColours ? parts : parts.slice(0, -1);
}

export default function WhyDialog(props: {
  readonly seats: BoardSides;
  readonly onClose: () => void;
}): JSX.Element {
  const stage = useStage('swiss');
  const { id } = untrack(stage);
  const { round, white, black } = untrack(() => props.seats);
  const answer = useTournament().doc.view(({ swiss }) => swiss.why(id, round, white.id, black?.id));

  function parts(): [string, string][] {
    const known = answer();
    if (known?.origin !== 'rules') return known ? [['', why.origins[known.origin]]] : [];
    return explain(known.reason, known.natural ?? '', props.seats, stage().showsColours);
  }

  return (
    <Show when={answer()}>
      <Dialog title={black ? t.pairings.why : t.pairings.whyBye} forReading onClose={props.onClose}>
        <p class={styles.board}>
          {joined(t.round.numbered(round), black ? `${white.name} – ${black.name}` : white.name)}
        </p>
        <For each={parts()}>
          {([heading, text]) => (
            <section class={styles.reason}>
              <Show when={heading}>
                <h3>{heading}</h3>
              </Show>
              <p>{text}</p>
            </section>
          )}
        </For>
      </Dialog>
    </Show>
  );
}
