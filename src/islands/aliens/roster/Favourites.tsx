import { Index, Show, type JSX } from 'solid-js';
import type { AlienCounter } from '../../../domain/aliens/constants';
import { t } from '../../../i18n/aliens/roster';
import { number } from '../../../i18n/language';
import type { AlienView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { useRoster } from '../context';
import { Emblem } from '../art/Emblem';
import styles from './Favourites.module.css';

interface RankingProps {
  readonly title: string;
  readonly aliens: readonly AlienView[];
  readonly counter: AlienCounter;
}

function Ranking(props: RankingProps): JSX.Element {
  const { show } = useRoster();
  return (
    <div>
      <h2>{props.title}</h2>
      <Show when={props.aliens.length > 0} fallback={<p>{t.noFavourites}</p>}>
        <ol aria-label={props.title}>
          <Index each={props.aliens}>
            {(alien) => (
              <li>
                <Button variant="quiet" onClick={() => show(alien().position)}>
                  <Emblem of={alien()} />
                  <span>{alien().name}</span>
                  <b title={t.columns[props.counter]}>×{number(alien()[props.counter])}</b>
                </Button>
              </li>
            )}
          </Index>
        </ol>
      </Show>
    </div>
  );
}

export function Favourites(): JSX.Element {
  const favourites = useRoster().doc.view((service) => service.favourites());
  return (
    <div class={styles.favourites}>
      <Show when={favourites()}>
        {(view) => (
          <>
            <Ranking title={t.mostChosen} aliens={view().mostChosen} counter="chosen" />
            <Ranking title={t.recent} aliens={view().recent} counter="used" />
          </>
        )}
      </Show>
    </div>
  );
}
