"""Players' numbers, and sets of players as bit masks."""

from rushsim.engine.jit import inlined, lowest_bit
from rushsim.engine.model.units import OFFENSE_MASK, PLAYERS, SIDE

SLOT_BITS = SIDE.bit_length() - 1


@inlined
def player(i: int) -> int:
    """The same number, in a form that spares the compiler its test for a negative index."""
    return i & (PLAYERS - 1)


@inlined
def slot_of(i: int) -> int:
    return i & (SIDE - 1)


@inlined
def side_of(i: int) -> int:
    return i >> SLOT_BITS


@inlined
def first_of(side: int) -> int:
    return (side & 1) * SIDE


@inlined
def first_opponent(i: int) -> int:
    return ~i & SIDE


@inlined
def opponents(i: int) -> int:
    return OFFENSE_MASK << first_opponent(i)


@inlined
def first_in(players: int) -> int:
    """The lowest-numbered player of a set. `players &= players - 1` then drops him."""
    return player(lowest_bit(players))
