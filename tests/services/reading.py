"""What stands in for a model's understanding: patterns that read our narratives."""

import re

HABITS = re.compile(
    r"as of run (\d+),[^:]*: side (\w+), weapon (\w+), style (\w+), wins (\d+)%", re.IGNORECASE
)
ENTITIES = {
    "Side": r"(?:left|centre|right) side",
    "Weapon": r"rifle|shotgun|railgun",
    "Accuracy": r"\d+% accuracy",
    "Run": r"Run \d+",
    "Read": r'(?<=The read ")[^"]+',
}


def recalled(side, weapon, style, won=50, accuracy="fair accuracy"):
    dossier = (
        f"You stay on the {side}. You {style} with the {weapon}. "
        f"You shoot with {accuracy}. I recall all of it."
    )
    return {
        "dossier": dossier,
        "side": side,
        "weapon": weapon,
        "style": style,
        "percent_of_levels_won": won,
    }


def recall_from(context):
    """Every accuracy in the context is repeated, so that a leak between players would show."""
    _, side, weapon, style, won = max(HABITS.findall(context), key=lambda found: int(found[0]))
    accuracy = " and ".join(sorted(set(re.findall(ENTITIES["Accuracy"], context))))
    return recalled(side, weapon, style, int(won), accuracy)


def entities_in(text):
    """The type of each entity, by its name."""
    found = {name: kind for kind, pattern in ENTITIES.items() for name in re.findall(pattern, text)}
    return {"player": "Person", **found}
