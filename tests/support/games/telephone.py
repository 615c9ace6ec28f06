from dataclasses import replace

from engine.room.parcels import parcel_id
from engine.telephone import pages
from engine.telephone.match import HandIn, Heart, OnlyWrite, Options, TurnPage

OPTIONS = (Options(), Options(steps=3, seconds=60))
PEOPLE = range(3, 7)


def hand_in(content, rng):
    parcel = pages.write(content, rng)
    return HandIn(parcel_id(parcel)), parcel


def offered(view, who, rng):
    match = view.match
    if who in match.working:
        page = hand_in(("BBQK_4K",) if match.draws(who) else "Кот в сапогах", rng)
        return [OnlyWrite(who not in match.writers) if match.step and rng.random() < 0.1 else page]
    if match.is_making or who not in match.circle:
        return []
    liked = [Heart(page.id) for page in match.pages[: match.opened][-1:] if match.circle[page.by] != who]
    return [TurnPage(match.opened)] if who == match.opener else liked * (rng.random() < 0.2)


def disguise(state, who, rng):
    """What is on the pages is not in the state at all."""
    if state.phrases is None:
        return state
    own = state.match.held_by(who) if who in state.match.working else None
    albums = len(state.match.albums)
    phrases = (it if at % albums == own else str(rng.random()) for at, it in enumerate(state.phrases))
    return replace(state, phrases=state.phrases and tuple(phrases))
