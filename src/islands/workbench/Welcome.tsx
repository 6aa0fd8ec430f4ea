import { Sparkles } from 'lucide';
import { Index, type JSX } from 'solid-js';
import type { StructureName } from '../../domain/structures/registry';
import { BASE } from '../../i18n/routes';
import { t } from '../../i18n/workbench/bench';
import type { BenchOverview } from '../../worker/workbench/views';
import { Button } from '../ui/Button';
import styles from './BenchView.module.css';
import { edit, type BenchDoc } from './commands';

interface WelcomeProps {
  readonly doc: BenchDoc;
  readonly overview: BenchOverview;
  readonly onChoose: (structure: StructureName) => unknown;
}

/** An empty list: what the structure is, an example, and the other structures. */
export function Welcome(props: WelcomeProps): JSX.Element {
  return (
    <div class={styles.welcome}>
      <img src={`${BASE}art/workbench.svg`} alt="" width="240" height="120" />
      <h2>{props.overview.setups[0].title}</h2>
      <p>{props.overview.about}</p>
      <Button
        icon={Sparkles}
        onClick={() => void edit(props.doc, (service) => service.addExample())}
      >
        {t.example}
      </Button>
      <div role="group" aria-label={t.others}>
        <Index each={props.overview.structures}>
          {(structure) => (
            <Button
              variant="quiet"
              aria-pressed={structure().name === props.overview.setups[0].structure}
              onClick={() => props.onChoose(structure().name)}
            >
              {structure().label}
            </Button>
          )}
        </Index>
      </div>
    </div>
  );
}
