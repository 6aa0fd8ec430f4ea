import { engine } from './documents/engine';
import { serve } from './serve';

serve(engine);
