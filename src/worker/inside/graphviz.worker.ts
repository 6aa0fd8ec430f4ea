import { serve } from '../serve';
import { render } from './render';

const graphviz = { render };

export type Graphviz = typeof graphviz;

serve(graphviz);
