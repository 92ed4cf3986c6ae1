import { describe, expect, test } from 'vitest';
import { acceleratorOf, chordsOf, showChord } from '../../renderer/ui/keys';

const chord = (key: string, code: string, held = '', mac = false) =>
  chordsOf(
    {
      key,
      code,
      ctrlKey: held.includes('ctrl'),
      metaKey: held.includes('cmd'),
      shiftKey: held.includes('shift'),
      altKey: held.includes('alt'),
    },
    mac,
  );

describe('a key press means', () => {
  test.each([
    ['undo on AZERTY', 'z', 'KeyW', 'ctrl', ['Mod+Z']],
    ['redo on QWERTZ', 'y', 'KeyZ', 'ctrl', ['Mod+Y']],
    ['the brush on Dvorak', 'b', 'KeyN', '', ['B']],
    ['the brush with Caps Lock', 'B', 'KeyB', '', ['B']],
    ['the next layer', 'L', 'KeyL', 'shift', ['Shift+L']],
    ['no undo for Dvorak’s semicolon on the Z key', ';', 'KeyZ', 'ctrl', ['Mod+;']],
    ['a digit on AZERTY', '&', 'Digit1', '', ['1']],
    ['a shifted digit on AZERTY', '1', 'Digit1', 'shift', ['1']],
    ['a keypad digit', '7', 'Numpad7', '', ['7']],
    ['an arrow on the keypad', 'ArrowUp', 'Numpad8', '', ['ArrowUp']],
    ['zoom out before the digit on AZERTY', '-', 'Digit6', 'ctrl', ['Mod+-', 'Mod+6']],
    ['a bracket typed with AltGr', '[', 'Digit8', 'ctrl alt', ['[']],
    ['a shifted question mark', '?', 'Minus', 'shift', ['?']],
    ['zoom in with Shift', '+', 'Equal', 'ctrl shift', ['Mod++']],
    ['undo in Cyrillic', 'я', 'KeyZ', 'ctrl', ['Mod+Z']],
    ['a bracket in Cyrillic', 'х', 'BracketLeft', '', ['[']],
    ['save in Greek', 'σ', 'KeyS', 'ctrl', ['Mod+S']],
    ['pick for the Turkish dotless i', 'ı', 'KeyI', '', ['I']],
    ['pick for the Turkish dotted i', 'i', 'Quote', '', ['I']],
    ['nothing with Alt', 'e', 'KeyE', 'alt', []],
    ['nothing with the Windows key', 'e', 'KeyE', 'cmd', []],
  ])('%s', (_name, key, code, held, expected) => {
    expect(chord(key, code, held)).toEqual(expected);
  });

  test('on macOS, Cmd in place of Ctrl', () => {
    expect(chord('z', 'KeyZ', 'cmd shift', true)).toEqual(['Mod+Shift+Z']);
    expect(chord('z', 'KeyZ', 'ctrl', true)).toEqual([]);
    expect(chord('[', 'Digit5', 'alt', true)).toEqual(['[']);
  });
});

test('chords are shown, and given to native menus, in each system’s spelling', () => {
  expect([showChord('Mod+Shift+Z', false), showChord('Mod+Shift+Z', true)]).toEqual(['Ctrl+Shift+Z', '⌘⇧Z']);
  expect(['Mod++', 'Mod+S', 'B'].map(acceleratorOf)).toEqual(['CmdOrCtrl+Plus', 'CmdOrCtrl+S', undefined]);
  expect(['Mod+ArrowUp', 'Mod+Shift+ArrowLeft'].map(acceleratorOf)).toEqual([
    'CmdOrCtrl+Up',
    'CmdOrCtrl+Shift+Left',
  ]);
});
