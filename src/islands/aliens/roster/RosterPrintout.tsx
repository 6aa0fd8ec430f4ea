import { For, Show, type JSX } from 'solid-js';
import { NUMBER_COLUMNS } from '../../../domain/aliens/constants';
import { t } from '../../../i18n/aliens/roster';
import { language } from '../../../i18n/language';
import { Printout } from '../../workspace/Printout';
import { useRoster } from '../context';

const MOST_PRINTED = 500;

export function RosterPrintout(): JSX.Element {
  const { doc } = useRoster();
  const query = { filter: '', sorting: undefined, language };
  return (
    <Printout doc={doc} load={() => doc.ask((service) => service.table(query, 0, MOST_PRINTED))}>
      {({ rows, count }) => (
        <>
          <Show when={count > rows.length}>
            <p>{t.printedPart(rows.length, count)}</p>
          </Show>
          <table>
            <thead>
              <tr>
                <For each={['name', ...NUMBER_COLUMNS] as const}>
                  {(column) => <th scope="col">{t.short[column]}</th>}
                </For>
              </tr>
            </thead>
            <tbody>
              <For each={rows}>
                {(alien) => (
                  <tr>
                    <th scope="row">{alien.name}</th>
                    <For each={NUMBER_COLUMNS}>{(column) => <td>{alien[column]}</td>}</For>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </>
      )}
    </Printout>
  );
}
