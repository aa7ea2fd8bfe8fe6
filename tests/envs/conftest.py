import pytest

pytest.importorskip("gymnasium")
pytest.importorskip("pettingzoo")

import rushsim.envs  # noqa: F401
