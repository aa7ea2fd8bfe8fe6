"""Every number that shapes play. The values are in `assets/tuning.yaml`."""


class Tuning:
    grip: float
