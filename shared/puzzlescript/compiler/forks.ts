// Words that only forks of PuzzleScript know, so that a game written for one is told so.

const PLUS = 'PuzzleScript Plus and PuzzleScript Next';
export const NEXT = 'PuzzleScript Next';
export const PATTERN = 'Pattern:Script and PuzzleScript Next';

type Place = 'prelude' | 'object' | 'rule' | 'level';

const WORDS: Record<Place, readonly (readonly [fork: string, word: RegExp])[]> = {
  prelude: [
    [PLUS, /^(?:mouse_|level_select|tween_|smoothscreen|sitelock_|runtime_metadata_)\w*$/],
    [PLUS, /^(?:case_sensitive|sprite_size|custom_font|font_size|local_radius|nokeyboard|status_line)$/],
    [PLUS, /^(?:(?:title|author|keyhint)_color|text_controls|text_message_continue|message_text_align)$/],
    [PLUS, /^(?:skip_title_screen|continue_is_level_select)$/],
    [PATTERN, /^game_uri$|level_title/],
    [NEXT, /^(?:animate_interval|allow_undo_level|enable_pause|load_images|export_options|debug_switch)$/],
    [NEXT, /^\/\//],
  ],
  object: [
    [PLUS, /^copy:/],
    [NEXT, /^(?:text|canvas|scale):|^\/\/./],
    [PATTERN, /^\w+:[\w<>^]/],
  ],
  rule: [
    [PLUS, /^(?:global|goto|quit|undo|nosave|status)$/],
    [NEXT, /^(?:once|gosub|subroutine|log|link|border|[lrm]click|reaction|afx\d+)$|^\/\/./],
    [PATTERN, /^\w+:[\w<>^]/],
  ],
  level: [
    [PLUS, /^(?:section|goto)$/],
    [PATTERN, /^(?:level|title(?::\w+)?)$/],
    [NEXT, /^(?:link|input)$/],
  ],
};

/** The forks that give this lower-case word a meaning in this part of a game. */
export function forkOf(place: Place, word: string): string | undefined {
  return WORDS[place].find(([, pattern]) => pattern.test(word))?.[0];
}
