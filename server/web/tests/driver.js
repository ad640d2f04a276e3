// Works a browser for tests/tests/browser. Each line of input is [verb, tab, ...arguments], and gets one line in answer.

import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { RUN_OF_TAPS } from "#browser/taps.js";
import { launch } from "./launch.js";
import { audit, picture, survey } from "./survey.js";
import { allText, misfits } from "./wording.js";

const [name, executablePath, patience] = process.argv.slice(2);
// It is about noon in the browser, so that no test meets midnight and a new puzzle.
const hoursBehind = new Date().getUTCHours() - 12;
process.env.TZ = `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
const browser = await launch[name](executablePath);
const tabs = [];
/** Uncaught errors and breaches of the security policy fail whatever is asked next. */
const faults = [];
/** Firefox reports a socket that was closed before it opened, as at a reload, as if the page had thrown that. */
const SOCKET_NOTICE = /establish a connection to the server at ws|was interrupted while the page was loading/;

async function openTab(context) {
  const page = await context.newPage();
  page.setDefaultTimeout(Number(patience));
  page.on("pageerror", (error) => SOCKET_NOTICE.test(error.stack) || faults.push(error.stack));
  page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
  return tabs.push(page) - 1;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
/** Never in Firefox, where Playwright has no touch screen and drops a tap without a word. */
const hasTouch = (page) => page.evaluate("navigator.maxTouchPoints > 0");
const offers = (page, name) => page.getByRole("button", { name, exact: true, disabled: false }).isVisible();

/** Asks until there is an answer, as the page may be drawn again between any two steps of the driver. */
async function until(what, ask, limit = Number(patience)) {
  for (const end = Date.now() + limit; Date.now() < end; await setTimeout(10)) {
    const answer = await ask();
    if (answer !== undefined && answer !== null) return answer;
  }
  if (what) throw new Error(`Gave up waiting for ${what}.`);
}

const place = (page, name) => until(`the place of ${name}`, () => button(page, name).boundingBox());

/** Notes whether a tap reached a control that was on. The page stops a stray one before it reaches the document. */
const WATCH_TAPS = `
  window.hasTapLanded = true;
  addEventListener("click", () => (window.hasTapLanded = false), true);
  document.addEventListener("click", ({ target }) => {
    window.hasTapLanded = target.closest(":is(button, input):not([aria-disabled=true])") !== null;
  }, true);`;
/** How long a tap has to become a click. None comes if its control is drawn anew under the finger. */
const CLICK_LIMIT = 3000;

/** Taps or clicks once, and says whether that landed. If not, it waits until another would not count as a stray. */
async function tapOnce(page, control, options) {
  // The control may be in a document that is still to come.
  await control.waitFor(options);
  await page.evaluate("window.hasTapLanded = undefined");
  await control[(await hasTouch(page)) ? "tap" : "click"](options);
  // The tap may have led to another document.
  const look = () => page.evaluate("window.hasTapLanded").catch(() => undefined);
  if (await until(undefined, look, CLICK_LIMIT)) return true;
  await setTimeout(RUN_OF_TAPS.milliseconds);
}

/** Taps as a person who means it: again, if nothing came of it. */
const tap = (page, control) => until(`a tap on ${control}`, () => tapOnce(page, control));

/** Pushes a button unless it is off or goes off meanwhile, and says whether it did. */
function pushIfOffered(page, name) {
  const ignoreTimeout = (error) => (error.name === "TimeoutError" ? undefined : Promise.reject(error));
  const push = () => tapOnce(page, button(page, name), { timeout: CLICK_LIMIT }).catch(ignoreTimeout);
  return until(`a tap on ${name}`, async () => (await offers(page, name)) && push());
}

/** Clicks whatever is at a point, several times in one task. It runs in the page. */
function clickAtOnce([clientX, clientY, count]) {
  const { document, MouseEvent } = globalThis;
  const click = { detail: 1, bubbles: true, cancelable: true, clientX, clientY };
  for (let n = 0; n < count; n++)
    document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", click));
}

/** The taps carry their own times, 150 ms apart, so that a busy machine does not part them. Only Chromium allows that. */
async function tapRepeatedly(page, name, count) {
  const { x, y, width, height } = await place(page, name);
  const point = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  if (browser.browserType().name() !== "chromium") {
    await setTimeout(RUN_OF_TAPS.milliseconds);
    await page.evaluate(clickAtOnce, [point.x, point.y, count]);
    return setTimeout(RUN_OF_TAPS.milliseconds);
  }
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 + 1;
  for (let n = 0; n < count; n++) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await input.send("Input.dispatchMouseEvent", { type, ...point, timestamp: start + 0.15 * n });
    }
  }
  await setTimeout(Math.max(0, 1000 * (start + 0.15 * count) + RUN_OF_TAPS.milliseconds - Date.now()));
}

/** A test throws by hand unless it removes this choice, so that it knows whose turn it is. */
const THROW_BY_HAND = `try { localStorage["missile-crisis/auto"] ??= "off"; } catch {}`;

async function openDevice(options) {
  const context = await browser.newContext({ ignoreHTTPSErrors: true, ...options });
  await context.addInitScript(THROW_BY_HAND + WATCH_TAPS);
  return openTab(context);
}

/** Chromium gives up on a page if a network changes while it loads, as a new namespace's does for a second or two. */
async function open(page, url, tries = 5) {
  await page.goto(url).catch((error) => {
    if (tries === 1 || !error.message.includes("ERR_NETWORK_CHANGED")) throw error;
    // Its error page would interrupt the next try.
    return page
      .waitForEvent("load", { timeout: 1000 })
      .catch(() => {})
      .then(() => open(page, url, tries - 1));
  });
}

const verbs = {
  device: (_, options) => openDevice(options),
  sibling: (page) => openTab(page.context()),
  open,
  reload: (page) => page.reload().then(() => {}),
  close: (page) => page.close(),
  read: (page) => page.locator("body").ariaSnapshot(),
  audit,
  text: (page) => page.evaluate(allText),
  wording: async (page, name) => {
    const wording = { text: await page.evaluate(allText), misfits: await page.evaluate(misfits) };
    if (process.env.TEST_SURVEY) await picture(page, `${process.env.TEST_SURVEY}/${name}`);
    return wording;
  },
  offers,
  push: (page, name) => tap(page, button(page, name)),
  pushIfOffered,
  pushFirst: (page, selector) => tap(page, page.locator(selector).first()),
  tapRepeatedly,
  hold: (page, key) =>
    page.keyboard
      .down(key)
      .then(() => page.keyboard.down(key))
      .then(() => page.keyboard.up(key)),
  place,
  resize: (page, width, height) => page.setViewportSize({ width, height }),
  touch: async (page, x, y) => ((await hasTouch(page)) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)),
  // Firefox lets a key press a button only in the window that has the focus.
  press: (page, key) => page.bringToFront().then(() => page.keyboard.press(key)),
  fill: (page, label, text) => page.getByLabel(label).fill(text),
  pick: (page, label, option) =>
    page.getByLabel(label).and(page.locator("select")).selectOption({ label: option }),
  tick: (page, label) => tap(page, page.getByLabel(label, { exact: true })),
  upload: (page, label, path) => page.getByLabel(label).setInputFiles(path),
  download: async (page, name, path) => {
    const [file] = await Promise.all([page.waitForEvent("download"), tap(page, button(page, name))]);
    await file.saveAs(path);
  },
  evaluate: (page, script) => page.evaluate(script),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [verb, tab, ...rest] = JSON.parse(line);
  const value = await verbs[verb](tabs[tab], ...rest).catch((error) => faults.push(error.message));
  if (process.env.TEST_SURVEY && verb === "read")
    await survey(tabs[tab], process.env.TEST_SURVEY).catch(() => {});
  console.log(JSON.stringify({ value, faults: faults.splice(0) }));
}
await browser.close();
