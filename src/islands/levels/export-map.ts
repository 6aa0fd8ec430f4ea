import { explain } from '../library/problems';
import { fileName, saveFile } from '../ui/files';
import type { LevelDoc } from './editor/editor';

export async function exportMap(doc: LevelDoc): Promise<void> {
  const made = await doc.ask((service) => service.tiledMap());
  if (!made.ok) return explain(made.problem);
  const { map, title } = made.value;
  // With the type of XML, some browsers would add an extension of their own.
  await saveFile(new File([map], fileName(title, 'tmx'), { type: 'application/octet-stream' }));
}
