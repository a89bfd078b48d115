"""Players who have only a drill's words and the screen, and who are slow with both."""

from collections import deque
from math import atan2, cos, dist, pi, sin
from statistics import mean

from arena.maps import MAPS
from arena.play.attempt import start_level, step
from arena.play.drills import DRILLS, drill_setup
from arena.play.snapshot import snapshot
from arena.rules import seconds
from arena.steering.positions import cover_from
from arena.world.command import (
    DASH,
    FIRE,
    GRENADE,
    HEAL,
    IDLE,
    MOVE_MAX,
    RELOAD,
    USE,
    Command,
    to_aim,
)

REACTION = seconds(0.4)


class Pupil:
    """Each deed is a generator of commands. It moves by keys, and notices things late."""

    def __init__(self, level):
        self.map, self.views = MAPS[level.setup.map_id], deque(maxlen=REACTION)
        self.last_seen, self.side = self.map.enemy_spawn, 1

    def see(self, view):
        self.views.append(view)
        self.at = view["me"]["x"], view["me"]["y"]
        if enemy := view["enemy"]:
            self.last_seen = enemy["x"], enemy["y"]

    @property
    def enemy(self):
        return self.views[0]["enemy"] and self.views[-1]["enemy"]

    def noticed(self, kind):
        events = self.views[0]["events"]
        return any(e["kind"] == kind and e["who"] == "enemy" for e in events)

    def device(self, kind):
        found = (d for d in self.views[0]["devices"] if (d["kind"], d["who"]) == (kind, "enemy"))
        return next(((d["x"], d["y"]) for d in found), None)

    def bearing(self, point):
        return atan2(point[1] - self.at[1], point[0] - self.at[0])

    def press(self, buttons=0, way=None, at=None):
        aim = to_aim(self.bearing(at or self.last_seen))
        if way is None:
            return Command(0, 0, aim, buttons)
        # A hand slides round a corner that it has walked into.
        key = round(way / (pi / 4)) * pi / 4
        keys = sorted((key, key - pi / 4, key + pi / 4), key=lambda one: abs(one - way))
        stuck = len(self.views) > 1 and self.views[-2]["me"] == self.views[-1]["me"]
        key = keys[self.views[-1]["tick"] % 3 if stuck else 0]
        return Command(round(cos(key)) * MOVE_MAX, round(sin(key)) * MOVE_MAX, aim, buttons)

    def towards(self, goal, buttons=0):
        dx, dy = self.map.paths.heading(*self.at, self.map.grid.nearest_floor(*goal))
        return self.press(buttons, atan2(dy, dx))

    def away(self, buttons=0):
        return self.press(buttons, self.bearing(self.last_seen) + pi)

    def hold(self, duration, buttons=0):
        for _ in range(seconds(duration)):
            yield self.press(buttons)

    def walk(self, *goals):
        for goal in goals:
            while dist(self.at, goal) > 30:
                yield self.towards(goal)

    def meet(self, within=1000):
        while not (self.enemy and dist(self.at, self.last_seen) < within):
            if dist(self.at, self.last_seen) < 40:
                self.last_seen = self.map.crate if self.at[1] < 500 else self.map.enemy_spawn
            yield self.towards(self.last_seen)

    def duck(self):
        while self.views[-1]["enemy"]:
            cover = cover_from(self.map, self.at, self.last_seen)
            yield self.towards(cover) if cover else self.away()
        for _ in range(6):
            yield self.towards(cover_from(self.map, self.at, self.last_seen) or self.at)

    def sidestep(self, duration, side, buttons=0):
        for _ in range(seconds(duration)):
            yield self.press(buttons, self.bearing(self.last_seen) + side * pi / 2)

    def shoot(self, duration, lead=0, moving=False):
        """`lead` is in ticks."""
        for tick in range(seconds(duration)):
            (x, y), was = self.last_seen, self.views[max(-4, -len(self.views))]["enemy"]
            if was:
                x, y = x + (x - was["x"]) / 3 * lead, y + (y - was["y"]) / 3 * lead
            way = self.bearing((x, y)) + (-1) ** (tick // 20) * pi / 2 if moving else None
            yield self.press(FIRE if self.enemy else 0, way, (x, y))


def lane(me):
    yield from me.walk((1775, 1000), me.map.terminals["right"])
    yield from me.hold(5, USE)


def exit_(me):
    yield from me.walk(me.map.core, (1775, 1000), me.map.exits["right"])
    yield from me.hold(5)


def camp(me):
    yield from me.walk((1900, 1200))
    yield from me.hold(45)


def dodge(me):
    yield from me.meet()
    yield from me.sidestep(1, -1)


def footwork(me):
    yield from me.meet()
    me.side = -me.side
    yield from me.sidestep(2, me.side)


def reload(me):
    yield from me.meet(within=300)
    yield from me.hold(0.5, FIRE)
    while me.views[-1]["me"]["charge"]:
        yield me.press()
    for duration, buttons in ((0.2, 0), (0.1, RELOAD), (0.4, 0), (0.2, FIRE)):
        yield from me.hold(duration, buttons)


def heal(me):
    yield from me.meet()
    yield from me.hold(0.3)
    yield from me.duck()
    for duration, buttons in ((0.1, HEAL), (0.5, 0), (0.2, FIRE), (0.5, 0)):
        yield from me.hold(duration, buttons)


def chase(me):
    yield from me.meet()
    while me.enemy and not any(e["kind"] == "read" for e in me.views[0]["events"]):
        yield me.press()
    for _ in range(seconds(6)):
        yield me.towards(me.map.player_spawn)


def mines(me):
    yield from me.meet(within=450)
    yield me.press(GRENADE)._replace(reach=round(dist(me.at, me.last_seen)))
    yield from me.hold(45)


def shoots(lead):
    def deeds(me):
        yield from me.meet()
        yield from me.shoot(1.3, lead, moving=True)

    return deeds


def jink(me):
    yield from me.meet()
    for _ in range(seconds(2)):
        seen = [view["enemy"] for view in me.views if view["enemy"]]
        middle = seen and tuple(mean(one[axis] for one in seen) for axis in "xy")
        yield me.press(FIRE, at=middle)


def dash_in(me):
    yield from me.meet(within=350)
    for _ in range(seconds(2)):
        yield me.away()
        if me.noticed("dash"):
            yield from me.shoot(3, 3)
            return


def dash_out(me):
    while not me.noticed("dash"):
        yield me.towards(me.last_seen)
    yield me.press(DASH, me.bearing(me.last_seen))


def grenade(me):
    while not (ring := me.device("grenade")):
        yield me.press() if me.enemy else me.towards(me.last_seen)
    way = me.bearing(ring) + pi
    for _ in range(seconds(1)):
        yield me.press(DASH, way)


def mine(me):
    while not (light := me.device("mine")):
        yield me.towards(me.last_seen)
    for _ in range(seconds(3)):
        yield me.press(FIRE, at=light)


def wait(me):
    yield from me.meet()
    yield from me.duck()
    yield from me.hold(2, HEAL)


def break_off(me):
    yield from me.meet()
    while me.enemy and me.enemy["hp"] > 50:
        yield from me.shoot(0.1, 4)
    while me.enemy:
        yield me.press()
    yield from me.meet()
    yield from me.shoot(1.5, 3)


def deaf(me):
    yield from me.meet()
    yield from me.duck()
    for duration, buttons in ((1, 0), (0.2, FIRE), (0.5, 0)):
        yield from me.hold(duration, buttons)
    yield from me.meet()
    yield from me.shoot(1.5, 3)


# By drill: what its words say to do, over and over, and any weapon that they name.
DEEDS = {
    "lane": lane,
    "terminal": lane,
    "exit": exit_,
    "camp": camp,
    "dodge": dodge,
    "footwork": footwork,
    "reload": reload,
    "heal": heal,
    "chase": chase,
    "mines": mines,
    "lesson-close": shoots(3),
    "lesson-far": shoots(0),
    "lesson-run": shoots(7),
    "lesson-jink": jink,
    "lesson-sweep": shoots(6),
    "lesson-dash_in": dash_in,
    "lesson-dash_out": dash_out,
    "lesson-dash_aside": shoots(4),
    "lesson-grenade": grenade,
    "lesson-mine": mine,
    "lesson-wait": wait,
    "lesson-break_off": break_off,
    "lesson-deaf": deaf,
}
WEAPONS = {"lesson-close": "shotgun", "lesson-far": "railgun"}


def does_nothing(me):
    yield IDLE


def attempt(name, deeds, seed=0, reads_for=0, difficulty="normal", weapon=None):
    """The record of a drill, whose pupil first spends so many seconds reading."""
    level = start_level(drill_setup(name, seed, weapon or WEAPONS.get(name, "rifle"), difficulty))
    me = Pupil(level)

    def commands():
        yield from me.hold(reads_for)
        while True:
            yield from deeds(me)
            yield me.press()

    pressing = commands()
    while not level.outcome:
        me.see(snapshot(level, brief=True))
        step(level, next(pressing))
    return level.record


def passes(name, *how, **more):
    return DRILLS[name].passed(attempt(name, *how, **more))
