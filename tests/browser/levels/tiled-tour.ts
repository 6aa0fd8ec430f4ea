import { t } from '../../../src/i18n/layers';
import { openFile } from '../support/test';
import { MAP, TILESET } from './tiled-map';

export async function layers(page, visitor) {
  await visitor.visit('');
  await openFile(page, [MAP, TILESET]);
  await visitor.inspect('check-layers', visitor.modal.getByRole('img'));
  await visitor.press(t.cancel);
}
