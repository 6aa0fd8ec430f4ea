import { Plus, Shuffle, Trash } from 'lucide';
import { createSignal, Index, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { shapeWords } from '../../../i18n/tournaments/shapes';
import type { StageView } from '../../../worker/tournaments/views/overview';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useTournament } from '../context';
import { joined, stageName } from '../phrases';
import styles from './organise.module.css';
import { StageForm } from './StageForm';

const words = shapeWords.format;

/** The stages of the event, to add to, draw again or remove. */
export default function FormatDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { overview, send } = useTournament();
  const [editing, setEditing] = createSignal<{ stage?: StageView }>();

  function summary({ entrants, decided, open, feed }: StageView): string {
    const source = overview().stages.find(({ id }) => id === feed?.stage);
    return joined(
      words.summary(entrants.length, decided + open),
      feed && source && words.fedBy(feed.first, feed.last, stageName(source.label)),
    );
  }
  const remove = ({ id }: StageView): void =>
    void send((service, isConfirmed) => service.removeStage(id, isConfirmed));

  return (
    <>
      <Dialog title={t.actions.format} onClose={props.onClose}>
        <ol class={styles.adjustments}>
          <Index each={overview().stages}>
            {(stage) => (
              <li>
                <p class={styles.stage}>
                  <b>{stageName(stage().label)}</b> <small>{summary(stage())}</small>
                </p>
                <Button
                  variant="quiet"
                  icon={Shuffle}
                  label={words.change(stageName(stage().label))}
                  onClick={() => setEditing({ stage: stage() })}
                />
                <Show when={overview().stages.length > 1}>
                  <Button
                    variant="quiet"
                    icon={Trash}
                    label={words.remove(stageName(stage().label))}
                    onClick={() => remove(stage())}
                  />
                </Show>
              </li>
            )}
          </Index>
        </ol>
        <Button icon={Plus} onClick={() => setEditing({})}>
          {words.add}
        </Button>
      </Dialog>
      <Show when={editing()} keyed>
        {({ stage }) => (
          <Dialog
            title={stage ? words.change(stageName(stage.label)) : words.add}
            onClose={() => setEditing(undefined)}
          >
            <StageForm stage={stage} onDone={() => setEditing(undefined)} />
          </Dialog>
        )}
      </Show>
    </>
  );
}
