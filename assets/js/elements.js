// Makes a new subtree for py/browser/dom.py. A call from Python costs more than making an element,
// so the whole subtree crosses at once.

const SVG = "http://www.w3.org/2000/svg";

/**
 * `plan` is JSON: a string is text; anything else is [tag, inSvg, attributes, style, children].
 * Gives every DOM node made, parents first.
 */
export function makeElements(plan) {
  const made = [];
  const make = (node) => {
    if (typeof node === "string") return made[made.push(document.createTextNode(node)) - 1];
    const [tag, inSvg, { value, ...attributes }, style, children] = node;
    const element = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
    made.push(element);
    for (const child of children) element.append(make(child));
    for (const name in attributes) element.setAttribute(name, attributes[name]);
    for (const name in style) element.style.setProperty(name, style[name]);
    if (value !== undefined) element.value = value;
    return element;
  };
  make(JSON.parse(plan));
  return made;
}
