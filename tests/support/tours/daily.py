"""«Загадка дня»: in play, won and lost, with its dialogs."""

from tests.support.daily import Phone


def pages():
    phone = Phone()
    yield "fresh", phone
    phone.press("Правила")
    yield "rules", phone
    phone = Phone("2026-12-30 12:00", Phone().win().storage)
    phone.open(*phone.puzzle.agents[:4])
    yield "under way", phone
    phone.open(*phone.puzzle.agents[4:])
    yield "won", phone
    phone.press("Прошлые дни")
    yield "calendar", phone
    yield "home", Phone("2026-12-30 12:00", phone.storage, route="/")
    yield "past day lost", Phone(route="/daily/2026-12-01").lose()
    yield "repeat", Phone("2040-09-30 12:00", language="en")
