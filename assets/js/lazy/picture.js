// Turns an SVG element into a PNG, and hands that to the share sheet or the downloads.

const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
const MS_TO_SAVE_A_FILE = 60_000;

async function toPng(svg) {
  const image = new Image();
  const text = new XMLSerializer().serializeToString(svg).replace(NOT_XML, "");
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("too large")))));
}

export async function share(svg, name) {
  const file = new File([await toPng(svg)], name, { type: "image/png" });
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error.name === "AbortError") return; // the player closed the sheet
    const anchor = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), MS_TO_SAVE_A_FILE);
  }
}
