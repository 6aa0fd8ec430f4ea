import type { JSX } from 'solid-js';
import { t } from '../../i18n/workbench/bench';
import { Workspace } from '../workspace/Workspace';
import { BenchView } from './BenchView';

export default function Workbench(): JSX.Element {
  return (
    <Workspace
      kind="workbench"
      help={{ tips: t.tips, shortcuts: t.shortcuts }}
      start={{ title: t.untitled, seed: { structure: 'bst' } }}
      example={() => ({ title: t.exampleTitle, seed: { structure: 'avl', hasExample: true } })}
    >
      {(doc) => <BenchView doc={doc} />}
    </Workspace>
  );
}
