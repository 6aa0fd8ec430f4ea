import { number, translated } from './language';

const en = {
  share: 'Share',
  shareLink: 'Share a link',
  readyToShare: 'It is ready to send.',
  linkCopied: 'Link copied. The whole document travels inside it.',
  notCopied: 'The browser did not allow copying the link. Export the document and send the file.',
  tooLargeForLink: (most: number): string =>
    `This document is too large for a link of ${number(most)} characters. Export it and send the file.`,
  loopback:
    'Recreo is running on this computer, so a link would open for nobody else. Send the file instead: anyone can open it in their own Recreo.',
  sendFile: 'Download the file',
  linkForHere: 'Link for this computer',
};

const es: typeof en = {
  share: 'Compartir',
  shareLink: 'Compartir un enlace',
  readyToShare: 'Ya se puede enviar.',
  linkCopied: 'Enlace copiado. El documento entero viaja dentro.',
  notCopied: 'El navegador no ha dejado copiar el enlace. Exporta el documento y envía el archivo.',
  tooLargeForLink: (most) =>
    `Este documento no cabe en un enlace de ${number(most)} caracteres. Expórtalo y envía el archivo.`,
  loopback:
    'Recreo está funcionando en este ordenador, así que nadie más podría abrir un enlace. Envía el archivo: cualquiera puede abrirlo en su propio Recreo.',
  sendFile: 'Descargar el archivo',
  linkForHere: 'Enlace para este ordenador',
};

export const t = translated({ en, es });
