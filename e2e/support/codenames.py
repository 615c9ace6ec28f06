"""Playing the word game through its visible controls, at a table or on one device."""

from playwright.sync_api import expect


def cards(page):
    return page.locator(".board .card")


def key_of(page):
    """Each card's colour as this page shows it, or None."""
    return cards(page).evaluate_all("cards => cards.map(card => card.dataset.colour ?? null)")


def active_team(page):
    return page.locator(".code-status[data-team]").get_attribute("data-team")


def press(page, action):
    page.locator(f"[data-action={action}]").click()


def give_clue(page, word="намёк", more=0):
    """`more` is how many times to step the number up, or down if negative."""
    page.locator(".clue-form input").fill(word)
    for _ in range(abs(more)):
        page.locator(".clue-form .stepper button").nth(int(more > 0)).click()
    press(page, "clue")
    expect(page.locator(".code-table")).to_have_attribute("data-stage", "guess")


def open_card(page, index):
    # On one screen a clue may be spoken, and then the clue form is still there.
    expect(page.locator("[data-action=end-turn], [data-action=clue]")).to_be_enabled()
    cards(page).nth(index).click()
    press(page, "open")
    expect(cards(page).nth(index)).to_contain_class("opened")


def peek(page):
    """Lift the key's cover on a shared screen, put it back, and give what it showed."""
    press(page, "key")
    expect(page.locator(".board .card[data-colour]")).to_have_count(25)
    key = key_of(page)
    press(page, "cover")
    return key
