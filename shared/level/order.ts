import { fold } from '../base/text';

/** Orders names as people count: "2" before "10", whatever the case or accents, in every locale alike. */
export function naturalCompare(a: string, b: string): number {
  return compareText(sortKey(a), sortKey(b)) || compareText(a, b);
}

function sortKey(name: string): string {
  return (
    fold(name)
      // A number's length goes before its digits, so text order is numeric order at any size.
      .replace(
        /0*(\d+)/g,
        (_number, digits: string) => `0${String.fromCharCode(0x100 + digits.length)}${digits}`,
      )
      // A folder's files stay together, and "gate.json" comes before "gate-2.json".
      .replaceAll('/', '\u0001')
      .replaceAll('.', '\u0002')
  );
}

function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
