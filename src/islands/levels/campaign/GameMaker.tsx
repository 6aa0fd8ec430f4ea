import { Play, Plus, ScanSearch, Send, X } from 'lucide';
import { createMemo, createSignal, For, lazy, Show, untrack, type JSX } from 'solid-js';
import { MOST_GAME_LEVELS } from '../../../domain/levels/campaign/constants';
import { t } from '../../../i18n/levels/game-maker';
import type { CampaignOutline } from '../../../worker/levels/campaign/service';
import type { FileAndLink } from '../../../worker/levels/contest/contest';
import type { DocumentHandle } from '../../engine/document-handle';
import { succeeded } from '../../library/problems';
import { Button } from '../../ui/Button';
import { InlineText } from '../../ui/form/inline';
import { createGameChecks } from './game-checks';
import styles from './GameMaker.module.css';
import { LevelRow } from './LevelRow';

const AddLevelsDialog = lazy(() => import('./AddLevelsDialog'));
const LevelInGame = lazy(() => import('./LevelInGame'));
const SendPlayDialog = lazy(() => import('../SendPlayDialog'));

interface GameMakerProps {
  readonly doc: DocumentHandle<'games'>;
  readonly outline: CampaignOutline;
  readonly onPlay: () => void;
}

/** The game's list of levels, or the editor of one of them. */
export default function GameMaker(props: GameMakerProps): JSX.Element {
  const doc = untrack(() => props.doc);
  const ids = createMemo(() => props.outline.levels.map(({ id }) => id));
  const checks = createGameChecks(doc);
  const [chosen, setChosen] = createSignal<{ readonly id: number }>();
  const [isAdding, setIsAdding] = createSignal(false);
  const [toSend, setToSend] = createSignal<FileAndLink>();
  // An undo or another tab can take the level out.
  const edited = createMemo(() => (ids().includes(chosen()?.id ?? -1) ? chosen() : undefined));
  const titleOf = (id: number): string =>
    props.outline.levels.find((level) => level.id === id)?.title ?? '';

  async function edit(id: number): Promise<void> {
    checks.cancel();
    await doc.ask((service) => service.edit(id));
    setChosen({ id });
  }

  async function share(): Promise<void> {
    setToSend(await doc.ask((service) => service.toPlay()));
    await doc.askPort((port) => port.keepAsSent());
  }

  const list = (): JSX.Element => (
    <div class={styles.maker}>
      <div class={styles.head}>
        <div class={styles.author}>
          <span aria-hidden="true">{t.author}</span>
          <InlineText
            label={t.author}
            draftKey="author"
            value={props.outline.author}
            placeholder={t.yourName}
            onSave={(author) => succeeded(doc.edit((service) => service.setAuthor(author)))}
          />
        </div>
        <Show when={ids().length > 0}>
          <div class="row screen-only">
            <Button
              icon={checks.isRunning() ? X : ScanSearch}
              onClick={() => (checks.isRunning() ? checks.cancel() : void checks.run(ids()))}
            >
              {checks.isRunning() ? t.stopChecking : t.checkAll}
            </Button>
            <Button icon={Send} disabled={!props.outline.isPlayable} onClick={() => void share()}>
              {t.share}
            </Button>
            <Button
              variant="primary"
              icon={Play}
              disabled={!props.outline.isPlayable}
              onClick={props.onPlay}
            >
              {t.play}
            </Button>
          </div>
        </Show>
      </div>
      <Show when={ids().length > 0} fallback={<p class={styles.empty}>{t.empty}</p>}>
        <ol class={styles.levels} aria-label={t.levels}>
          <For each={ids()}>
            {(id, index) => (
              <LevelRow
                doc={doc}
                id={id}
                title={titleOf(id)}
                place={index() + 1}
                isLast={index() === ids().length - 1}
                checks={checks}
                onEdit={() => void edit(id)}
              />
            )}
          </For>
        </ol>
      </Show>
      <div class={`${styles.foot} screen-only`}>
        <Button
          variant={ids().length === 0 ? 'primary' : undefined}
          icon={Plus}
          disabled={ids().length >= MOST_GAME_LEVELS}
          onClick={() => setIsAdding(true)}
        >
          {t.add}
        </Button>
        <p class="muted">{t.room(ids().length)}</p>
      </div>
      <Show when={isAdding()}>
        <AddLevelsDialog
          doc={doc}
          onEdit={(id) => void edit(id)}
          onClose={() => setIsAdding(false)}
        />
      </Show>
      <Show when={toSend()}>
        {(made) => (
          <SendPlayDialog
            heading={t.share}
            effect={t.shareEffect}
            toSend={made()}
            onClose={() => setToSend(undefined)}
          />
        )}
      </Show>
    </div>
  );

  return (
    <Show when={edited()} keyed fallback={list()}>
      {({ id }) => (
        <LevelInGame
          doc={doc}
          title={titleOf(id)}
          place={ids().indexOf(id) + 1}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Show>
  );
}
