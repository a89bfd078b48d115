"""A strategist that tries each stance, and then favours whichever has won most."""

from typing import Any


def plan(prompt: dict[str, Any]) -> dict[str, Any]:
    player, offered = prompt["player"], prompt["offered"]

    def promise(stance: str) -> float:
        record = player.get("enemy_tactics", {}).get(stance, {"tried": 0, "won": 0})
        tries = record["tried"] + 1
        return float(record["won"] / tries + tries**-0.5)

    stance = max(offered["stance"], key=promise)
    return {
        "stance": stance,
        "aggression": 0.9 - 0.5 * player["share_of_levels_won"],
        "reads": offered["reads"][:3],
        "reason": f"I want to see what you do when I {stance}.",
    }
