"""Whether a run will fit on its disk."""

import shutil
from pathlib import Path

from rushsim.errors import RushsimError
from rushsim.runs.requests.options import RunOptions
from rushsim.runs.storage.folder import REPLACEMENT, chunk_numbers

# Rough bytes a play, by whether it is tracked.
PARQUET_BYTES = {False: 50, True: 19_000}
CSV_BYTES = {False: 420, True: 75_000}


def _size(count: float) -> str:
    return f"{count / 1e9:,.1f} GB" if count >= 1e9 else f"{count / 1e6:,.1f} MB"


def check_space(place: Path, plays: int, chunks: int, options: RunOptions) -> str:
    """Refuse a run that cannot fit at `place`. Otherwise say what it needs and what is free."""
    tracking = bool(options.get("tracking"))
    nearest = next(path for path in (place, *place.absolute().parents) if path.exists())
    free, left = shutil.disk_usage(nearest).free, 1.0
    if options.get("resume"):
        left -= len(chunk_numbers(place)) / chunks
    else:  # an unfinished replacement, which is about to be removed
        free += sum(path.stat().st_size for path in place.glob("*/*.parquet"))
    need = plays * (left * PARQUET_BYTES[tracking] + bool(options.get("csv")) * CSV_BYTES[tracking])
    sizes = f"about {_size(need)}, and {_size(free)} are free"
    if need > free:
        less = "".join(f", leave out --{name}" for name in ("tracking", "csv") if options.get(name))
        kept = " The earlier run is kept until this one is finished." * (place.name == REPLACEMENT)
        fix = f"Play less{less}, make room or choose another disk."
        raise RushsimError(f"This run does not fit on the disk: it needs {sizes}.{kept} {fix}")
    return sizes
