// The hands of py/browser/dom.py. A call from Python costs more than the work it asks for, so a whole
// redraw crosses at once, in the form that py/ui/core/diff.py describes.

const SVG = "http://www.w3.org/2000/svg";

// The children that we gave each element. An extension may add its own, so childNodes will not do.
const childrenOf = new WeakMap();

function setAttributes(element, attributes) {
  for (const name in attributes) {
    if (attributes[name] === null) element.removeAttribute(name);
    else if (name !== "value") element.setAttribute(name, attributes[name]);
  }
}

// Through the CSSOM: the Content-Security-Policy forbids style attributes. Null removes a property.
function setStyle(element, style) {
  for (const name in style) element.style.setProperty(name, style[name]);
}

// Last, because a range clamps it; and only if it differs, or the caret would jump.
function setValue(element, value) {
  if (typeof value === "string" && element.value !== value) element.value = value;
}

function make(node, parent, noticed) {
  if (typeof node === "string") return document.createTextNode(node);
  const [tag, , attributes, style, , children] = node;
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  setAttributes(element, attributes);
  setStyle(element, style);
  noticed(element);
  const made = children.map((child) => make(child, element, noticed));
  childrenOf.set(element, made);
  element.append(...made);
  setValue(element, attributes.value);
  return element;
}

function remove(node) {
  // Closing hands the focus back to whatever opened the dialog.
  for (const dialog of [node, ...(node.querySelectorAll?.("dialog") ?? [])]) dialog.close?.();
  node.remove();
}

function arrange(element, entries, noticed) {
  const old = childrenOf.get(element);
  const kept = entries.map((entry) => old[typeof entry === "number" ? entry : entry.was]);
  const staying = new Set(kept);
  old.filter((child) => !staying.has(child)).forEach(remove);

  // Moving an element costs it its focus and playback, so those already in order stay put.
  const waiting = new Set(old.filter((child) => staying.has(child)));
  const children = entries.map((entry, place) => {
    const child = kept[place] ?? make(entry, element, noticed);
    if (entry.was !== undefined) patch(child, entry, noticed);
    const [next = null] = waiting;
    if (child !== next) element.insertBefore(child, next);
    waiting.delete(child);
    return child;
  });
  childrenOf.set(element, children);
}

function patch(node, { text, children, attributes, style }, noticed) {
  if (text !== undefined) node.data = text;
  if (children) arrange(node, children, noticed);
  setAttributes(node, attributes);
  setStyle(node, style);
  setValue(node, attributes?.value);
}

/** Gives the new elements that match `selector`, parents first; nothing if there are none. */
export function applyChange(root, change, selector) {
  if (!childrenOf.has(root)) {
    root.replaceChildren();
    childrenOf.set(root, []);
  }
  const matching = [];
  patch(root, JSON.parse(change), (element) => element.matches(selector) && matching.push(element));
  return matching.length ? matching : undefined;
}

/** The places of the children that lead from `root` towards `node`, with spaces between. */
export function pathTo(root, node) {
  let path = [];
  for (; node && node !== root; node = node.parentNode) {
    const place = childrenOf.get(node.parentNode)?.indexOf(node) ?? -1;
    path = place < 0 ? [] : [place, ...path];
  }
  return node ? path.join(" ") : "";
}
