import { serve } from '../../serve';
import { searcher } from './searcher';

serve(searcher);
