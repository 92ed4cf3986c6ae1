type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** Layouts put these anywhere, so they match whatever Shift, Option or AltGr they need. */
const SYMBOLS = [...'[]?+-=,./;\\`'];
const SYMBOL_CODES: Readonly<Record<string, string>> = { BracketLeft: '[', BracketRight: ']' };

const NAMED_KEY =
  /^(Shift\+)?([A-Z]|F\d\d?|Enter|Delete|Backspace|Insert|Home|End|Page(Up|Down)|Arrow(Left|Right|Up|Down))$/;

/** Whether it can be a command's shortcut, in the page and in a native menu. */
export function isChord(value: unknown): value is string {
  const key = typeof value === 'string' ? value.replace(/^Mod\+/, '') : '';
  return NAMED_KEY.test(key) || /^\d$/.test(key) || SYMBOLS.includes(key);
}

/** The chords that a key press may mean, the likeliest first. */
export function chordsOf(
  { key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyPress,
  mac: boolean,
): string[] {
  // Windows reports AltGr as Ctrl with Alt.
  const altGr = ctrlKey && altKey;
  if (!altGr && (mac ? ctrlKey : metaKey)) return [];
  const mod = !altGr && (mac ? metaKey : ctrlKey) ? 'Mod+' : '';
  const chords = SYMBOLS.includes(key) ? [mod + key] : [];
  if (altKey) return chords;

  const shift = shiftKey ? 'Shift+' : '';
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (/^[a-z]$/i.test(key)) chords.push(mod + shift + key.toUpperCase());
  else if (/^[A-Z]\w+$/.test(key) && key !== 'Dead') chords.push(mod + shift + key);
  else if (digit) chords.push(mod + digit);
  else if (/^[\p{L}\p{M}]+$/u.test(key)) {
    const letter = /^Key([A-Z])$/.exec(code)?.[1];
    if (letter) chords.push(mod + shift + letter);
    else if (code in SYMBOL_CODES) chords.push(mod + SYMBOL_CODES[code]);
  }
  return chords;
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
};

export function showChord(chord: string, mac: boolean): string {
  const named = chord.replace(/\w+$/, (key) => KEY_NAMES[key] ?? key);
  return mac ? named.replace('Mod+', '⌘').replace('Shift+', '⇧') : named.replace('Mod+', 'Ctrl+');
}

/** A native menu would take a plain letter from a text field, so only chords with Ctrl or Cmd get one. */
export function acceleratorOf(chord: string | undefined): string | undefined {
  return chord?.startsWith('Mod+')
    ? chord.replace('Mod+', 'CmdOrCtrl+').replace('+Arrow', '+').replace(/\+\+$/, '+Plus')
    : undefined;
}
