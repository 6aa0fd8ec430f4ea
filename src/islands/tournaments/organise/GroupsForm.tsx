import { Index, untrack, type JSX } from 'solid-js';
import type { Slot } from '../../../domain/tournaments/match';
import { t } from '../../../i18n/tournaments/board';
import { organising } from '../../../i18n/tournaments/organising';
import { createForm, Form } from '../../ui/form/Form';
import { Select, type Option } from '../../ui/Select';
import { useStage, useTournament } from '../context';
import { groupName, sideText } from '../phrases';
import styles from './organise.module.css';

const fieldOf = (slot: Slot): string => Object.values(slot).join(' ');

/** Fills the groups by hand. Each entrant is a field, so only those who were moved are sent. */
export function GroupsForm(props: { readonly onDone: () => void }): JSX.Element {
  const { doc, send } = useTournament();
  const stage = useStage('round-robin');
  const { id } = untrack(stage);
  const entrants = doc.view(async (service) =>
    (await service.entrants(id))?.sort((one, other) => one.group - other.group),
  );

  const form = createForm<Record<string, number>>({
    key: `groups ${id}`,
    saved: () =>
      Object.fromEntries(stage().entrants.map(({ slot, group }) => [fieldOf(slot), group])),
    save(changes) {
      const moves = stage().entrants.flatMap(({ slot }) => {
        const group = changes[fieldOf(slot)];
        return group === undefined ? [] : [{ slot, group }];
      });
      return send((service, isConfirmed) => service.regroup(id, moves, isConfirmed));
    },
    onDone: () => props.onDone(),
  });
  const groups = (): Option<number>[] =>
    Array.from({ length: stage().groups }, (_, value) => ({ value, label: groupName(value) }));

  return (
    <Form form={form} action={organising.save}>
      <ol class={styles.participants}>
        <Index each={entrants()}>
          {(side) => (
            <li>
              <b>{sideText(side())}</b>
              <Select
                label={organising.participants.detailOf(t.views.group, sideText(side()))}
                options={groups()}
                value={form.values()[fieldOf(side().slot)] ?? 0}
                onChange={(group) => form.set({ [fieldOf(side().slot)]: group })}
              />
            </li>
          )}
        </Index>
      </ol>
    </Form>
  );
}
