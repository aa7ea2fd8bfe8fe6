"""The values by which training judges plays."""

import rushsim

_RULES = "downs", "first_down_yards", "kicks"


def rules_that_count(scout: rushsim.Scout) -> dict[str, object]:
    return {name: getattr(scout.book.rules, name) for name in _RULES}


def yardstick(scout: rushsim.Scout) -> rushsim.Values:
    """Those of the shipped playbook and the standard clock, so that editing one play or shortening
    the quarters does not have every formation trained again."""
    book = rushsim.compile_book(rules=rushsim.load_rules().replace(**rules_that_count(scout)))
    return rushsim.learn_values(rushsim.Scout(book, workers=scout.workers), quick=True)
