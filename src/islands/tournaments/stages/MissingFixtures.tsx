import type { JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/missing';
import { Button } from '../../ui/Button';
import { useStageInView, useTournament } from '../context';
import styles from './stages.module.css';

/** For a season so far, of which nobody can be champion. */
export function MissingFixtures(): JSX.Element {
  const { send } = useTournament();
  const { stage } = useStageInView();
  function complete(how: 'add' | 'finish'): void {
    const { id } = stage();
    void send((service) => service.completeSeason(id, how));
  }
  return (
    <div class={styles.prompt}>
      <p>{t.missing(stage().missingFixtures)}</p>
      <Button variant="primary" onClick={() => complete('add')}>
        {t.add}
      </Button>
      <Button onClick={() => complete('finish')}>{t.finish}</Button>
    </div>
  );
}
