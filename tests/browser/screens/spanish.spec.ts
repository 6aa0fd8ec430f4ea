import { tourEveryScreen } from './suite';

tourEveryScreen('es', 'phone, touch, dark');
