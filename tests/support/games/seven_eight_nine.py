from engine.seven_eight_nine.game import Roll
from engine.seven_eight_nine.room import NewGame, SetRounds, Start
from engine.tasks import AddTasks, RevealTask

PEOPLE = range(2, 7)


def offered(view, rng):
    room, members = view.room, view.room.seating.members
    hosting, played = view.you == members.host, room.current
    if played is None:
        enough = len(members.present - members.displays) >= PEOPLE[0]
        return [SetRounds(rng.randint(2, 5)), AddTasks(("Спеть",)), *[Start()] * enough] if hosting else []
    if played.roller is None:
        reveal = [RevealTask(len(room.tasks.dealt))] * room.tasks.may_reveal(played.owed)
        return [*reveal, NewGame()] if hosting else []
    return [Roll()] if room.may_roll(view.you) else []


def disguise(room, who, rng):
    return room
