from itertools import product

from lexicon.lists import card_packs
from ui.words.lettering import letter

CHARACTERS = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,:!?'\"()«»&+/’–—"
MEASURE = """async (lines) => {
  const font = '700 1000px "Sofia Sans Extra Condensed"';
  const faces = await document.fonts.load(font, "AЯ");
  const ruler = document.body.appendChild(document.createElement("div"));
  ruler.lang = "ru";
  Object.assign(ruler.style, { font, whiteSpace: "pre", position: "fixed" });
  const spans = lines.map((line) => Object.assign(document.createElement("span"), { textContent: line }));
  for (const span of spans) ruler.append(span, "\\n");
  return { faces: faces.length, widths: spans.map((span) => span.getBoundingClientRect().width / 1000) };
}"""


def test_the_font_draws_no_word_or_pair_of_characters_wider_than_estimated(device):
    words = {row.split("\t")[0] for pack in card_packs() for row in pack.read_text("utf-8").splitlines()}
    pairs = map("".join, product(CHARACTERS, repeat=2))
    estimates = {line: letter(text).width for text in (*words, *pairs, "А А") for line in letter(text).lines}

    drawn = device("#/lists").evaluate(MEASURE, list(estimates))

    assert drawn["faces"] >= 2
    widths = dict(zip(estimates, drawn["widths"], strict=True))
    assert {line: width for line, width in widths.items() if width > estimates[line] + 0.001} == {}
