"""What is large and never changes, such as a past result or a drawing, is sent and stored once.

Such a parcel is a text that is known by its hash. States and views hold only that id.
"""

from collections.abc import Mapping
from hashlib import sha256
from typing import Annotated

from base.codec import Length
from base.game import ParcelId

MAX_PARCEL = 32_000  # characters, of one that comes with a move
MAX_PARCELS = 400  # in a match

ParcelIds = Annotated[tuple[ParcelId, ...], Length(0, MAX_PARCELS)]
Parcels = Mapping[ParcelId, str]


def parcel_id(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
