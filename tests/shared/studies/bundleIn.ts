import { bundleSchema } from '../../../shared/studies/bundle';
import { BUNDLE_TAG } from '../../../shared/studies/template';

/** The bundle in the text of a playtest file. */
export const bundleIn = (page: string) =>
  bundleSchema.parse(JSON.parse(page.split(BUNDLE_TAG)[1].split('</script>')[0]));
