// Finds the text of a screen that does not fit, and all the text that it has.

/**
 * Each text that passes the window's side, its button, a strip of fixed height or a box that hides what overflows, and
 * each that runs into another or breaks within a word. It runs in the page.
 */
export function misfits() {
  const { document, getComputedStyle, NodeFilter, Range } = globalThis;
  const SLACK = 2;
  const root = document.querySelector("dialog") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const { scrollWidth, clientWidth } = document.documentElement;
  const found = scrollWidth > clientWidth + SLACK ? ["the page scrolls sideways"] : [];
  const lines = [];
  // The made-up language's words are longer than any that a button could hold.
  const mayBreak = document.documentElement.lang === "en-XA";
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    // A long name is cut on purpose.
    if (!/\p{L}{2}/u.test(text.data) || element.closest("bdi, .name, option")) continue;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const range = new Range();
    range.selectNodeContents(text);
    const at = range.getBoundingClientRect();
    // Letters reach a little past a tight line.
    const rise = parseFloat(getComputedStyle(element).fontSize) / 2;
    const isWider = (box) => at.left < box.left - SLACK || at.right > box.right + SLACK;
    const isTaller = (box) => at.top < box.top - rise || at.bottom > box.bottom + rise;
    let isCut = false;
    let scrollsDown = false;
    for (let it = element; it && !isCut; it = it.parentElement) {
      const box = it.getBoundingClientRect();
      const { overflowX, overflowY } = getComputedStyle(it);
      const isForScreenReaders = box.width === 1 && box.height === 1;
      if (isForScreenReaders) break;
      const isButton = it.matches("button");
      scrollsDown ||= /auto|scroll/.test(overflowY);
      isCut ||= (isButton || overflowX !== "visible" || !it.parentElement) && isWider(box);
      const hasFixedHeight = it.matches(".status, .line-steps, .orders");
      isCut ||= hasFixedHeight && !scrollsDown && isTaller(box);
      isCut ||= (isButton || (overflowY !== "visible" && !scrollsDown)) && isTaller(box);
    }
    if (isCut) found.push(`"${text.data}" is cut off`);

    // A notice or a bar covers what is under it on purpose, and a list scrolls out of sight.
    let layer = element;
    const isInFlow = ({ position, overflowY }) => /static|relative/.test(position) && overflowY === "visible";
    while (layer !== root && isInFlow(getComputedStyle(layer))) layer = layer.parentElement;
    if (layer.getBoundingClientRect().width === 1) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      const letters = new Range();
      letters.setStart(text, index);
      letters.setEnd(text, index + word.length);
      const [first, ...rest] = letters.getClientRects();
      if (mayBreak || !rest.some((it) => it.top > first.top + rise)) continue;
      found.push(`"${word}" is broken in two`);
    }
    for (const box of range.getClientRects()) {
      const meets = (by) =>
        Math.min(box.right, by.right) - Math.max(box.left, by.left) > SLACK &&
        Math.min(box.bottom, by.bottom) - Math.max(box.top, by.top) > rise;
      const other = lines.find((it) => it.layer === layer && it.text !== text && meets(it.box));
      if (other) found.push(`"${text.data}" runs into "${other.text.data}"`);
      lines.push({ layer, text, box });
    }
  }
  return found;
}

/** All that a person can see or hear, but for what is typed in a field. It runs in the page. */
export function allText() {
  const { document } = globalThis;
  const attributes = ["aria-label", "aria-valuetext", "alt", "placeholder", "title"];
  const elements = [...document.body.querySelectorAll("*")];
  const labels = elements.flatMap((it) => attributes.map((name) => it.getAttribute(name) ?? ""));
  const texts = elements.flatMap((it) => [...it.childNodes].map((node) => node.data ?? ""));
  return [document.title, ...labels, ...texts].join(" ");
}
