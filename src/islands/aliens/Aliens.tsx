import type { JSX } from 'solid-js';
import { t } from '../../i18n/aliens';
import { Workspace } from '../workspace/Workspace';
import { RosterView } from './RosterView';

export default function Aliens(): JSX.Element {
  return (
    <Workspace
      kind="aliens"
      help={{ tips: t.tips, shortcuts: t.shortcuts }}
      start={{ title: t.untitled, seed: undefined }}
    >
      {(doc) => <RosterView doc={doc} />}
    </Workspace>
  );
}
