"""The choice of packs, levels and own lists: its summary and its dialog."""

from dataclasses import dataclass, replace

from base.game import Deck
from engine.room.actions import ChooseWords
from engine.words.choice import LEVELS, MAX_SOURCES, WordChoice
from ui.core.effects import Save
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import button, chip, dialog, stepper
from ui.play.contract import Act
from ui.words import own, packs, texts
from ui.words.lists.saves import LISTS
from ui.words.saves import OWN_SHARE

RUSSIAN = Text("Наборы", "Russian packs")
ALL = Text("Все наборы", "All packs")
FOR_CHILDREN = Text("Детям", "For children")
IN_RUSSIAN = Text("Русский", "Russian")
APART = Text("Отдельно", "Other packs")
OWN = Text("Свои списки", "Your own lists")
SHARE = Text("Своих слов из каждых 25", "Own words in every 25")
NEW_LIST = Text("Новый список", "New list")
FAMILIARITY = Text("Сложность", "Difficulty")
LEVEL_NAMES = {1: Text("Простые", "Easy"), 2: Text("Средние", "Medium"), 3: Text("Сложные", "Hard")}
NOTHING = Text("Ничего не выбрано", "Nothing chosen")


@dataclass(frozen=True)
class NewList:
    pass


def choose(words: WordChoice) -> Act:
    return Act(ChooseWords(replace(words, usual=False)))


def summary(words: WordChoice, ctx: Context) -> str:
    if words == packs.FOR_CHILDREN:
        return ctx.say(FOR_CHILDREN)
    everything = words.packs >= packs.RUSSIAN_FAMILY.keys()
    named = packs.OTHERS if everything else packs.KNOWN
    sources = [ctx.say(ALL)] if everything else []
    sources += [ctx.say(name) for pack, name in named.items() if pack in words.packs]
    levels = [ctx.say(LEVEL_NAMES[level]).lower() for level in LEVELS if level in words.levels]
    narrowed = f" ({', '.join(levels)})" if words.packs and 0 < len(levels) < len(LEVELS) else ""
    return (", ".join([*sources, *sorted(words.lists)]) or ctx.say(NOTHING)) + narrowed


def words_dialog(
    words: WordChoice, deck: Deck, tally: str, own_range: range, close: Message, ctx: Context
) -> Node:
    def group(label: Text, *chips: Child) -> Node:
        return h("fieldset.field", h("legend.label", ctx.say(label)), h(".chips", chips))

    def pack_chips(names: dict[str, Text]) -> list[Node]:
        return [
            chip(
                ctx.say(name),
                pack in words.packs,
                choose(replace(words, packs=words.packs ^ {pack})),
            )
            for pack, name in names.items()
        ]

    family = frozenset(packs.RUSSIAN_FAMILY)
    everything = words.packs >= family
    toggled = (words.packs - family) | WordChoice().packs if everything else words.packs | family
    for_children = words == packs.FOR_CHILDREN
    preset = WordChoice() if for_children else packs.FOR_CHILDREN
    levels = [
        chip(
            ctx.say(LEVEL_NAMES[n]),
            n in words.levels,
            choose(replace(words, levels=words.levels ^ {n})),
        )
        for n in LEVELS
    ]
    ours = own.present(words, ctx)
    lists = [
        chip(
            kept.name,
            kept in ours,
            choose(
                own.with_lists(
                    words, [*(each for each in ours if each != kept), *[kept] * (kept not in ours)]
                )
            ),
            disabled=kept not in ours and len(ours) >= MAX_SOURCES,
        )
        for kept in ctx.load(LISTS) or ()
    ]
    russian = frozenset(pack for pack in words.packs if pack != packs.ENGLISH)
    languages = [
        chip(
            ctx.say(IN_RUSSIAN),
            bool(russian),
            choose(replace(words, packs=words.packs ^ (russian or WordChoice().packs))),
        ),
        pack_chips({packs.ENGLISH: packs.OTHERS[packs.ENGLISH]}),
    ]
    return dialog(
        ctx,
        ctx.say(texts.WORDS),
        group(common.LANGUAGE, languages)
        if deck.pack
        else [
            group(
                RUSSIAN,
                chip(ctx.say(FOR_CHILDREN), for_children, choose(preset)),
                chip(ctx.say(ALL), everything, choose(replace(words, packs=toggled))),
                pack_chips(packs.RUSSIAN_FAMILY),
            ),
            group(APART, pack_chips(packs.OTHERS)),
        ],
        None if deck.level else group(FAMILIARITY, levels),
        group(OWN, lists, button(ctx.say(NEW_LIST), NewList(), look="quiet", sign="plus")),
        _share(own_range, ctx) if len(own_range) > 1 else None,
        close=close,
        actions=[
            h("p.code-tally", tally, role="status"),
            button(ctx.say(common.DONE), close, look="primary"),
        ],
    )


def _share(possible: range, ctx: Context) -> Node:
    count = min(max(own.share(ctx), possible[0]), possible[-1])
    less, more = (Save(OWN_SHARE, n) if n in possible else None for n in (count - 1, count + 1))
    label = ctx.say(SHARE)
    return h(".field.lists-share", h("span.label", label), stepper(ctx, label, str(count), less, more))
