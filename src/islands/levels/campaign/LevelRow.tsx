import { ArrowDown, ArrowUp, Download, Ellipsis, Pencil, Trash2, TriangleAlert } from 'lucide';
import { createEffect, Match, on, Show, Switch, untrack, type JSX } from 'solid-js';
import { checkButton } from '../../../i18n/levels/check-button';
import { t } from '../../../i18n/levels/game-maker';
import { PALETTE } from '../../../worker/levels/painter/art/constants';
import { BoardCanvas } from '../../combining/BoardView';
import type { DocumentHandle } from '../../engine/document-handle';
import { succeeded } from '../../library/problems';
import { Button } from '../../ui/Button';
import { fileName, saveFile } from '../../ui/files';
import { InlineText } from '../../ui/form/inline';
import { Icon } from '../../ui/Icon';
import { Menu } from '../../ui/Menu';
import { notify } from '../../ui/toasts';
import { VERDICT_ICONS, type KnownVerdict } from '../check/verdicts';
import type { GameChecks } from './game-checks';
import styles from './GameMaker.module.css';

interface LevelRowProps {
  readonly doc: DocumentHandle<'games'>;
  readonly id: number;
  readonly title: string;
  /** From 1. */
  readonly place: number;
  readonly isLast: boolean;
  readonly checks: GameChecks;
  readonly onEdit: () => void;
}

export function LevelRow(props: LevelRowProps): JSX.Element {
  const [doc, id] = untrack(() => [props.doc, props.id] as const);
  const summary = doc.view((service) => service.summary(id));
  const name = (): string => props.title || t.level(props.place);
  const verdict = (): KnownVerdict['type'] | undefined => {
    const type = props.checks.verdictOn(summary()?.board ?? '');
    return type === 'incomplete' ? undefined : type;
  };

  let pressed: HTMLElement | undefined;
  function move(by: number, button: HTMLElement): void {
    pressed = button;
    void doc.edit((service) => service.move(id, by));
  }
  // A row that is moved in the page loses the focus.
  createEffect(
    on(
      () => props.place,
      () => {
        const arrows = pressed?.parentElement;
        (pressed?.matches(':enabled')
          ? pressed
          : arrows?.querySelector<HTMLElement>(':enabled')
        )?.focus();
        pressed = undefined;
      },
    ),
  );

  async function save(): Promise<void> {
    const file = fileName(name(), 'txt');
    const text = await doc.ask((service) => service.levelText(id));
    if (text) await saveFile(new File([text], file, { type: 'text/plain' }));
  }

  async function takeOut(): Promise<void> {
    const notice = t.takenOut(name());
    await doc.edit((service) => service.remove(id));
    notify(notice);
  }

  return (
    <li class={styles.level}>
      <div class={styles.picture}>
        <Show when={summary()}>
          {(known) => <BoardCanvas picture={{ ...known().picture, palette: PALETTE }} />}
        </Show>
        <b>{props.place}</b>
      </div>
      <div class={styles.words}>
        <InlineText
          label={t.titleOf(props.place)}
          draftKey={`level ${id}`}
          value={props.title}
          placeholder={t.level(props.place)}
          onSave={(title) => succeeded(doc.edit((service) => service.rename(id, title)))}
        />
        <Switch>
          <Match when={summary()?.isPlayable === false}>
            <p data-verdict="undecided">
              <Icon of={TriangleAlert} /> {t.incomplete}
            </p>
          </Match>
          <Match when={props.checks.current() === id}>
            <p>{t.checking}</p>
          </Match>
          <Match when={verdict()}>
            {(type) => (
              <p data-verdict={type()}>
                <Icon of={VERDICT_ICONS[type()]} /> {checkButton.verdicts[type()]}
              </p>
            )}
          </Match>
        </Switch>
      </div>
      <div class={`${styles.buttons} screen-only`}>
        <span data-repeats>
          <Button
            variant="quiet"
            icon={ArrowUp}
            label={t.earlier(name())}
            disabled={props.place === 1}
            onClick={({ currentTarget }) => move(-1, currentTarget)}
          />
          <Button
            variant="quiet"
            icon={ArrowDown}
            label={t.later(name())}
            disabled={props.isLast}
            onClick={({ currentTarget }) => move(1, currentTarget)}
          />
        </span>
        <Button icon={Pencil} aria-label={t.editLevel(name())} onClick={props.onEdit}>
          {t.edit}
        </Button>
        <Menu
          variant="quiet"
          icon={Ellipsis}
          label={t.moreFor(name())}
          items={[
            { label: t.saveLevel, icon: Download, run: save },
            { label: t.takeOut, icon: Trash2, run: takeOut },
          ]}
        />
      </div>
    </li>
  );
}
