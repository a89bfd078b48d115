"""The kinds of contest, one in each file. `shadows/contest.py` holds the shadow fight."""
