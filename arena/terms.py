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
Difficulty = Literal["easy", "normal", "hard"]
Con = Literal["decoy", "fake_heal", "fake_reload", "flank", "reverse_dodge", "hang_back", "no_mine"]
Circumstance = Literal["hurt", "ambushed"]
PropKind = Literal["barrel", "bell"]
Point = tuple[float, float]

SIDES: tuple[Side, ...] = get_args(Side)
WEAPON_NAMES: tuple[WeaponName, ...] = get_args(WeaponName)
STANCES: tuple[Stance, ...] = get_args(Stance)
STYLES: tuple[Style, ...] = get_args(Style)
REWARDS: tuple[Reward, ...] = get_args(Reward)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
CONS: tuple[Con, ...] = get_args(Con)
CIRCUMSTANCES: tuple[Circumstance, ...] = get_args(Circumstance)
PROP_KINDS: tuple[PropKind, ...] = get_args(PropKind)

OTHER: dict[Who, Who] = {"player": "enemy", "enemy": "player"}
CON_NAMES: dict[Con, str] = {
    "decoy": "a decoy",
    "fake_heal": "a faked heal",
    "fake_reload": "a faked reload",
    "flank": "a change of route",
    "reverse_dodge": "a reversed dodge",
    "hang_back": "a refusal to chase",
    "no_mine": "a thrown grenade",
}
