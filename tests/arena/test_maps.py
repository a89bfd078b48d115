import re
from dataclasses import astuple

import pytest

from arena.enemy.state import Lead
from arena.maps import MAPS
from arena.maps.checks import MapError
from arena.maps.files import read_map, read_maps
from arena.maps.grid import COLUMNS, between, centre_of
from arena.plan import Plan, Read, Setup
from arena.play.attempt import start_level, step
from arena.rules import RUN_SPEED, seconds
from arena.world.command import Command
from tests.arena.staging import staged
from tests.support.environment import ROOT

FOUNDRY = (ROOT / "arena/maps/foundry.toml").read_text(encoding="utf-8")


def drawn(row, column, tiles, text=FOUNDRY):
    """With these tiles from that row and column on, counted from 1."""
    lines = text.split("\n")
    at = lines.index('left_half = """') + row
    lines[at] = lines[at][: column - 1] + tiles + lines[at][column - 1 + len(tiles) :]
    return "\n".join(lines)


def edited(key, value):
    return re.sub(f"(?m)^{key} = .*", f"{key} = {value}", FOUNDRY)


FAULTS = {
    "no way from player_spawn (row 25, column 20) to enemy_spawn (row 3, column 20). "
    "Opening row 13, column 2 would make one": drawn(13, 1, "#" * 20),
    "to enemy_spawn (row 3, column 20). Opening row 13, column 2": drawn(13, 2, "~" * 19),
    "to side_exit (row 4, column 4)": drawn(6, 2, "~" * 6, drawn(4, 8, "#", drawn(5, 8, "#"))),
    "to the floor (row 2, column 2)": drawn(2, 3, "~", drawn(3, 2, "~")),
    "row 13, column 1 is on the map's edge": drawn(13, 1, "~"),
    "row 26, column 20 is on the map's edge": drawn(26, 20, "."),
    "row 3, column 4 is 'O'. The tiles are: . floor": drawn(3, 4, "O"),
    "row 3, column 4 is ' '": drawn(3, 4, " "),
    "row 3 of left_half has 21 tiles, but needs 20": drawn(3, 21, "."),
    "left_half has 25 rows, but needs 26": drawn(13, 1, " " * 20),
    "row 3, column 8 and row 4, column 9 meet only at a corner": drawn(4, 9, "#"),
    "crate [1000, 700] must be on floor, but row 15, column 20 is a pit": drawn(15, 20, "~"),
    "the mirror image of side_exit [1950, 150] must be on floor": edited("side_exit", [50, 150]),
    "core [1000, 1300] is outside the map": edited("core", [1000, 1300]),
    "side_terminal [925, 425] must be in the left lane": edited("side_terminal", [925, 425]),
    "centre_exit [175, 150] must be in the centre lane": edited("centre_exit", [175, 150]),
    "enemy_spawn [950, 100] must have x = 1000": edited("enemy_spawn", [950, 100]),
    "(row 25, column 20 and row 22, column 20) see each": edited("enemy_spawn", [1000, 1075]),
    "to stop shots, but row 2, column 2 is not": edited("bells", [[75, 75]]),
    "must be at the centre of row 18, column 16: [775, 875]": edited("bells", [[750, 850]]),
    "the bell [775, 475] shares row 10, column 16": edited("bells", [[775, 475]]),
    "the bell [775, 8750] is outside": edited("bells", [[775, 8750]]),
    "'the west furnace' [25, 475] must be on floor": edited('"furnace"', [25, 475]),
    "'the west furnace' and 'the west chimney' are both at": edited('"furnace"', [175, 175]),
    "two places are called 'the west slag-pit'": FOUNDRY + '"slag-pit" = [75, 75]',
    "no place is in the left lane": FOUNDRY.partition('"chimney"')[0] + "yard = [875, 175]",
    "unknown key 'blurp'": FOUNDRY.replace("blurb", "blurp"),
    "core is missing": FOUNDRY.replace("core =", "# core ="),
    "name must be some text": edited("name", 7),
    "crate must be a point": edited("crate", [1000]),
    "bells must be a list of points": edited("bells", [775, 875]),
    "'gantry' in centre_places must be a point": edited('"gantry"', '"top"'),
    "not valid TOML: Invalid value (at line 1, column 8)": edited("name", "“Foundry”"),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_faulty_map_is_refused_with_its_file_and_the_cause(tmp_path, cause):
    path = tmp_path / "yard.toml"
    path.write_text(FAULTS[cause], encoding="utf-8")
    with pytest.raises(MapError, match=f"^{re.escape(str(path))}: .*{re.escape(cause)}"):
        read_map(path)


def test_a_map_loads_as_an_editor_may_have_saved_it(tmp_path):
    saved = FOUNDRY.replace("\n#", "\n\t#").replace("\n", " \r\n")
    (tmp_path / "foundry.toml").write_bytes(saved.encode("utf-8-sig"))
    (tmp_path / "._foundry.toml").write_bytes(b"\x00\x05\x16\x07\xff")
    assert [*map(astuple, read_maps(tmp_path).values())] == [astuple(MAPS["foundry"])]


@pytest.mark.parametrize(
    ("name", "encoding", "cause"),
    [("yard", "utf-16", "Save it as UTF-8"), ("y" * 33, "utf-8", "32 letters at most")],
)
def test_a_map_that_is_saved_wrongly_says_how_to_save_it(tmp_path, name, encoding, cause):
    (tmp_path / f"{name}.toml").write_text(FOUNDRY, encoding=encoding)
    with pytest.raises(MapError, match=cause):
        read_maps(tmp_path)


@pytest.fixture
def cellar(tmp_path, monkeypatch):
    """So small that nowhere is far from the player, and with no floor in the north."""
    room, pillar = "#" * 12 + "." * 8, "#" * 12 + "." * 7 + "#"
    rows = "\n".join(["#" * 20] * 20 + [room, room, pillar, room, room, "#" * 20])
    points = dict.fromkeys(("player_spawn", "core", "crate"), (1000, 1225))
    points |= dict.fromkeys(("enemy_spawn", "centre_terminal", "centre_exit"), (1000, 1025))
    points |= dict.fromkeys(("side_terminal", "side_exit"), (625, 1125))
    keys = "".join(f"{key} = {list(point)}\n" for key, point in points.items())
    path = tmp_path / "cellar.toml"
    path.write_text(f'name = "Cellar"\nblurb = ""\n{keys}left_half = """\n{rows}"""')
    monkeypatch.setitem(MAPS, "cellar", read_map(path))
    return "cellar"


def test_on_a_cramped_map_the_enemy_still_comes_back(cellar):
    level = start_level(Setup(cellar, 2, 1, "rifle"))
    level.world.enemy.hp = 0
    for _ in range(seconds(10) + 2):
        step(level)
    assert level.world.enemy.hp > 0


def test_on_a_cramped_map_the_enemy_still_lies_in_wait(cellar):
    level = start_level(Setup(cellar, 1, 1, "rifle", Plan(reads=(Read("lane", "left", 5, 5),))))
    for _ in range(seconds(3)):
        step(level)
    assert [moment.note for moment in level.record.of("read")] == ["lane"]


@pytest.mark.parametrize("arena", MAPS.values(), ids=MAPS)
def test_the_enemy_is_led_round_every_corner_without_sticking(arena):
    level = staged(map_id=arena.id)
    enemy, solid = level.world.enemy, arena.grid.solid
    level.world.player.down = 1
    corners = [
        centre_of(cell)
        for cell in arena.grid.floor
        for dx in (-1, 1)
        for dy in (-COLUMNS, COLUMNS)
        if solid[cell + dx + dy] and not solid[cell + dx] and not solid[cell + dy]
    ]
    assert len(corners) > 50
    for corner in corners:
        level.world.tick = 0
        level.minds["enemy"].lead = Lead(corner, 0, "step")
        allowed = arena.paths.walk((enemy.x, enemy.y), corner) / RUN_SPEED * 1.3 + 10
        while between((enemy.x, enemy.y), corner) > 45:
            step(level, Command())
            assert level.tick < allowed, f"stuck at {enemy.x}, {enemy.y} on the way to {corner}"
