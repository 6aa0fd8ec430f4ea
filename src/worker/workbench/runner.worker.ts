import { serve } from '../serve';
import { BenchRunner } from './runner';

serve(new BenchRunner());
