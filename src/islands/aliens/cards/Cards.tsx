import { ArrowLeft, ChevronLeft, ChevronRight, Printer } from 'lucide';
import { createSignal, For, Index, Show, untrack, type JSX } from 'solid-js';
import { ATTRIBUTE_RANGE, ATTRIBUTES } from '../../../domain/aliens/constants';
import { t as adventure } from '../../../i18n/aliens/adventure';
import { t } from '../../../i18n/aliens/cards';
import { t as roster } from '../../../i18n/aliens/roster';
import { language } from '../../../i18n/language';
import type { AlienView } from '../../../worker/aliens/views';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import { AttributeIcon } from '../art/AttributeIcon';
import { Creature } from '../art/Creature';
import { artOf } from '../art/look';
import { useRoster } from '../context';
import { inheritFocus } from '../focus';
import styles from './Cards.module.css';

const PER_SHEET = 9;

/** Four sheets at a time, so that a huge roster is never sent to the printer whole. */
const PER_BATCH = 4 * PER_SHEET;

function Card(props: { readonly alien: AlienView }): JSX.Element {
  return (
    <li class={styles.card} style={{ '--hue': artOf(props.alien).parts.colour }}>
      <h3 style={{ '--letters': props.alien.name.length }}>{props.alien.name}</h3>
      <div class={styles.picture}>
        <Creature of={props.alien} />
      </div>
      <For each={ATTRIBUTES}>
        {(attribute) => (
          <p style={{ '--share': props.alien[attribute] / ATTRIBUTE_RANGE.most }}>
            <AttributeIcon of={attribute} />
            <span>{roster.columns[attribute]}</span> <b>{props.alien[attribute]}</b>
          </p>
        )}
      </For>
    </li>
  );
}

/** The roster as cards to print and cut out, starting at the batch of the alien on the dial. */
export default function Cards(props: { readonly onLeave: () => void }): JSX.Element {
  const { doc, shown } = useRoster();
  endOnBack(untrack(() => props.onLeave));
  const position = untrack(shown)?.position ?? 0;
  const [start, setStart] = createSignal(position - (position % PER_BATCH));
  const page = doc.view((service) => service.table({ filter: '', language }, start(), PER_BATCH));
  const size = (): number => page()?.count ?? 0;
  // The worker pads the last page with earlier rows. Leave those out.
  const aliens = (): AlienView[] => page()?.rows.filter((alien) => alien.position >= start()) ?? [];
  const sheets = (): AlienView[][] =>
    Array.from({ length: Math.ceil(aliens().length / PER_SHEET) }, (_, sheet) =>
      aliens().slice(sheet * PER_SHEET, (sheet + 1) * PER_SHEET),
    );

  return (
    <section class={styles.cards} aria-label={roster.cards}>
      <div class={`row screen-only ${styles.bar}`}>
        <Button icon={ArrowLeft} label={adventure.back} onClick={() => props.onLeave()} />
        <h2>{roster.cards}</h2>
        <Show when={size() > PER_BATCH}>
          <div class="row" data-repeats>
            <Button
              icon={ChevronLeft}
              label={t.earlier}
              disabled={start() === 0}
              onClick={() => setStart(start() - PER_BATCH)}
            />
            {t.range(start() + 1, Math.min(start() + PER_BATCH, size()), size())}
            <Button
              icon={ChevronRight}
              label={t.later}
              disabled={start() + PER_BATCH >= size()}
              onClick={() => setStart(start() + PER_BATCH)}
            />
          </div>
        </Show>
        <Button ref={inheritFocus} variant="primary" icon={Printer} onClick={() => print()}>
          {t.print}
        </Button>
      </div>
      <Index each={sheets()}>
        {(sheet) => (
          <ul class={styles.sheet}>
            <Index each={sheet()}>{(alien) => <Card alien={alien()} />}</Index>
          </ul>
        )}
      </Index>
    </section>
  );
}
