"""The window: screens, input and the editor."""

import rushsim.render  # noqa: F401 - it checks the pygame installation before anything imports it
