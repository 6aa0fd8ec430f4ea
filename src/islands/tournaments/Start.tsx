import { Sparkles, Trophy } from 'lucide';
import { createSignal, type JSX } from 'solid-js';
import { LIMITS } from '../../domain/constants';
import type { Seed } from '../../domain/tournaments/lineup';
import { t } from '../../i18n/tournaments';
import { createDocument } from '../library/opening';
import Recent from '../library/Recent';
import { Button } from '../ui/Button';
import { NamesBox } from './NamesBox';
import styles from './Start.module.css';

const EXAMPLE: Seed = {
  names: t.start.exampleNames.join('\n'),
  scores: false,
  played: [['home', 'draw', 'away'], ['away', 'home', 'home'], ['draw']],
};

export function Start(): JSX.Element {
  const [title, setTitle] = createSignal('');
  const [names, setNames] = createSignal('');
  const [scores, setScores] = createSignal(false);

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const seed = { names: names(), scores: scores() };
    void createDocument('tournaments', title().trim() || t.start.defaultTitle, seed);
  }

  return (
    <div class={styles.start}>
      <form class={styles.form} onSubmit={create}>
        <header>
          <h2>{t.start.heading}</h2>
          <p>{t.start.lead}</p>
        </header>
        <NamesBox value={names()} onInput={setNames} scores={scores()} />
        <div class={styles.options}>
          <label class="field">
            {t.start.title}
            <input
              type="text"
              maxLength={LIMITS.nameLength}
              placeholder={t.start.defaultTitle}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </label>
          <label class="check">
            <input type="checkbox" onChange={(event) => setScores(event.currentTarget.checked)} />
            {t.start.scores}
          </label>
        </div>
        <div class="row">
          <Button type="submit" variant="primary" icon={Trophy}>
            {t.start.create}
          </Button>
          <Button
            variant="quiet"
            icon={Sparkles}
            onClick={() => void createDocument('tournaments', t.start.exampleTitle, EXAMPLE)}
          >
            {t.start.example}
          </Button>
        </div>
      </form>
      <Recent kind="tournaments" />
    </div>
  );
}
