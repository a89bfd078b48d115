"""Choosing the strategist's provider. Other programs use the same names for their own models."""

from __future__ import annotations

import os
import re

from memorium.settings import environment as env

SWITCHES = {"openai": "LLM_BASE_URL", "gemini": "GEMINI_API_KEY", "vertex": "GOOGLE_CLOUD_PROJECT"}
"""The setting that each provider cannot do without. Where several are set, the first wins."""
COMPANIONS = {
    "openai": ("LLM_API_KEY", "OPENAI_PROXY", "OPENAI_CUSTOM_HEADERS"),
    "gemini": ("GOOGLE_GEMINI_BASE_URL",),
    "vertex": (),
}
"""What else says where its library sends a prompt, or with whose credentials."""
ON_THIS_MACHINE = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(/|$)")
FUNCTION = re.compile(r"\w+(\.\w+)*(?<!\.py):\w+(\.\w+)*")


def named() -> str:
    """A provider, `rules`, or a function, which is not imported until it is needed."""
    value = env.text("STRATEGIST")
    if FUNCTION.fullmatch(value):
        return value
    if value.lower() not in ("", "rules", *SWITCHES):
        mend = f"Set it to {', '.join(SWITCHES)}, rules or package.module:function, with no .py"
        env.refuse("STRATEGIST", f"is {value!r}", mend)
    return value.lower()


def choose(named: str) -> dict[str, str]:
    """Leaves only the chosen provider's settings in the environment, for libraries and children.

    Returns the switches, by provider, that were passed over for want of `STRATEGIST`.
    """
    in_our_file = next((one for one, switch in SWITCHES.items() if env.own(switch)), "")
    local = "openai" if ON_THIS_MACHINE.match(env.text("LLM_BASE_URL")) else ""
    chosen = named or in_our_file or local
    unused = {} if chosen else {one: name for one, name in SWITCHES.items() if env.text(name)}
    for provider, switch in SWITCHES.items():
        for name in (switch, *COMPANIONS[provider]):
            if provider != chosen or (in_our_file and not named):
                os.environ.pop(name, None)
            if provider == chosen:
                env.prefer_own(name)
    if named in SWITCHES and not env.text(SWITCHES[named]):
        fault = f"is not set, but STRATEGIST is {named}"
        env.refuse(SWITCHES[named], fault, "Set it, or set STRATEGIST to rules")
    return unused
