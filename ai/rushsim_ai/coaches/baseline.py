"""The empty coach."""

import rushsim


class Baseline(rushsim.Coach):
    """Leaves every decision to the playbook and its call sheet."""
