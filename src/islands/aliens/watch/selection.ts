import type { Accessor } from 'solid-js';
import type { CriterionRequest } from '../../../domain/aliens/ranking';
import type { AliensService } from '../../../worker/aliens/service';
import type { SelectionView } from '../../../worker/aliens/views';
import type { Remote } from '../../engine/remote';
import { useRoster } from '../context';

export interface SelectionControls {
  readonly view: Accessor<SelectionView>;
  readonly startGuided: (request: CriterionRequest) => void;
  readonly next: () => void;
  readonly win: () => void;
  readonly choose: (typed: string) => void;
  readonly stop: () => void;
}

/** The worker's selection. Its commands also turn the dial to the alien that was selected. */
export function createSelection(): SelectionControls {
  const { doc, show } = useRoster();
  const view = doc.view((service) => service.selection());

  function step(task: (service: Remote<AliensService>) => Promise<SelectionView>): void {
    void doc.edit(task).then((after) => {
      const hasTransformed = after.mode === 'guided' || (after.mode === 'free' && !after.miss);
      if (hasTransformed && after.current) show(after.current.position);
    });
  }

  return {
    view: () => view() ?? { mode: 'idle' },
    startGuided: (request) => step((service) => service.startGuided(request)),
    next: () => step((service) => service.next()),
    win() {
      const before = view();
      if (before?.mode === 'guided') show(before.current.position);
      step((service) => service.win());
    },
    choose: (typed) => step((service) => service.choose(typed)),
    stop: () => step((service) => service.stop()),
  };
}
