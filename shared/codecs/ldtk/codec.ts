import type { Codec } from '../codec';
import { readLdtk } from './read';
import { writeLdtk } from './write';

export const ldtk: Codec = {
  id: 'ldtk',
  label: 'LDtk',
  extensions: ['.ldtk', '.json'],
  companions: ['.ldtkl', '.png', '.aseprite'],
  recognises: (file) => /"defs"\s*:/.test(file.text()) && /"jsonVersion"\s*:/.test(file.text()),
  read: readLdtk,
  write: writeLdtk,
};
