// An iPhone's keyboard covers the page without resizing it. The style sheet is told what is left in sight.

const { style } = document.documentElement;

function follow() {
  // Zooming shrinks the visual viewport too, and then a sheet should stay where it is.
  const zoomed = visualViewport.scale > 1.01;
  style.setProperty("--visible-top", zoomed ? null : `${visualViewport.offsetTop}px`);
  style.setProperty("--visible-height", zoomed ? null : `${visualViewport.height}px`);
}

visualViewport.addEventListener("resize", follow);
visualViewport.addEventListener("scroll", follow);
