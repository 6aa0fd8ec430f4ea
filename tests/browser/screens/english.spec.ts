import { tourEveryScreen } from './suite';

tourEveryScreen('en', 'laptop by keyboard');
