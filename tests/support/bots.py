"""Bot files for tests."""


def bot_text(action="Command(move_y=-100)", weapon="'rifle'"):
    return f"""\
from arena.world.command import Command

class Bot:
    def __init__(self, map_id, level, seed):
        self.weapon = {weapon}

    def act(self, snapshot):
        return {action}
"""


def write_bot(folder, text):
    path = folder / "mine.py"
    path.write_text(text)
    return path
