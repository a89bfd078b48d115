"""What stands in for a model's understanding: patterns that read our narratives."""

import re
from statistics import mode

LEVEL = r"Run (\d+): In level (\d), "
PLAYER = re.compile(LEVEL + r"\w+, the player carried the (\w+), took the (\w+) side")
STANCE = re.compile(LEVEL + r"the enemy carried the \w+, took the stance (\w+)")
DEATH = re.compile(LEVEL + r"the enemy killed the player at ([a-z ]+?) with")
CON = re.compile(r"fooled the enemy with ([a-z ]+?) at ")
ENTITIES = {
    "Side": r"(?:left|centre|right) side",
    "Weapon": r"rifle|shotgun|railgun",
    "Accuracy": r"\d+% accuracy",
    "Run": r"Run \d+",
    "Read": r'(?<=read ")[^"]+',
}


def recalled(side="left", weapon="rifle", accuracy="fair accuracy", **advice):
    dossier = (
        f"You stay on the {side}. You carry the {weapon}. "
        f"You shoot with {accuracy}. I recall all of it."
    )
    nothing = {
        "change": "",
        "lead_with": "unknown",
        "search_first": "unknown",
        "wary_of": "unknown",
    }
    return {"dossier": dossier, **nothing, **advice}


def recall_from(context):
    """It advises the stance and the place of most of the player's deaths."""
    *_, weapon, side = max(PLAYER.findall(context), key=lambda found: int(found[0]))
    deaths = {(run, level): place for run, level, place in DEATH.findall(context)}
    fatal = [stance for run, level, stance in STANCE.findall(context) if (run, level) in deaths]
    return recalled(
        side,
        weapon,
        _accuracies(context),
        lead_with=mode(fatal or ["unknown"]),
        search_first=mode(deaths.values() or ["unknown"]),
        wary_of=mode(CON.findall(context) or ["unknown"]),
    )


def answer_from(context):
    return {"answer": f"I have seen you shoot with {_accuracies(context)}."}


def entities_in(text):
    """The type of each entity, by its name."""
    found = {name: kind for kind, pattern in ENTITIES.items() for name in re.findall(pattern, text)}
    return {"player": "Person", **found}


def _accuracies(context):
    """Every one in the context, so that a leak between players would show."""
    return " and ".join(sorted(set(re.findall(ENTITIES["Accuracy"], context))))
