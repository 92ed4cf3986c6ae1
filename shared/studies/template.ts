/** In the built renderer's folder. It is no `.html` file, because it is not a page until it is filled. */
export const TEMPLATE_FILE = 'playtest-template.txt';
export const RULES_ELEMENT = 'levelwright-rules';
export const BUNDLE_ELEMENT = 'levelwright-playtest';
export const BUNDLE_TAG = `<script type="application/json" id="${BUNDLE_ELEMENT}">`;
