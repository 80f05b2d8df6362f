"""`make soak` runs the survival tests at full length."""

import os


def times(quick, full):
    return full if os.environ.get("SOAK") else quick
