// Views describe the page with `el`, and `render` changes only what differs, so that focus, typing and
// animations carry on. It compares with what it drew last and not with the document, so that a browser's translation
// stays too. Text only ever becomes a text node or an attribute: nothing is parsed as HTML.

/**
 * Besides attributes, `props` has handlers (`onclick`), CSS variables (`--row`), `value` and `checked`.
 * An element whose `key` has changed is made anew, and one that gains `data-reveal` is scrolled into view.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Props
 * @typedef {{ tag: string, props: Props, children: (View | string)[] }} View
 * @typedef {View | string | number | false | undefined | Child[]} Child
 * @typedef {(handle: () => unknown) => void} Runner Calls a handler, and then draws again.
 */

const SVG = "http://www.w3.org/2000/svg";
/** What was last drawn in each element. @type {WeakMap<Element, { views: (View | string)[], nodes: ChildNode[] }>} */
const drawn = new WeakMap();
/** @type {Element | null} */
let lastHeading = null;

/**
 * @param {string} selector such as "p.dim.small"
 * @param {Props | Child} [first] the props, or the first child if there are none
 * @param {Child[]} rest @returns {View}
 */
export function el(selector, first, ...rest) {
  const [props, children] = isProps(first) ? [first, rest] : [{}, [first, rest]];
  const [tag, ...classes] = selector.split(".");
  const allClasses = [...classes, props.class].filter(Boolean).join(" ") || undefined;
  return { tag, props: { ...props, class: allClasses }, children: flatten(children) };
}

/** An element that a screen reader skips, as the same is said in another way. @type {typeof el} */
export function unspoken(selector, ...rest) {
  const view = el(selector, ...rest);
  view.props["aria-hidden"] = true;
  return view;
}

/**
 * Lists the views and texts. A child that is left out becomes empty text, so that those after it keep their places.
 * @param {Child} child @returns {(View | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (typeof child === "object") return [child];
  return [child === false ? "" : `${child ?? ""}`];
}

/** @param {Props | Child} it @returns {it is Props} */
function isProps(it) {
  return typeof it === "object" && !Array.isArray(it) && !("tag" in it);
}

/**
 * Draws the page. A new screen starts at its top, and a new heading takes the focus.
 * @param {Child} views @param {Runner} run
 */
export function drawPage(views, run) {
  const { body, activeElement } = document;
  const main = body.firstChild;
  render(body, flatten(views), run);
  if (main !== body.firstChild) scrollTo(0, 0);
  const heading = body.querySelector("[data-focus]") ?? body.querySelector("h1");
  const isFocusLost = heading !== lastHeading || !activeElement?.isConnected;
  if (isFocusLost && heading instanceof HTMLElement && !body.querySelector("dialog")) heading.focus();
  lastHeading = heading;
}

/** @param {Element} parent @param {(View | string)[]} views @param {Runner} run */
function render(parent, views, run) {
  const last = drawn.get(parent) ?? { views: [], nodes: [] };
  const nodes = views.map((view, place) =>
    fits(last.views[place], view) ? last.nodes[place] : make(parent, view),
  );
  drawn.set(parent, { views, nodes });
  /** A translation takes text nodes out, so one with new words may have to be put back. @param {number} place */
  const isInPlace = (place) =>
    nodes[place] === last.nodes[place] &&
    (views[place] === last.views[place] || nodes[place].parentNode === parent);
  if (nodes.length !== last.nodes.length || !nodes.every((_, place) => isInPlace(place)))
    arrange(parent, nodes);

  views.forEach((view, place) => {
    const node = nodes[place];
    const before = node === last.nodes[place] ? last.views[place] : undefined;
    if (view === before) return;
    if (typeof view === "string") node.nodeValue = view;
    else
      update(
        /** @type {HTMLElement} */ (node),
        view,
        /** @type {View | undefined} */ (before)?.props ?? {},
        run,
      );
  });
}

/** @param {View | string | undefined} old @param {View | string} view */
function fits(old, view) {
  if (typeof old !== "object" || typeof view !== "object") return typeof old === typeof view;
  return old.tag === view.tag && old.props.key === view.props.key;
}

/** Makes `nodes` the children, and moves none that is in its place. @param {Element} parent @param {ChildNode[]} nodes */
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {View | string} view @returns {ChildNode} */
function make(parent, view) {
  if (typeof view === "string") return new Text();
  const isDrawing = view.tag === "svg" || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/** @param {HTMLElement} element @param {View} view @param {Props} before @param {Runner} run */
function update(element, view, before, run) {
  render(element, view.children, run);
  for (const name of Object.keys({ ...before, ...view.props })) {
    const value = view.props[name];
    if (name === "key" || value === before[name]) continue;
    const handler = typeof value === "function" && ((/** @type {Event} */ event) => run(() => value(event)));
    setProp(element, name, handler || value);
  }
  if (element instanceof HTMLDialogElement && !element.open) element.showModal();
  if (view.props["data-reveal"] && !before["data-reveal"]) element.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} element @param {string} name @param {Props[string]} value */
function setProp(element, name, value) {
  if (/^(on.*|value|checked)$/.test(name)) Object.assign(element, { [name]: value ?? null });
  else if (name.startsWith("--")) element.style.setProperty(name, `${value ?? ""}`);
  else if (value === undefined || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}
