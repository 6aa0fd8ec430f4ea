import { number, translated } from './language';

const en = {
  link: 'Link',
  copyLink: 'Copy the link',
  sendLink: 'Send the link',
  saveFile: 'Download the file',
  sendFile: 'Send the file',
  onlyFile: (most: number): string =>
    `This is too large for a link of ${number(most)} characters. Send the file.`,
  loopback:
    'Recreo is running on this computer. On any other, the link works only when it is pasted into Recreo.',
};

const es: typeof en = {
  link: 'Enlace',
  copyLink: 'Copiar el enlace',
  sendLink: 'Enviar el enlace',
  saveFile: 'Descargar el archivo',
  sendFile: 'Enviar el archivo',
  onlyFile: (most) => `No cabe en un enlace de ${number(most)} caracteres. Envía el archivo.`,
  loopback:
    'Recreo está funcionando en este ordenador. En cualquier otro, el enlace solo sirve si se pega dentro de Recreo.',
};

export const t = translated({ en, es });
