import { tourEveryScreen } from './suite';

tourEveryScreen('es', 'phone by touch');
