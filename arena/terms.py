"""The closed sets of words that rules, records and plans share."""

from typing import Literal, get_args

Side = Literal["left", "centre", "right"]
WeaponName = Literal["rifle", "shotgun", "railgun"]
Stance = Literal["rush", "hold", "kite"]
Style = Literal["camp", "rush", "kite"]
Who = Literal["player", "enemy"]
Outcome = Literal["won", "died", "timeout", "abandoned"]
Reward = Literal["medkit", "belief", "jam"]
Alert = Literal["unaware", "searching", "locked", "stunned", "down"]
Point = tuple[float, float]

SIDES: tuple[Side, ...] = get_args(Side)
WEAPON_NAMES: tuple[WeaponName, ...] = get_args(WeaponName)
STANCES: tuple[Stance, ...] = get_args(Stance)
STYLES: tuple[Style, ...] = get_args(Style)
REWARDS: tuple[Reward, ...] = get_args(Reward)
