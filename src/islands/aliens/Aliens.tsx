import type { JSX } from 'solid-js';
import { t } from '../../i18n/aliens/roster';
import { language } from '../../i18n/language';
import { Workspace } from '../workspace/Workspace';
import { RosterView } from './RosterView';

export default function Aliens(): JSX.Element {
  return (
    <Workspace
      kind="aliens"
      help={{ tips: t.tips, shortcuts: t.shortcuts }}
      start={{ title: t.untitled, seed: { language } }}
      example={() => ({
        title: t.exampleTitle,
        seed: { example: 'teaching', language },
        showsInside: true,
      })}
    >
      {(doc) => <RosterView doc={doc} />}
    </Workspace>
  );
}
