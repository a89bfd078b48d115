"""Checking each configured service with a real round trip. No player's memory is touched."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from arena.records.level_record import LevelRecord
from arena.rules import WORLD_HEIGHT, WORLD_WIDTH, seconds
from arena.terms import WeaponName
from memory import services
from memory.chat_model.strategist import by_model
from memory.cognee import scratch
from memory.cognee.client import CogneeClient
from memory.cognee.dataset import CogneeDataset
from memory.habits.profile import study
from memory.observing import observe_run
from memory.services.faults import Fault, ServiceError
from memory.services.notes import Notes
from memory.services.notices import passed_over
from memory.services.plugged import NAMING
from memory.strategy.pipeline import Situation, strategise
from memory.telling.narrative import narrate

MIXED_MEND = "Restart Cognee with ENABLE_BACKEND_ACCESS_CONTROL=true and give Memorium an API key."
COGNEE_MENDS = {
    Fault.MIXED: MIXED_MEND,
    Fault.UNREACHABLE: "Check COGNEE_URL, and that Cognee is running and reachable from here.",
    Fault.CREDENTIALS: (
        "Set COGNEE_API_KEY (and COGNEE_TENANT_ID on Cognee Cloud). Do not switch off "
        "ENABLE_BACKEND_ACCESS_CONTROL, whatever Cognee advises: that mixes players' memories."
    ),
    Fault.QUOTA: "Add credit to the Cognee plan, or to the model provider behind it.",
    Fault.BUSY: "Try again shortly, and lower WORKER_THREADS if it keeps happening.",
    Fault.TIMEOUT: "Check Cognee's log, or raise COGNEE_TIMEOUT and COGNEE_BUILD_TIMEOUT.",
    Fault.REJECTED: "Check that COGNEE_URL is the address of Cognee's API.",
    Fault.NONSENSE: "Check COGNEE_URL, and that Cognee's model can follow a JSON schema.",
}
GEMINI_KEY_MENDS = {
    Fault.CREDENTIALS: "Set GEMINI_API_KEY to a key from Google AI Studio.",
    Fault.REJECTED: "Check that the Gemini API offers GEMINI_MODEL, and serves your country.",
    Fault.UNREACHABLE: "Check that this machine can reach Google's APIs.",
    Fault.QUOTA: "Wait for midnight Pacific time, or raise the project's daily quota.",
    Fault.BUSY: "Try again shortly, or raise the key's rate limit in Google AI Studio.",
    Fault.TIMEOUT: "Raise LLM_TIMEOUT, or choose a faster GEMINI_MODEL.",
    Fault.NONSENSE: "Try again, and choose another GEMINI_MODEL if it keeps happening.",
}
VERTEX_MENDS = GEMINI_KEY_MENDS | {
    Fault.CREDENTIALS: (
        "Run `gcloud auth application-default login` or set GOOGLE_APPLICATION_CREDENTIALS, enable "
        "the Vertex AI API in GOOGLE_CLOUD_PROJECT, and grant the account roles/aiplatform.user."
    ),
    Fault.REJECTED: "Check that GEMINI_MODEL is offered to your project in GOOGLE_CLOUD_LOCATION.",
    Fault.BUSY: "Try again shortly, or ask for more Vertex AI quota.",
}
LLM_MENDS = {
    Fault.CREDENTIALS: "Set LLM_API_KEY to a key that the server accepts.",
    Fault.REJECTED: "Check LLM_MODEL, and LLM_BASE_URL, which usually ends in /v1.",
    Fault.UNREACHABLE: "Check LLM_BASE_URL, and that the server is running.",
    Fault.QUOTA: "Add credit to the account of LLM_API_KEY.",
    Fault.TIMEOUT: "Raise LLM_TIMEOUT, or choose a faster LLM_MODEL.",
    Fault.NONSENSE: "Choose an LLM_MODEL, and a server, that can follow a JSON schema.",
}
PLUGGED_MENDS = {
    Fault.UNREACHABLE: f"Check STRATEGIST. {NAMING}",
    Fault.BROKEN: "Mend the function. Until then, the rules' plan stands.",
    Fault.TIMEOUT: "Raise LLM_TIMEOUT, or make the function faster.",
    Fault.NONSENSE: "Return a dict with a stance, an aggression from 0 to 1, and a reason.",
}
MODEL_MENDS = {
    "gemini": GEMINI_KEY_MENDS,
    "vertex": VERTEX_MENDS,
    "openai": LLM_MENDS,
    "plugged": PLUGGED_MENDS,
}


@dataclass(frozen=True)
class Diagnosis:
    check: str
    verdict: Literal["ok", "off", "failed"]
    detail: str
    mend: str = ""


def examine() -> Iterator[Diagnosis]:
    if services.cognee_configured():
        with CogneeClient() as client:
            yield from _examine_cognee(client)
    else:
        yield Diagnosis("Cognee", "off", "COGNEE_URL is not set, so memory is embedded.")
    if provider := services.provider():
        yield _check("Strategist", _plan, MODEL_MENDS[provider])
    else:
        unset = " ".join(["No model is on, so rules decide.", *passed_over()])
        yield Diagnosis("Strategist", "off", unset)


def _examine_cognee(client: CogneeClient) -> Iterator[Diagnosis]:
    stores = [
        _scratch_store(client, _sample("rifle", across=0.1, hits=37)),
        _scratch_store(client, _sample("railgun", across=0.9, hits=83)),
    ]
    reached = _check("Cognee connection", partial(_connect, client))
    yield reached
    if reached.verdict == "failed":
        return
    try:
        built = _check("Cognee remember", partial(_remember, stores))
        yield built
        if built.verdict == "ok":
            yield _check("Cognee graph", partial(_graph, stores[0]))
            yield _check("Cognee recall", lambda: " ".join(stores[0].recall().dossier))
            yield _check("Cognee question", partial(stores[0].answer, "How well do I aim?"))
            yield _isolation(stores[0], own="37%", foreign="83%")
    finally:
        forgotten = _check("Cognee forget", partial(_forget, stores))
    yield forgotten


def _check(
    name: str, trial: Callable[[], str], mends: dict[Fault, str] = COGNEE_MENDS
) -> Diagnosis:
    try:
        return Diagnosis(name, "ok", trial())
    except ServiceError as error:
        return Diagnosis(
            name, "failed", str(error), mends.get(error.fault, "See the service's own log.")
        )


def _connect(client: CogneeClient) -> str:
    client.check_access_control()
    client.find("doctor")
    return "It accepts this site's credentials."


def _remember(stores: list[CogneeDataset]) -> str:
    started = time.monotonic()
    for store in stores:
        scratch.build(store)
    return f"Built two scratch datasets in {time.monotonic() - started:.0f} s."


def _graph(store: CogneeDataset) -> str:
    graph = store.graph()
    if not graph.nodes:
        raise ServiceError("cognee", Fault.NONSENSE, "Its graph holds no entities.")
    return f"{len(graph.nodes)} nodes and {len(graph.edges)} edges."


def _isolation(store: CogneeDataset, own: str, foreign: str) -> Diagnosis:
    """Looks at the context that a recall would use, so the verdict does not hang on a model."""
    try:
        context = store.client.context(store.name, "What accuracy did the player have?")
    except ServiceError as error:
        return Diagnosis("Cognee isolation", "failed", str(error), "See Cognee's log.")
    if foreign in context:
        return Diagnosis("Cognee isolation", "failed", "One dataset can read another.", MIXED_MEND)
    if own not in context:
        unknown = "A search found neither dataset, so their isolation is unproven."
        return Diagnosis("Cognee isolation", "failed", unknown, "Check Cognee's embedding model.")
    return Diagnosis(
        "Cognee isolation", "ok", "A search of one dataset finds nothing of the other."
    )


def _forget(stores: list[CogneeDataset]) -> str:
    for store in stores:
        scratch.delete(store)
    return "Both scratch datasets are gone."


def _plan() -> str:
    profile = study([[_sample("rifle", across=0.1, hits=37)]])
    notes = Notes(services.model_name())
    decision = strategise(Situation(profile), partial(by_model, notes=notes))
    reason = f': "{decision.reason}"' if decision.reason else "."
    dropped = (f"Dropped {one.field}: {one.why}" for one in notes.rulings if not one.kept)
    return " ".join(
        [f"{notes.by} chose to {decision.plan.stance}{reason}", *dict.fromkeys(dropped)]
    )


def _scratch_store(client: CogneeClient, record: LevelRecord) -> CogneeDataset:
    return scratch.scratch_dataset(client, "doctor", [narrate(1, observe_run([record]))])


def _sample(weapon: WeaponName, across: float, hits: int) -> LevelRecord:
    """A made-up level, spent on one spot that share of the way across the map."""
    track = [(round(WORLD_WIDTH * across), WORLD_HEIGHT // 2)] * 80
    return LevelRecord(
        "foundry", 1, weapon, "shotgun", "won", ticks=seconds(40), shots=100, hits=hits, track=track
    )
