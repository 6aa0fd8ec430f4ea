import { Index, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/workbench/bench';
import type { ConventionView, SetupView } from '../../worker/workbench/views';
import { Button } from '../ui/Button';
import { InlineNumber } from '../ui/form/inline';
import { Select } from '../ui/Select';
import styles from './dialogs.module.css';
import { namedOptions } from './options';

interface SetupFieldsProps {
  readonly setup: SetupView;
  /** Keeps the drafts of two setups apart. */
  readonly draftKey: string;
  readonly onPreset: (book: string) => unknown;
  readonly onSet: (name: string, value: string) => Promise<boolean>;
}

/** A structure's presets and conventions. */
export function SetupFields(props: SetupFieldsProps): JSX.Element {
  return (
    <>
      <Show when={props.setup.presets.length > 0}>
        <div class={styles.presets} role="group" aria-label={t.textbook}>
          {t.textbook}
          <Index each={props.setup.presets}>
            {(preset) => (
              <Button
                aria-pressed={preset().isChosen}
                onClick={() => props.onPreset(preset().name)}
              >
                {preset().name}
              </Button>
            )}
          </Index>
        </div>
      </Show>
      <Index each={props.setup.conventions}>
        {(convention) => (
          <Field
            convention={convention()}
            draftKey={`${props.draftKey} ${convention().name}`}
            onSet={(value) => props.onSet(convention().name, String(value))}
          />
        )}
      </Index>
    </>
  );
}

interface FieldProps {
  readonly convention: ConventionView;
  readonly draftKey: string;
  readonly onSet: (value: string | number | undefined) => Promise<boolean>;
}

/** A choice, a number, or a choice whose last option is a number. */
function Field(props: FieldProps): JSX.Element {
  const numbers = (): ConventionView['numbers'] => props.convention.numbers;
  const isNumber = (): boolean => typeof props.convention.value === 'number';
  return (
    <div class="field">
      {props.convention.label}
      <div class={styles.value}>
        <Show when={props.convention.choices.length > 0}>
          <Select
            label={props.convention.label}
            options={[
              ...namedOptions(props.convention.choices),
              ...(numbers() ? [{ value: '', label: numbers()?.label ?? '' }] : []),
            ]}
            value={isNumber() ? '' : String(props.convention.value)}
            onChange={(name) => props.onSet(name || numbers()?.usual)}
          />
        </Show>
        <Show when={isNumber() && numbers()}>
          {(range) => (
            <InlineNumber
              label={range().label ?? props.convention.label}
              draftKey={props.draftKey}
              value={Number(props.convention.value)}
              min={range().min}
              max={range().max}
              decimals={range().decimals}
              onSave={props.onSet}
            />
          )}
        </Show>
      </div>
    </div>
  );
}
