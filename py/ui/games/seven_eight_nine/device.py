"""The game on one device, which starts as its set-up page says."""

from collections.abc import Sequence

from base.game import Action
from engine.seven_eight_nine.room import SetRounds, Start, View
from engine.tasks import ChooseDecks
from ui.core.screen import Context
from ui.games.seven_eight_nine import game, player_screen, saves
from ui.play import local
from ui.play.people import person_id
from ui.play.tasks import showing


def _people(ctx: Context) -> local.Labels:
    return {person_id(place): name for place, name in enumerate(saves.last_setup(ctx).names)}


def _opening(ctx: Context) -> Sequence[Action]:
    """The same company goes on taking turns to start."""
    setup, last = saves.last_setup(ctx), local.peek(MODE, ctx)
    starter = last.view.room.starter if last and last.people.labels == _people(ctx) else 0
    return SetRounds(setup.rounds), ChooseDecks(setup.decks), Start(starter)


def unfinished(view: View) -> bool:
    """Whether a new game would drop something."""
    played = view.room.current
    if played is None or played.roller:
        return bool(played and played.game.rolls)
    return showing.left(view.room.tasks, played.owed) > 0


MODE: local.Mode[player_screen.Model, View] = local.Mode(
    "seven_eight_nine",
    game.GAME,
    "/789/play",
    saves.GAME,
    people=_people,
    shown=lambda own, _public: next(iter(own.values())),
    opening=_opening,
    unfinished=lambda scene: unfinished(scene.view),
)
SCREEN = local.screen(MODE)
