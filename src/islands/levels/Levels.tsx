import { Show, untrack, type JSX } from 'solid-js';
import { t } from '../../i18n/levels';
import { t as play } from '../../i18n/levels/play';
import { Workspace } from '../workspace/Workspace';
import type { LevelDoc } from './doc';
import { Maker } from './Maker';

const HELP = { tips: t.help.tips, shortcuts: [...t.help.shortcuts, ...play.shortcuts] };

function OpenLevel(props: { readonly doc: LevelDoc }): JSX.Element {
  const overview = untrack(() => props.doc).view((service) => service.overview());
  return <Show when={overview()}>{(level) => <Maker doc={props.doc} level={level()} />}</Show>;
}

export default function Levels(): JSX.Element {
  return (
    <Workspace kind="levels" help={HELP} start={{ title: t.untitled, seed: {} }}>
      {(doc) => <OpenLevel doc={doc} />}
    </Workspace>
  );
}
