"""Has a plan, but no `choose`."""

PLAN = "Leave rows whose exclusive or is 0."
