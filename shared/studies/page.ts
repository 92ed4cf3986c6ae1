import { utf8Of } from '../base/decode';
import { LabRefused } from '../lab/limits';
import type { Bundle } from './bundle';
import { BUNDLE_TAG } from './template';

/** Small enough for any mail or chat. */
const MAX_PAGE_BYTES = 2_000_000;

/** JSON that no text inside it can turn into markup. */
function embeddable(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** Throws `LabRefused` when the page would be too large. */
export function studyPage(template: string, bundle: Bundle): string {
  const at = template.indexOf(BUNDLE_TAG) + BUNDLE_TAG.length;
  const page = template.slice(0, at) + embeddable(bundle) + template.slice(at);
  const bytes = utf8Of(page).length;
  if (bytes < MAX_PAGE_BYTES) return page;
  throw new LabRefused(
    `The playtest would take ${(bytes / 1e6).toFixed(1)} MB, and must stay under ${MAX_PAGE_BYTES / 1e6} MB. Choose fewer levels${bundle.arms.length > 1 ? ' or arms' : ''}.`,
  );
}

export function isStudyPage(text: string): boolean {
  return text.includes(BUNDLE_TAG);
}
