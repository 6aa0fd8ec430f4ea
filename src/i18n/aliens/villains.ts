import type { Villain } from '../../domain/aliens/adventure/constants';
import { translated } from '../language';

const en: Record<Villain, readonly [name: string, taunt: string]> = {
  can: ['Tin Terror', 'Nobody kicks this can!'],
  crab: ['Clamps', 'Nice watch. It’s mine now.'],
  tyre: ['Burnout', 'Eat my dust!'],
  drone: ['Buzzkill', 'I zzzee everything.'],
  king: ['The Scrap King', 'I’ll turn you into spare parts!'],
  snowball: ['Chilly Billy', 'Catch this!'],
  penguin: ['Captain Flipper', 'Walk the ice plank!'],
  jelly: ['Lady Sting', 'Come closer. Give me a hug.'],
  yeti: ['Shaggy Doom', 'WHO WOKE ME UP?'],
  queen: ['Queen Icicle', 'You’ll make a lovely statue.'],
  bat: ['Screech', 'Lights out!'],
  eye: ['Agent Peep', 'I’ve got my eye on you.'],
  slime: ['Sir Snot', 'Stick around, old chap.'],
  spider: ['Tangle', 'Eight legs beat two.'],
  eclipse: ['Emperor Eclipse', 'I will put out every star!'],
};

const es: typeof en = {
  can: ['Latoso', '¡Vengo a dar la lata!'],
  crab: ['Tenazas', 'Bonito reloj. Me lo quedo.'],
  tyre: ['Derrape', '¡Vas a tragar polvo!'],
  drone: ['Zumbón', 'Te tengo localizzzado.'],
  king: ['El Rey Chatarra', '¡Te voy a dejar para piezas!'],
  snowball: ['Tiritón', '¡Bola va!'],
  penguin: ['Capitán Aleta', '¡Al agua, grumete!'],
  jelly: ['Doña Calambre', 'Ven, dame un abrazo.'],
  yeti: ['Greñas', '¿QUIÉN ME HA DESPERTADO?'],
  queen: ['La Reina Carámbano', 'Serás una estatua preciosa.'],
  bat: ['Chillido', '¡Fuera luces!'],
  eye: ['Agente Fisgón', 'No te quito el ojo de encima.'],
  slime: ['Don Moco', 'De aquí no te despegas.'],
  spider: ['Maraña', 'Ocho patas pueden más que dos.'],
  eclipse: ['El Emperador Eclipse', '¡Apagaré todas las estrellas!'],
};

export const VILLAIN_WORDS = translated({ en, es });
