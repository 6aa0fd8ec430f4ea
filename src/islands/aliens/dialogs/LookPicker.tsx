import { Dices, RotateCcw } from 'lucide';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { LOOK_PARTS, type LookPart } from '../../../domain/aliens/constants';
import type { AlienLook } from '../../../domain/aliens/stored/schema';
import { t } from '../../../i18n/aliens/roster';
import { Button } from '../../ui/Button';
import { Creature } from '../art/Creature';
import { Emblem } from '../art/Emblem';
import { artOf, choicesOf, FACE_PARTS } from '../art/look';
import styles from './AlienDialog.module.css';

type PartChoices = Record<LookPart, number | null>;

export function everyPart(choose: (part: LookPart) => number | null): PartChoices {
  return Object.fromEntries(LOOK_PARTS.map((part) => [part, choose(part)])) as PartChoices;
}

function anyChoice(part: LookPart): number | null {
  const choices = choicesOf(part);
  return choices[Math.floor(Math.random() * choices.length)] ?? null;
}

interface LookPickerProps {
  readonly look: AlienLook;
  readonly onChange: (choices: Partial<PartChoices>) => void;
}

/** One part at a time, with each choice shown on the alien itself. */
export function LookPicker(props: LookPickerProps): JSX.Element {
  const [part, setPart] = createSignal<LookPart>('body');
  const isOfFace = (): boolean => FACE_PARTS.some((one) => one === part());
  const current = (): number => artOf({ name: '', look: props.look }).parts[part()];

  return (
    <div class={styles.look} role="group" aria-label={t.look} data-repeats>
      <div class={styles.parts}>
        <For each={LOOK_PARTS}>
          {(one) => (
            <Button aria-pressed={one === part()} onClick={() => setPart(one)}>
              {t.parts[one]}
            </Button>
          )}
        </For>
      </div>
      <div class={styles.choices}>
        <For each={choicesOf(part())}>
          {(choice, index) => {
            const look = (): AlienLook => ({ ...props.look, [part()]: choice });
            return (
              <Button
                aria-label={`${t.parts[part()]} ${index() + 1}`}
                aria-pressed={choice === current()}
                onClick={() => props.onChange({ [part()]: choice })}
              >
                <Show when={isOfFace()} fallback={<Creature of={{ name: '', look: look() }} />}>
                  <Emblem of={{ name: '', look: look() }} />
                </Show>
              </Button>
            );
          }}
        </For>
      </div>
      <div class="row">
        <Button icon={Dices} onClick={() => props.onChange(everyPart(anyChoice))}>
          {t.surprise}
        </Button>
        <Button
          icon={RotateCcw}
          variant="quiet"
          onClick={() => props.onChange(everyPart(() => null))}
        >
          {t.resetLook}
        </Button>
      </div>
    </div>
  );
}
