// Audits a screen with axe. With TEST_SURVEY=FOLDER, every kind of screen that a test visits is audited and pictured.

import { existsSync, writeFileSync } from "node:fs";
import axe from "axe-core";

const SIZES = { phone: [390, 844], laptop: [1280, 720], projector: [1920, 1080] };

/** What axe finds wrong with the screen, a line for each element. */
export async function audit(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // A colour on its way from one value to another has neither's contrast.
  await page.evaluate("for (const it of document.getAnimations()) try { it.finish(); } catch {}");
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
}

/** Pictures the screen at its own size, and at a laptop's. */
export async function picture(page, name) {
  const size = page.viewportSize();
  const [width, height] = SIZES.laptop;
  await page.screenshot({ path: `${name}.png`, fullPage: !(await page.locator("dialog").count()) });
  await page.setViewportSize({ width, height });
  await page.screenshot({ path: `${name}.laptop.png` });
  await page.setViewportSize(size);
}

/** A name for the kind of screen that is on show. It runs in the page. */
function kindOfScreen() {
  const { document } = globalThis;
  const parts = [...document.querySelectorAll("main, main > *")].map((it) => it.classList[0]);
  const words = [...new Set(parts), document.querySelector("dialog")?.ariaLabel];
  return words.join(" ").trim().replace(/\W+/g, "-").slice(0, 120);
}

export async function survey(page, folder) {
  const name = `${folder}/${await page.evaluate(kindOfScreen)}`;
  if (existsSync(`${name}.txt`)) return;
  writeFileSync(`${name}.txt`, "");
  const size = page.viewportSize();
  const found = new Set();
  for (const [device, [width, height]] of Object.entries(SIZES)) {
    await page.setViewportSize({ width, height });
    for (const line of await audit(page)) found.add(`${line}\n`);
    await page.screenshot({ path: `${name}.${device}.png` });
  }
  await page.setViewportSize(size);
  writeFileSync(`${name}.txt`, [...found].join(""));
}
