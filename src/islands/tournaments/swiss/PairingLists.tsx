import { createMemo, Index, Show, type JSX } from 'solid-js';
import type { Colour } from '../../../domain/tournaments/stages/swiss/constants';
import { region } from '../../../i18n/language';
import { pointsText, t } from '../../../i18n/tournaments/swiss/board';
import type { SwissRoundView } from '../../../worker/tournaments/swiss/views';
import { resultSign, sideHeadings, type SwissStageView } from './phrases';
import styles from './tables.module.css';

const words = t.pairings;

interface ListProps {
  readonly stage: SwissStageView;
  readonly round: SwissRoundView;
}

/** To be read, not tapped. */
export function PairingsByBoard(props: ListProps & { readonly blank: boolean }): JSX.Element {
  return (
    <table class={styles.list} aria-label={words.name}>
      <thead>
        <tr>
          <th scope="col">{words.board}</th>
          <th scope="col" data-column="name">
            {sideHeadings(props.stage).white}
          </th>
          <th scope="col">{t.standings.points[0]}</th>
          <th scope="col">{words.result}</th>
          <th scope="col">{t.standings.points[0]}</th>
          <th scope="col" data-column="name">
            {sideHeadings(props.stage).black}
          </th>
        </tr>
      </thead>
      <tbody>
        <Index each={props.round.boards}>
          {(board) => (
            <tr>
              <td data-column="board">{board().number}</td>
              <td data-column="name">{board().white.name}</td>
              <td>{pointsText(board().white.points)}</td>
              <td data-column="result">{!props.blank && resultSign(board().result)}</td>
              <td>{pointsText(board().black.points)}</td>
              <td data-column="name">{board().black.name}</td>
            </tr>
          )}
        </Index>
        <Index each={[...props.round.byes, ...props.round.absent]}>
          {(seat) => (
            <tr>
              <td />
              <td data-column="name">{seat().name}</td>
              <td>{pointsText(seat().points)}</td>
              <td>{'worth' in seat() ? words.absent : words.bye}</td>
              <td colspan={2} />
            </tr>
          )}
        </Index>
      </tbody>
    </table>
  );
}

interface NameRow {
  readonly name: string;
  readonly board?: number;
  readonly colour?: Colour;
  /** Or why there is none. */
  readonly opponent: string;
}

function rowsByName({ boards, byes, absent }: SwissRoundView): NameRow[] {
  const { compare } = new Intl.Collator(region(), { numeric: true });
  return [
    ...boards.flatMap(({ number: board, white, black }): NameRow[] => [
      { name: white.name, board, colour: 'white', opponent: black.name },
      { name: black.name, board, colour: 'black', opponent: white.name },
    ]),
    ...byes.map(({ name }) => ({ name, opponent: words.bye })),
    ...absent.map(({ name }) => ({ name, opponent: words.absent })),
  ].sort((one, other) => compare(one.name, other.name));
}

/** For players looking for their board. */
export function PairingsByName(props: ListProps): JSX.Element {
  const rows = createMemo(() => rowsByName(props.round));
  return (
    <table class={styles.list} aria-label={words.byName}>
      <thead>
        <tr>
          <th scope="col" data-column="name">
            {words.player}
          </th>
          <th scope="col">{words.board}</th>
          <Show when={props.stage.showsColours}>
            <th scope="col">{words.colour}</th>
          </Show>
          <th scope="col" data-column="name">
            {words.opponent}
          </th>
        </tr>
      </thead>
      <tbody>
        <Index each={rows()}>
          {(row) => (
            <tr>
              <th scope="row" data-column="name">
                {row().name}
              </th>
              <td data-column="board">{row().board ?? '–'}</td>
              <Show when={props.stage.showsColours}>
                <td data-colour={row().colour}>
                  <Show when={row().colour}>{(colour) => <>{words.sides[colour()]}</>}</Show>
                </td>
              </Show>
              <td data-column="opponent">{row().opponent}</td>
            </tr>
          )}
        </Index>
      </tbody>
    </table>
  );
}
