/** The ways in which people, their editors and their spreadsheets save a clean file. */

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

type Saving = (text: string) => string | Uint8Array;

const ANY_TEXT: Record<string, Saving> = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
};

/** The names that a director gives its own values are not keywords. */
const OWN_NAMES = /^"(won|speed|difficulty)":$/;
export const ANY_JSON: Record<string, Saving> = {
  ...ANY_TEXT,
  comments: (text) => `// mine\n${text.replaceAll(',\n', ', /* why */\n')}`,
  'trailing commas': (text) => text.replace(/([^,[{])\n/g, '$1,\n'),
  'keywords in upper case': (text) =>
    text
      .replace(/"(game|role|kind|metric|better)": "\w+"/g, (field) => field.toUpperCase())
      .replace(/"\w+":/g, (key) => (OWN_NAMES.test(key) ? key : key.toUpperCase())),
  'numbers as text': (text) => text.replace(/(: |^ +)(-?[\d.]+)(?=,?$)/gm, '$1"$2"'),
  'percentages and decimal commas': (text) =>
    text
      .replace(
        /("(?:target|novice|casual|expert|speed)": )([\d.]+)/g,
        (_, key, share) => `${key}"${Math.round(share * 100)}%"`,
      )
      .replace(/(: \d+)\.(\d+)(?=,?$)/gm, (number) => `: "${number.slice(2).replace('.', ',')}"`),
};

export const ANY_TABLE: Record<string, Saving> = {
  ...ANY_TEXT,
  tabs: (text) => text.replaceAll(',', '\t'),
  'semicolons and decimal commas': (text) => text.replaceAll(',', ';').replaceAll('.', ','),
  'a title': (text) => `Export of Monday\n\n${text}`,
  'blank rows': (text) => text.replaceAll('\n', '\n\n,,\n'),
  'a header in upper case': (text) => text.replace(/.*/, (header) => header.toUpperCase()),
};
