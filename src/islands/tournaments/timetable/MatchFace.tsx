import { Pin, TriangleAlert } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import { SIDES } from '../../../domain/tournaments/constants';
import { t } from '../../../i18n/tournaments/board';
import { timetableWords as words } from '../../../i18n/tournaments/timetable';
import type { TimetableMatch } from '../../../worker/tournaments/timetable/views';
import { Icon } from '../../ui/Icon';
import { useTournament } from '../context';
import {
  deciderText,
  joined,
  matchCaption,
  refereeText,
  resultText,
  sideMark,
  sideText,
  stateText,
} from '../phrases';
import styles from './Grid.module.css';
import { troubleText } from './phrases';

interface MatchFaceProps {
  readonly match: TimetableMatch;
  readonly hasMoved?: boolean;
  /** Leaves out the result. */
  readonly blank?: boolean;
}

/** What a cell of the grid says of a match, on screen and on paper. */
export function MatchFace(props: MatchFaceProps): JSX.Element {
  const { overview } = useTournament();
  const note = (): string =>
    joined(
      stateText(props.match) ?? (props.match.result.kind !== 'outcome' && resultText(props.match)),
      !props.blank && (props.match.tie?.isLevel ? t.match.decide : deciderText(props.match)),
      refereeText(overview(), props.match),
    );
  return (
    <span class={styles.face}>
      <small>
        <span>{matchCaption(overview(), props.match)}</span>
        <Show when={props.hasMoved}>
          <mark>{words.moved}</mark>
        </Show>
        <Show when={props.match.pinned && !props.match.isPlayed}>
          <Icon of={Pin} class="screen-only" />
          <span class="visually-hidden">{words.pinned}</span>
        </Show>
        <Show when={props.match.troubles.length > 0}>
          <Icon of={TriangleAlert} />
          <span class="visually-hidden">{`${words.trouble.word}: ${troubleText(props.match)}`}</span>
        </Show>
      </small>
      <For each={SIDES}>
        {(side) => (
          <span data-known={props.match[side].name !== undefined}>
            <span>{sideText(props.match[side])}</span>{' '}
            <b>{!props.blank && sideMark(props.match, side)}</b>
          </span>
        )}
      </For>
      <Show when={note()}>{(text) => <small>{text()}</small>}</Show>
    </span>
  );
}
