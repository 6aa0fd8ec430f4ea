import { Ban, CircleCheck, Eye, Ghost, Hourglass, MapPin } from 'lucide';
import { Show, type JSX } from 'solid-js';
import type { Verdict } from '../../../domain/levels/check/check';
import { STEPS_PER_SECOND } from '../../../domain/levels/game/constants';
import type { Position } from '../../../domain/levels/stage';
import { t } from '../../../i18n/levels/check';
import type { PlayMode } from '../../../worker/levels/play/session';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import styles from './CheckLevel.module.css';

export type Judgement = Exclude<Verdict, { type: 'incomplete' }>;

const ICONS = { clearable: CircleCheck, impossible: Ban, undecided: Hourglass };

export function Badge(props: { readonly of: Judgement }): JSX.Element {
  return (
    <span class={styles.badge} data-verdict={props.of.type}>
      <Icon of={ICONS[props.of.type]} />
      <span>{t.verdicts[props.of.type]}</span>
    </span>
  );
}

function explain(judgement: Judgement): string {
  switch (judgement.type) {
    case 'clearable':
      return t.clearable(Math.round((judgement.run.steps * 10) / STEPS_PER_SECOND) / 10);
    case 'impossible':
      return t.impossible;
    case 'undecided':
      return t.undecided(judgement.furthest.row + 1, judgement.furthest.column + 1);
  }
}

interface AnswerProps {
  readonly judgement: Judgement;
  readonly onPlay: (mode: PlayMode) => void;
  readonly onShow: (cell: Position) => void;
  readonly onLonger: () => void;
}

export function Answer(props: AnswerProps): JSX.Element {
  return (
    <>
      <p class={styles.verdict} data-verdict={props.judgement.type}>
        <Icon of={ICONS[props.judgement.type]} />
        {t.verdicts[props.judgement.type]}
      </p>{' '}
      <p>{explain(props.judgement)}</p>
      <Show when={props.judgement.type === 'clearable' && props.judgement.run}>
        {(run) => (
          <div class={styles.actions}>
            <Button icon={Eye} onClick={() => props.onPlay({ watch: run() })}>
              {t.watch}
            </Button>
            <Button icon={Ghost} onClick={() => props.onPlay('race')}>
              {t.race}
            </Button>
          </div>
        )}
      </Show>
      <Show when={props.judgement.type !== 'clearable' && props.judgement.furthest}>
        {(furthest) => (
          <div class={styles.actions}>
            <Button icon={MapPin} onClick={() => props.onShow(furthest())}>
              {t.show}
            </Button>
            <Show when={props.judgement.type === 'undecided'}>
              <Button icon={Hourglass} onClick={() => props.onLonger()}>
                {t.longer}
              </Button>
            </Show>
          </div>
        )}
      </Show>
    </>
  );
}
