import { number, translated } from './language';

const en = {
  title: 'QR code',
  codeOf: (title: string): string => `QR code that opens “${title}”`,
  pointCamera: 'Point a camera at it.',
  opensCopy: 'It opens a copy of the document as it is now.',
  comeCloser: 'This code is dense: hold the camera close, or print it large.',
  savePicture: 'Save the picture',
  tooLong: (length: number, most: number): string =>
    `This link has ${number(length)} characters, and a QR code holds ${number(most)}. Share the link or the file instead.`,
};

const es: typeof en = {
  title: 'Código QR',
  codeOf: (title) => `Código QR que abre «${title}»`,
  pointCamera: 'Apunta con una cámara.',
  opensCopy: 'Abre una copia del documento tal como está ahora.',
  comeCloser: 'El código es muy denso: acerca la cámara o imprímelo en grande.',
  savePicture: 'Guardar la imagen',
  tooLong: (length, most) =>
    `Este enlace tiene ${number(length)} caracteres y en un código QR caben ${number(most)}. Comparte el enlace o el archivo.`,
};

export const t = translated({ en, es });
