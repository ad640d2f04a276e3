// Works Chromium for tests/tests/browser. Each line of input is [verb, tab, ...arguments], and gets one line in answer.

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const [executablePath, patience] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath,
  // Under this name loopback is no secure context, like a home network. No other name leads anywhere.
  args: ["--no-proxy-server", "--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND"],
});
const tabs = [];
/** Uncaught errors and breaches of the security policy fail whatever is asked next. */
const faults = [];

async function openTab(context) {
  const page = await context.newPage();
  page.setDefaultTimeout(Number(patience));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
  return tabs.push(page) - 1;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const isPhone = (page) => page.viewportSize().width < 500;

const verbs = {
  device: async (_, options) => openTab(await browser.newContext({ ignoreHTTPSErrors: true, ...options })),
  sibling: (page) => openTab(page.context()),
  open: (page, url) => page.goto(url).then(() => {}),
  reload: (page) => page.reload().then(() => {}),
  close: (page) => page.close(),
  read: (page) => page.locator("body").ariaSnapshot(),
  offers: (page, name) => page.getByRole("button", { name, exact: true, disabled: false }).isVisible(),
  push: (page, name) => button(page, name)[isPhone(page) ? "tap" : "click"](),
  touch: (page, x, y) => page.touchscreen.tap(x, y),
  press: (page, key) => page.keyboard.press(key),
  fill: (page, label, text) => page.getByLabel(label).fill(text),
  pick: (page, label, option) => page.getByLabel(label).selectOption({ label: option }),
  tick: (page, label) => page.getByLabel(label, { exact: true }).check(),
  evaluate: (page, script) => page.evaluate(script),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [verb, tab, ...rest] = JSON.parse(line);
  const value = await verbs[verb](tabs[tab], ...rest).catch((error) => faults.push(error.message));
  console.log(JSON.stringify({ value, faults: faults.splice(0) }));
}
await browser.close();
