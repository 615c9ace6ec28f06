"""The unfinished games that the home screen offers, kept apart so that it need not load any game."""

from collections.abc import Mapping
from typing import Annotated

from base.codec import Length
from base.saves import Format, unite_by_key

# From a screen's name in the route table to the route that continues its game.
BOOKMARKS = Format[Mapping[str, str]](
    "bookmarks",
    Mapping[str, Annotated[str, Length(1, 4000)]],
    merge=unite_by_key,
    # A table's route is its invitation.
    redact=lambda routes: {name: route for name, route in routes.items() if name != "table"},
)
