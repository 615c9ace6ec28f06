from ui.core.diff import changes
from ui.core.node import h


def rows(*keys):
    return h("ul", [h("li", str(key), key=key) for key in keys])


def test_a_redraw_that_looks_the_same_changes_nothing_whatever_its_handlers():
    assert changes(h("", h("button", "Go", click=1)), h("", h("button", "Go", click=2))) == {}


def test_only_the_values_that_differ_are_sent():
    old = h("p", id="a", title="t", lang="ru", style={"--x": 1, "--y": 2})
    new = h("p", id="a", title="u", style={"--x": 1})
    assert changes(old, new) == {"attributes": {"title": "u", "lang": None}, "style": {"--y": None}}


def test_a_text_is_edited_in_place():
    assert changes(h("p", "a", "b"), h("p", "a", "c")) == {"children": [0, {"was": 1, "text": "c"}]}


def test_keyed_children_keep_their_elements_as_they_move_come_and_go():
    assert changes(rows(1, 2, 3), rows(3, 4, 1)) == {"children": [2, h("li", "4", key=4), 0]}
    assert changes(rows(1, 2), rows(1)) == {"children": [0]}
    assert changes(rows(1), rows()) == {"children": []}


def test_a_field_keeps_its_element_when_a_message_appears_above_it():
    field, problem = h("input.input"), h("p.problem")
    assert changes(h("form", field), h("form", problem, field)) == {"children": [problem, 0]}
