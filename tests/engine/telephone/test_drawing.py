from random import Random

import pytest

from base.errors import Malformed
from engine.room.parcels import parcel_id
from engine.telephone import drawing, pages
from engine.telephone.drawing import INKS, SIDE, WIDTHS, Pen
from tests.support.telephone import doodle, sketch

SALT = "0" * 16


def strays(points, stroke):
    kept = drawing.points_of(stroke)
    segments = list(zip(kept, kept[1:] or kept, strict=False))
    return max(min(drawing._gap(point, *segment) for segment in segments) for point in points)


def test_a_stroke_keeps_its_pen_and_stays_within_a_unit_and_a_half_of_the_finger():
    for number, line in enumerate(doodle(Random(0), 45)):
        pen = Pen(number % (INKS + 1), number // (INKS + 1) % WIDTHS)
        stroke = drawing.stroke(pen, line)
        inside = [it for it in line if min(it.real, it.imag) >= 0 and max(it.real, it.imag) < SIDE - 1]
        assert drawing.pen_of(stroke) == pen
        assert strays(inside, stroke) < 1.5


def test_a_dot_and_a_scribble_to_and_fro_are_kept():
    for points in ([7 + 7j], [0j, 100 + 0j, 20 + 0j, 60 + 0j]):
        assert drawing.points_of(drawing.stroke(Pen(), points)) == points


def test_a_minutes_work_is_about_3_kb_and_arrives_unchanged():
    made = sketch(Random(1))
    parcel = pages.write(made, Random(0))
    assert (pages.read(parcel), 2000 < len(parcel) < 3500) == (made, True)


def test_a_very_long_scribble_is_simplified_and_not_cut_short():
    made = sketch(Random(2), 300)
    fitted = pages.read(pages.write(made, Random(0)))
    assert len(" ".join(made)) > 1.5 * pages.MAX_DRAWING
    assert [(it[:4], it[-3:]) for it in fitted] == [(it[:4], it[-3:]) for it in made]
    assert max(map(strays, map(drawing.points_of, made), fitted)) < 4


def test_one_endless_zigzag_and_thousands_of_dots_are_thinned_all_over():
    zigzag = [complex(n * 511 / 4000, n % 2 * 500) for n in range(4001)]
    dots = tuple(drawing.stroke(Pen(), [point]) for point in zigzag)
    for made in ((drawing.stroke(Pen(), zigzag),), dots):
        kept = [it for each in pages.read(pages.write(made, Random(0))) for it in drawing.points_of(each)]
        assert {point.real // 16 for point in kept} == set(range(SIDE // 16))


@pytest.mark.parametrize(
    "body",
    [
        "",
        "=",
        "=" + "я" * 101,
        "=а\nб",
        "~",
        "~B",
        "~BAA",
        "~zAAA",
        "~BAAA ",
        '~BAAA "/><',
        "~B" + "A" * 9000,
    ],
    ids=lambda body: body[:12],
)
def test_what_is_no_page_is_stopped_at_the_edge(body):
    with pytest.raises(Malformed):
        pages.read(SALT + body)


def test_a_phrase_cannot_be_found_from_its_id_by_trying_it():
    rng = Random(0)
    assert parcel_id(pages.write("Арбуз с ушами", rng)) != parcel_id(pages.write("Арбуз с ушами", rng))
