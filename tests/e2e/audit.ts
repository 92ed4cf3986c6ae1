import { expect, type Page } from '@playwright/test';
import axeCore from 'axe-core';

/** The themes differ in colour alone. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/** Every rule in one theme, and colour in the other. A finding does not end the test, so one run lists them all. */
export async function audit(page: Page, view: string, within = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source);
  // Figures dim for a moment while new ones are on the way. They are judged in the colours that they rest in.
  const atRest = await page.addStyleTag({ content: '[data-outdated] { opacity: 1 !important; }' });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Colours that are still fading would be judged half way.
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((one) => one.playState !== 'running' || one.effect!.getTiming().iterations === Infinity),
    );
    const violations = await page.evaluate(
      async ([part, runOnly]) => {
        const { axe } = window as unknown as { axe: typeof axeCore };
        return (await axe.run(part, { resultTypes: ['violations'], ...(runOnly && { runOnly }) })).violations;
      },
      [within, colorScheme === 'light' ? COLOR_RULES : null] as const,
    );
    const findings = violations.flatMap(({ id, impact, nodes }) =>
      nodes
        .slice(0, 3)
        .map(({ html, failureSummary }) => `${impact} ${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
    expect.soft(findings, `${view}, ${colorScheme}`).toEqual([]);
  }
  await atRest.evaluate((style) => style.parentNode?.removeChild(style));
}
