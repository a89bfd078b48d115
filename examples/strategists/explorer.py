"""A strategist that tries each stance, and then favours whichever has won most."""

from math import sqrt


def plan(prompt):
    player, offered = prompt["player"], prompt["offered"]

    def promise(stance):
        record = player.get("enemy_tactics", {}).get(stance, {"tried": 0, "won": 0})
        tries = record["tried"] + 1
        return record["won"] / tries + 1 / sqrt(tries)

    stance = max(offered["stance"], key=promise)
    return {
        "stance": stance,
        "aggression": 0.9 - 0.5 * player["share_of_levels_won"],
        "reads": offered["reads"][:3],
        "reason": f"I want to see what you do when I {stance}.",
    }
