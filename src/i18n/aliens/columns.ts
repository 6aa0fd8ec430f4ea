import type { AlienColumn } from '../../domain/aliens/constants';
import { translated } from '../language';

export const COLUMN_NAMES = translated<Record<AlienColumn, string>>({
  en: {
    name: 'Name',
    intelligence: 'Intelligence',
    strength: 'Strength',
    speed: 'Speed',
    endurance: 'Endurance',
    total: 'Total',
    used: 'Times used',
    chosen: 'Times chosen',
    won: 'Battles won',
  },
  es: {
    name: 'Nombre',
    intelligence: 'Inteligencia',
    strength: 'Fuerza',
    speed: 'Velocidad',
    endurance: 'Resistencia',
    total: 'Total',
    used: 'Veces usado',
    chosen: 'Veces elegido',
    won: 'Batallas ganadas',
  },
});
