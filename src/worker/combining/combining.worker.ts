import { serve } from '../serve';
import { combiningService } from './service';

serve(combiningService);
