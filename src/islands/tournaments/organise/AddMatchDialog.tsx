import { For, Show, untrack, type JSX } from 'solid-js';
import { SIDES } from '../../../domain/tournaments/constants';
import type { Slot } from '../../../domain/tournaments/match';
import { t } from '../../../i18n/tournaments/board';
import { organising } from '../../../i18n/tournaments/organising';
import { Dialog } from '../../ui/Dialog';
import { createForm, Form } from '../../ui/form/Form';
import type { Option } from '../../ui/Select';
import { roundOptions, SelectField } from '../choices';
import { useStageInView, useTournament } from '../context';
import { groupName, joined, sideText } from '../phrases';

export default function AddMatchDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { doc, send } = useTournament();
  const inView = useStageInView();
  const { id, label } = untrack(inView.stage);
  const entrants = doc.view((service) => service.sidesToAdd(id));
  const options = (): Option<Slot>[] =>
    (entrants() ?? []).map((side) => ({
      value: side.slot,
      label: joined(label.isGrouped && groupName(side.group), sideText(side)),
    }));
  const hasRounds = label.kind === 'round-robin';
  const slotAt = (index: number): Slot => options()[index]?.value ?? { kind: 'unknown' };

  const form = createForm({
    key: `new match ${id}`,
    isCommand: true,
    saved: () => ({ round: inView.round(), home: slotAt(0), away: slotAt(1) }),
    async save(_, { round, home, away }) {
      const isDone = await send((service) => service.addMatch(id, round, home, away));
      if (isDone && hasRounds) inView.setRound(round);
      return isDone;
    },
    onDone: () => props.onClose(),
  });

  return (
    <Show when={entrants()}>
      <Dialog title={t.actions.addMatch} onClose={props.onClose}>
        <Show when={options().length > 0} fallback={<p>{organising.match.nobodyToAdd}</p>}>
          <Form form={form} action={t.actions.addMatch}>
            <Show when={!hasRounds}>
              <p>{organising.match.forPlace}</p>
            </Show>
            <For each={SIDES}>
              {(side) => (
                <SelectField
                  label={organising.match[side]}
                  options={options()}
                  value={form.values()[side]}
                  onChange={(slot) => form.set({ [side]: slot })}
                />
              )}
            </For>
            <Show when={hasRounds}>
              <SelectField
                label={t.round.word}
                options={roundOptions(inView.stage().roundCount + 1)}
                value={form.values().round}
                onChange={(round) => form.set({ round })}
              />
            </Show>
          </Form>
        </Show>
      </Dialog>
    </Show>
  );
}
