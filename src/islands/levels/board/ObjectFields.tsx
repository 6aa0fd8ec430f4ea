import { For, Show, type JSX } from 'solid-js';
import { KINDS } from '../../../domain/levels/constants';
import type { ObjectChanges } from '../../../domain/levels/edits/placed-object';
import type { KindDefinition, ObjectSettings } from '../../../domain/levels/kinds/definition';
import type { Position } from '../../../domain/levels/layout';
import { t } from '../../../i18n/levels/editor';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import type { PlacedObject } from '../../../worker/levels/views';
import { InlineText } from '../../ui/form/inline';
import { useEditor } from '../editor/editor';
import { KindIcon } from '../KindIcon';

type SettingName = keyof ObjectSettings;

/** The name and the settings of one object on the board, as its kind declares them. */
export function ObjectFields(props: {
  readonly at: Position;
  readonly object: PlacedObject;
}): JSX.Element {
  const editor = useEditor();
  const definition = (): KindDefinition => KINDS[props.object.kind];
  const choicesOf = (name: SettingName): readonly NonNullable<ObjectSettings[SettingName]>[] =>
    definition().settings?.[name] ?? [];

  function change(changes: ObjectChanges): Promise<boolean> {
    const { at } = props;
    return editor.save((service) => service.changeObject(at, changes));
  }

  return (
    <>
      <KindIcon kind={props.object.kind} />
      <InlineText
        label={t.object.name}
        draftKey={`cell ${props.at.row} ${props.at.column} ${props.object.kind}`}
        placeholder={KIND_NAMES[props.object.kind]}
        value={props.object.name}
        onSave={(name) => change({ name })}
      />
      <For each={Object.keys(definition().settings ?? {}) as SettingName[]}>
        {(name) => (
          <label>
            {t.object.settings[name]}
            <select
              onChange={({ target }) =>
                void change({
                  [name]: choicesOf(name).find((choice) => String(choice) === target.value),
                })
              }
            >
              <Show when={name !== 'direction' && definition().defaults?.[name] === undefined}>
                <option value="" selected={props.object.settings[name] === undefined}>
                  {t.object.unset}
                </option>
              </Show>
              <For each={choicesOf(name)}>
                {(choice) => (
                  <option value={choice} selected={props.object.settings[name] === choice}>
                    {typeof choice === 'number' ? choice : t.object.values[choice]}
                  </option>
                )}
              </For>
            </select>
          </label>
        )}
      </For>
    </>
  );
}
