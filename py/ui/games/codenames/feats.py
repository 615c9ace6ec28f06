"""The records of «Скрытый код». They are those of the teams that play at this screen."""

from engine.codenames.cards import Team
from engine.codenames.turns import Turn
from engine.codenames.view import View
from ui.core.text import Text
from ui.play.records import Feat, Mark, Records
from ui.play.scene import Scene


def _ours(scene: Scene[View]) -> set[Team]:
    return {each.team for each in scene.view.players if each.id in scene.here}


def _found(turn: Turn, game: View) -> int:
    return sum(game.cards[guess.card].colour is turn.team.colour for guess in turn.guesses)


def _winning_turns(scene: Scene[View]) -> list[Turn]:
    """A win by the others' assassin or forfeit says nothing of the winners' speed."""
    game = scene.view
    earned = game.winner and game.winner in _ours(scene) and not game.agents_left(game.winner)
    return [turn for turn in game.turns if earned and turn.team is game.winner]


def _fastest(scene: Scene[View]) -> Mark | None:
    turns = _winning_turns(scene)
    return (-len(turns),) if turns else None


def _flawless(scene: Scene[View]) -> Mark | None:
    missed = any(_found(turn, scene.view) < len(turn.guesses) for turn in _winning_turns(scene))
    return None if missed else _fastest(scene)


def _richest_clue(scene: Scene[View]) -> Mark:
    ours = _ours(scene)
    return (max((_found(turn, scene.view) for turn in scene.view.turns if turn.team in ours), default=0),)


def _beat_bots(scene: Scene[View]) -> Mark | None:
    game, (team, *_) = scene.view, _ours(scene)
    rivals = game.members(team.other)
    return (int(game.winner is team),) if game.winner and rivals and all(it.bot for it in rivals) else None


FEATS = (
    Feat("code-turns", Text("Ходов до победы", "Turns to win"), _fastest),
    Feat("code-flawless", Text("Ходов до победы без промаха", "Turns to win with no miss"), _flawless),
    Feat("code-clue", Text("Агентов с одной подсказки", "Agents from one clue"), _richest_clue),
    Feat(
        "code-streak", Text("Побед над ботами подряд", "Wins in a row against bots"), _beat_bots, streak=True
    ),
)
RECORDS = Records[View](lambda _scene: FEATS, lambda game: game.words)
