import { Network, Plus } from 'lucide';
import { createSignal, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/aliens/roster';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { useFrame } from '../../workspace/tool';
import { useRoster } from '../context';
import { Suggestions } from '../Suggestions';
import { AlienTable } from './AlienTable';
import { Favourites } from './Favourites';
import styles from './RosterPanel.module.css';

type Tab = keyof typeof t.tabs;

const TABS = (['figures', 'names', 'favourites'] as const).map((value) => ({
  value,
  label: t.tabs[value],
}));

function NotFound(props: {
  readonly typed: string;
  readonly onPick: (name: string) => void;
}): JSX.Element {
  const suggestions = useRoster().doc.view((service) => service.suggest(props.typed));
  return (
    <div class={styles.notFound}>
      <p role="status">{t.unknown(props.typed)}</p>
      <Suggestions aliens={suggestions() ?? []} onPick={props.onPick} />
    </div>
  );
}

/** The lists beside the watch, and the search above them. */
export function RosterPanel(props: { readonly size: number }): JSX.Element {
  const { doc, show, openForm } = useRoster();
  const frame = useFrame();
  const [tab, setTab] = createSignal<Tab>('figures');
  const [filter, setFilter] = createSignal('');
  const [count, setCount] = createSignal<number>();
  const [isUnknown, setIsUnknown] = createSignal(false);
  // The missing alien may since have been added, renamed or brought back.
  const isMissing = doc.view(async (service) => {
    const typed = filter().trim();
    if (!isUnknown() || (await service.alien(typed))) return false;
    return (await service.alike(typed)).length !== 1;
  });
  let search: HTMLInputElement | undefined;

  function type(text: string): void {
    setFilter(text);
    setIsUnknown(false);
    if (tab() === 'favourites') setTab('figures');
  }

  async function lookUp(typed: string): Promise<void> {
    const alien = await doc.ask((service) => service.lookUp(typed));
    setIsUnknown(!alien);
    if (alien) show(alien.position);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (filter().trim()) void lookUp(filter().trim());
  }

  function pick(name: string): void {
    search?.focus();
    type(name);
    void lookUp(name);
  }

  return (
    <section class={styles.panel} aria-label={t.roster}>
      <div class={styles.bar}>
        <form role="search" onSubmit={submit}>
          <input
            ref={(element) => (search = element)}
            type="search"
            aria-label={t.find}
            placeholder={t.find}
            autocomplete="off"
            spellcheck={false}
            value={filter()}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </form>
        <Button icon={Plus} onClick={() => openForm()}>
          {t.add}
        </Button>
      </div>
      <Show when={filter().trim() && (isMissing() || count() === 0)}>
        <NotFound typed={filter().trim()} onPick={pick} />
      </Show>
      <Show when={tab() !== 'favourites'} fallback={<Favourites />}>
        <AlienTable filter={filter()} hasFigures={tab() === 'figures'} onCount={setCount} />
      </Show>
      <div class={styles.bar}>
        <Segmented label={t.show} options={TABS} value={tab()} onChange={setTab} />
        <p class={styles.count}>
          {filter() ? t.place(count() ?? props.size, props.size) : t.size(props.size)}
        </p>
        <Button icon={Network} onClick={() => frame.showInside('tree')}>
          {t.seeTree}
        </Button>
      </div>
    </section>
  );
}
