"""An 8-on-8 football simulator. Names load on first use, so that `--help` stays quick."""

import lazy_loader

from rushsim.coach.loading.sources import record_imports as _record_imports

__version__ = "0.1.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # see __init__.pyi

_record_imports()
