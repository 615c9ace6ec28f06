// Lists what is wrong with the text on the page, or in its topmost dialog.
() => {
  const SLACK = 2; // px
  const LONGEST_WORD = 20; // a longer one may have to break
  const root = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
  const faults = new Set();
  const say = (kind, ...texts) => faults.add(`${kind}: ${texts.map((text) => `«${text.trim().slice(0, 30)}»`).join(" and ")}`);
  const ancestors = (element) => (element && element !== root.parentElement ? [element, ...ancestors(element.parentElement)] : []);
  const once = (measure, known = new Map()) => (element) => known.get(element) ?? known.set(element, measure(element)).get(element);
  const boxOf = once((element) => element.getBoundingClientRect());
  const styleOf = once((element) => {
    const { clipPath, position, overflow, overflowX, textOverflow, webkitLineClamp, maskImage } = getComputedStyle(element);
    return { clipPath, position, overflow, overflowX, textOverflow, webkitLineClamp, maskImage };
  });
  const rectsOf = (node, start, end) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((rect) => rect.width > 0.5);
  };
  // A line's box is taller than its letters.
  const ink = ({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 4, bottom: bottom - height / 4 });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const solid = (rect) => rect.right - rect.left > SLACK && rect.bottom - rect.top > SLACK;

  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");

  const remark = root.querySelector(".remark.passing");
  for (const control of remark ? root.querySelectorAll("header :is(a, button):not(.tile *)") : []) {
    if (solid(common(boxOf(remark), boxOf(control)))) say("under a bot's remark", control.ariaLabel ?? control.textContent);
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    const shown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!node.data.trim() || !shown || element.closest(".unseen, textarea, option")) continue;
    const chain = ancestors(element).map((each) => [each, styleOf(each)]);
    if (chain.some(([, style]) => style.clipPath !== "none")) continue; // for screen readers only

    const rects = rectsOf(node, 0, node.data.length);
    for (const word of rects.length > 1 ? node.data.matchAll(/\p{L}+/gu) : []) {
      const tops = rectsOf(node, word.index, word.index + word[0].length).map((rect) => rect.top);
      const broken = Math.max(...tops) - Math.min(...tops) > 2 * SLACK + 2;
      if (broken && word[0].length <= LONGEST_WORD) say("broken in mid-word", word[0]);
    }

    const layer = chain.find(([, style]) => /sticky|fixed/.test(style.position))?.[0];
    for (let rect of rects.map(ink)) {
      let mayBeCut = false;
      for (const [each, style] of chain) {
        const box = boxOf(each);
        const clips = style.overflowX !== "visible" && each !== document.body;
        mayBeCut ||= /auto|scroll/.test(style.overflow) || style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
        mayBeCut ||= style.maskImage !== "none"; // it fades out
        const out = Math.max(box.left - rect.left, rect.right - box.right, box.top - rect.top, rect.bottom - box.bottom);
        const frames = each.matches(".button, .card-face, .chip, .segments > button");
        if (out > SLACK && ((clips && !mayBeCut) || (frames && !mayBeCut))) say("clipped", node.data);
        if (clips) rect = common(rect, box);
      }
      if (!solid(rect)) continue;
      if (rect.left < -SLACK || rect.right > innerWidth + SLACK) say("off the screen", node.data);
      lines.push({ rect, node, layer });
    }
  }

  for (const [place, one] of lines.entries()) {
    for (const other of lines.slice(place + 1)) {
      const rivals = one.node !== other.node && one.layer === other.layer;
      if (rivals && solid(common(one.rect, other.rect))) say("overlapping", one.node.data, other.node.data);
    }
    const { left, right, top, bottom } = one.rect;
    const above = document.elementFromPoint((left + right) / 2, (top + bottom) / 2)?.closest("svg, .tile-picture");
    const pinned = above && ancestors(above).some((each) => /sticky|fixed/.test(styleOf(each).position));
    const inert = getComputedStyle(one.node.parentElement).pointerEvents === "none";
    const own = above?.closest(".tile") ?? above;
    if (above && !pinned && !inert && !own.contains(one.node)) say("covered by a picture", one.node.data);
  }
  return [...faults];
}
