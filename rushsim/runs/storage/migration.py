"""Tables of earlier format versions, with today's columns."""

import pyarrow as pa

_FUMBLE_COLUMNS = (
    "fumbled_{}_player_id",
    "forced_fumble_player_{}_player_id",
    "fumble_recovery_{}_player_id",
    "fumble_recovery_{}_yards",
    "fumble_{}_lost",
)
_PLAYS_3 = {
    **dict.fromkeys(("punter_player_id", "sack_player_id", "safety_player_id"), pa.int32()),
    "conversion_player_id": pa.int32(),
    **{name.format(k): pa.int32() for k in (1, 2) for name in _FUMBLE_COLUMNS},
    "turnover_on_downs": pa.int32(),
    "timeout": pa.int32(),
    "timeout_team": pa.string(),
    "posteam_timeouts_remaining": pa.int32(),
    "defteam_timeouts_remaining": pa.int32(),
    "across": pa.float32(),
}
_PLAYS_4 = {
    **dict.fromkeys(("field_goal_result", "extra_point_result"), pa.string()),
    **dict.fromkeys(("punt_blocked", "blocked_player_id"), pa.int32()),
}
# By table, what each version added: the column that the new ones follow, and their types.
_ADDED = {
    "tracking": [("a", {"o": pa.float32()})],  # in version 2
    "plays": [("td_player_id", _PLAYS_3), ("across", _PLAYS_4)],
}
CHANGED_TABLES = tuple(_ADDED)


def _lacks(names: list[str], after: str, columns: dict[str, pa.DataType]) -> bool:
    return after in names and not columns.keys() & names


def is_outdated(table: str, schema: pa.Schema) -> bool:
    return any(_lacks(schema.names, *added) for added in _ADDED.get(table, ()))


def upgraded(table: str, rows: pa.Table) -> pa.Table:
    """The new columns are null."""
    for after, columns in _ADDED.get(table, ()):
        if _lacks(rows.column_names, after, columns):
            first = rows.column_names.index(after) + 1
            for place, (name, kind) in enumerate(columns.items(), first):
                rows = rows.add_column(place, name, pa.nulls(len(rows), kind))
    return rows
