"""What the enemy remembers about each player, and the plan that it draws from that.

A run goes one way, in five steps. Each may import only the steps before it.

1. Observe  `observing.py`   Each record is judged once.
2. Fold     `habits/`        What was seen is added to the career and the chronicle.
3. Plan     `strategy/`      What is known becomes a plan.
4. Tell     `telling/`       Both are put into words: briefing, narrative, graph and voice.
5. Publish  `publishing.py`  The run and the next briefing are stored.

`remembering.py` takes the steps, and the game reaches it through `facade.py`.
"""
