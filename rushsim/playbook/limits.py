"""The most that data files may hold. Two playbooks must fit in the engine's tables together."""

from rushsim.engine.model import book

FORMAT_VERSION = 1

FILE_BYTES = 128 * 1024
NESTING = 32
VALUES = 20_000  # in one file, with aliases expanded
CHARACTERS = 1_000_000  # of those values
KEY_LENGTH = 200
FOLDER_ENTRIES = 20_000

PLAN_STEPS = 128  # compiled steps of one role
CONDITION_TESTS = 32
OPTIONS = book.MAX_OPTIONS
ROUTE_POINTS = 16
DEPTH = 110  # yards from the line, either way

PLAYS = book.MAX_PLAYS // 2
FORMATIONS = book.MAX_FORMATIONS // 2
STEPS = book.MAX_STEPS // 2 - 1
BRANCHES = book.MAX_BRANCHES // 2
CHECKS = book.MAX_CHECKS // 2
SHEET_ROWS = book.MAX_SHEET_ROWS // 2
SHEET_CALLS = book.MAX_SHEET_CALLS // 2
