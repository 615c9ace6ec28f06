// Lists what keeps a display's page from being read and used from a sofa.
() => {
  const LEAST_TEXT = (32 / 1080) * innerHeight - 0.05;
  const LEAST_WIDTH = 0.7 * innerWidth;
  const faults = new Set();
  const quoted = (element) => `«${element.textContent.trim().slice(0, 30)}»`;
  const shown = [...document.querySelectorAll("main *")].filter(
    (each) => each.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !each.closest(".unseen, .confetti"),
  );

  const painted = [];
  for (const element of shown) {
    const style = getComputedStyle(element);
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const isPicture = element.closest("svg, .avatar");
    if (texts.length && !isPicture && parseFloat(style.fontSize) < LEAST_TEXT) faults.add(`small text: ${quoted(element)}`);
    if (/auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 2) faults.add(`scrolls: ${quoted(element)}`);
    // Whoever sits at the laptop answers the 18+ question, and may enlarge a face.
    const isControl = element.matches("a, input:not([type=hidden]), button:not(:disabled, [aria-disabled=true])");
    if (isControl && !element.closest(".lobby-age, .tile")) faults.add(`a control: ${quoted(element)}`);

    if (element.closest(".faces")) continue;
    if (element.matches("svg") || style.backgroundColor !== "rgba(0, 0, 0, 0)") painted.push(element.getBoundingClientRect());
    for (const text of texts) {
      const range = new Range();
      range.selectNode(text);
      painted.push(range.getBoundingClientRect());
    }
  }

  const width = Math.max(...painted.map((rect) => rect.right)) - Math.min(...painted.map((rect) => rect.left));
  if (width < LEAST_WIDTH) faults.add("the game is narrow");
  if (document.documentElement.scrollHeight > innerHeight || painted.some((rect) => rect.top < -2 || rect.bottom > innerHeight + 2)) {
    faults.add("the stage is taller than the screen");
  }
  return [...faults];
}
