import { t } from '../../../src/i18n/columns';
import { t as missing } from '../../../src/i18n/tournaments/missing';
import { openFile } from '../support/test';

const SHEET = [
  'Fecha;Local;Visitante;Sets local;Sets visitante;Puntos local;Puntos visitante;Árbitro',
  '01/02/2027;Atlético Peñón;Búhos;3;1;3;0;Ana',
  '08/02/2027;Zorros;Atletico Peñon;2;3;1;2;Luis',
];

export async function columns(page, visitor) {
  await visitor.visit('tournaments/');
  await openFile(page, { name: 'Voleibol.csv', content: SHEET.join('\n') });
  await visitor.inspect('check-columns', visitor.modal.getByRole('radio'));
  await visitor.press(t.open);
  await visitor.inspect('season-so-far', page.getByText(missing.missing(1)), { isFresh: true });
}
