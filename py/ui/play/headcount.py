"""«Сколько вас?»: how many are at this device. It is kept apart so that the home screen need load no room."""

from typing import Annotated

from base.codec import Between
from base.game import MAX_PEOPLE
from base.saves import Format

HEADCOUNT = Format[int]("headcount", Annotated[int, Between(1, MAX_PEOPLE)])
