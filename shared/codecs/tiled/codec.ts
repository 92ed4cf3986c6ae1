import type { Codec } from '../codec';
import { readTiled } from './read';
import { writeTiled } from './write';

export const tiled: Codec = {
  id: 'tiled',
  label: 'Tiled',
  extensions: ['.tmx', '.tmj', '.json'],
  companions: ['.tsx', '.tsj', '.tx', '.tj', '.png', '.jpg', '.jpeg', '.gif', '.bmp', '.webp'],
  recognises(file) {
    const text = file.text();
    return /^\s*</.test(text)
      ? /<map[\s>]/.test(text)
      : /"tilewidth"\s*:/.test(text) && /"layers"\s*:/.test(text);
  },
  read: readTiled,
  write: writeTiled,
};
