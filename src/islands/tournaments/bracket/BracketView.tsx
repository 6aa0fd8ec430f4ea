import { Download, Share2 } from 'lucide';
import { createSignal, Index, onMount, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { TreeView } from '../../../worker/tournaments/views/matches';
import { Button } from '../../ui/Button';
import { saveFile, shareFile } from '../../ui/files';
import { Menu } from '../../ui/Menu';
import { Segmented } from '../../ui/Segmented';
import { optionsOf } from '../choices';
import { useStageInView, useTournament } from '../context';
import { stageName } from '../phrases';
import { MatchDialog, Scoreboard } from '../round/Scoreboard';
import styles from './Bracket.module.css';
import { BracketTree } from './BracketTree';
import { bracketFile } from './picture-file';

const words = stageWords.bracket;
const VIEWS = optionsOf({ bracket: words.name, rounds: words.rounds });

function Trees(props: { readonly trees: readonly TreeView[] }): JSX.Element {
  const [detailed, setDetailed] = createSignal<number>();

  /** A large bracket opens on the first tie that is waiting for its result. */
  function showPlay(board: HTMLElement): void {
    const next = props.trees
      .flatMap(({ nodes }) => nodes)
      .filter(({ matches }) =>
        matches.some(({ state, result }) => state === 'ready' && result.kind === 'unplayed'),
      )
      .sort((one, other) => one.matches[0].round - other.matches[0].round)[0];
    board
      .querySelector(`[data-tie="${next?.matches[0].id ?? ''}"]`)
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  return (
    <>
      <div
        ref={(board) => onMount(() => showPlay(board))}
        class={styles.board}
        data-board
        role="group"
        aria-label={words.name}
        tabindex={-1}
      >
        <Index each={props.trees}>
          {(tree) => <BracketTree tree={tree()} onOptions={setDetailed} />}
        </Index>
      </div>
      <Show when={detailed() !== undefined}>
        <MatchDialog id={detailed() ?? 0} onClose={() => setDetailed(undefined)} />
      </Show>
    </>
  );
}

/** A knockout or a double elimination: its bracket, or its matches a round at a time. */
export default function BracketView(): JSX.Element {
  const { doc, overview } = useTournament();
  const { stage, setRound } = useStageInView();
  const { id } = untrack(stage);
  const trees = doc.view((service) => service.bracket(id));
  const [view, setView] = createSignal<(typeof VIEWS)[number]['value']>('bracket');

  function file(format: 'svg' | 'png'): Promise<File> {
    const { title } = doc.status();
    return bracketFile(
      overview().stages.length > 1 ? `${title} - ${stageName(stage().label)}` : title,
      trees() ?? [],
      format,
    );
  }
  const saves = (['svg', 'png'] as const).map((format) => ({
    label: words.saveAs(format.toUpperCase()),
    run: async () => saveFile(await file(format)),
  }));

  function show(wanted: ReturnType<typeof view>): void {
    setRound(stage().currentRound);
    setView(wanted);
  }

  return (
    <div class={styles.view} data-fills>
      <div class={`${styles.controls ?? ''} screen-only`}>
        <Segmented label={t.views.label} options={VIEWS} value={view()} onChange={show} />
        <p>{t.round.progress(stage().decided, stage().decided + stage().open)}</p>
        <Menu variant="quiet" icon={Download} label={words.save} items={saves} />
        <Button
          variant="quiet"
          icon={Share2}
          label={words.share}
          onClick={() => void file('png').then(shareFile)}
        />
      </div>
      <Show when={view() === 'bracket'} fallback={<Scoreboard />}>
        <Show when={trees()}>{(shown) => <Trees trees={shown()} />}</Show>
      </Show>
    </div>
  );
}
