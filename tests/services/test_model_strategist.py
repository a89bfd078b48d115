"""The real Gemini, Vertex AI and OpenAI clients, against servers on loopback."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from django.utils import timezone
from google.auth.credentials import AnonymousCredentials
from google.auth.exceptions import DefaultCredentialsError

from memory import facade
from memory.jobs.leases import claim
from memory.jobs.replanning import replan
from memory.models import ErrorCount, Memory, Pause, Replan
from memory.services import chat_models
from memory.services.faults import Fault, ServiceError
from memory.services.model_errors import service_error
from memory.telling.voice.speaking import greeting
from tests.memory.records import finish_run, level
from tests.services.fake_models import PLAN, chat_reply, gemini_reply
from tests.services.loopback import Reply
from tests.services.steering import finish_telling_run
from tests.support.environment import ROOT, clean_environment

pytestmark = [pytest.mark.sqlite_suffices, pytest.mark.usefixtures("quick_flushes")]


@pytest.fixture(params=["gemini", "vertex", "llm"])
def model(request, transactional_db):
    server = request.getfixturevalue(request.param)
    server.says = chat_reply if request.param == "llm" else gemini_reply
    return server


def refusal(status, **headers):
    return Reply({"error": {"code": status, "message": "No."}}, status, headers)


def assert_rules_stand_in_until_mended(model, player, work, fault):
    finish_run(player)
    by_rules = facade.current_briefing(player)
    assert not work()
    assert facade.current_briefing(player) == by_rules
    assert ErrorCount.objects.get().kind == fault
    assert len(model.requests) <= 1
    model.mend()


def told(request):
    return json.loads(request.json["messages"][-1]["content"])


def test_the_model_chooses_tactics_but_not_the_sealed_calls(model, player, work):
    model.plan |= {"weapon": "railgun", "side": "no such side"}
    finish_run(player, "left", "rifle")
    by_rules = facade.current_briefing(player)
    assert work()
    briefing = facade.current_briefing(player)
    assert briefing.plan == replace(by_rules.plan, stance="hold", aggression=0.91, reads=())
    assert (briefing.reason, briefing.source) == (PLAN["reason"], "embedded")
    assert briefing.strategist != "rules"
    [request] = model.requests
    assert b"44% accuracy" in request.body
    assert b'"enum"' in request.body


def test_the_model_is_told_forecasts_tactics_and_moments_but_nothing_sealed(llm, player, work):
    finish_telling_run(player)
    briefing = facade.current_briefing(player)
    work()
    [request] = llm.requests
    assert told(request)["dossier"] == list(briefing.dossier)
    assert told(request)["forecasts"][0].startswith(briefing.insight.beliefs[0].text)
    assert told(request)["enemy_tactics"]["kite"] == {"tried": 1, "won": 1, "verdict": "trying"}
    assert any("the east ore store" in fact for fact in told(request)["facts"].values())
    assert briefing.plan.weapon == "shotgun"
    assert b"shotgun" not in request.body


def test_lines_that_cite_a_fact_are_said_and_others_give_way_to_built_in_ones(model, player, work):
    true, invented = "The ore store. I think of it often.", "You fell at the gantry."
    finish_telling_run(player)
    model.plan["lines"] = [
        {"occasion": "briefing", "fact": "moment1", "text": text} for text in (invented, true)
    ]
    assert work()
    briefing = facade.current_briefing(player)
    assert [line.text for line in briefing.lines] == [true]
    [said] = greeting(briefing.chronicle, timezone.now(), briefing.lines)
    assert said.text == true


def test_a_stance_that_the_enemy_has_dropped_is_not_the_models_to_choose(llm, player, work):
    for _ in range(2):
        finish_run(player, enemy_stance="hold")
    by_rules = facade.current_briefing(player)
    work()
    briefing = facade.current_briefing(player)
    assert (briefing.plan.stance, briefing.reason) == (by_rules.plan.stance, by_rules.reason)


def test_a_gemini_key_is_enough_whatever_else_the_machine_sets(
    gemini, monkeypatch, settings, player, work
):
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    monkeypatch.setenv("GOOGLE_API_KEY", "another-programs-key")
    settings.GOOGLE_CLOUD_PROJECT = "another-programs-project"
    finish_run(player)
    assert work()
    [request] = gemini.requests
    assert request.path == f"/v1beta/models/{settings.GEMINI_MODEL}:generateContent"
    assert request.headers["x-goog-api-key"] == settings.GEMINI_API_KEY


def test_a_bad_gemini_key_is_known_by_its_code_and_never_shown(
    gemini, settings, player, work, caplog
):
    details = [{"reason": "API_KEY_INVALID"}]
    error = {"code": 400, "message": f"Bad: {settings.GEMINI_API_KEY}", "details": details}
    gemini.fail("", Reply({"error": error}, 400))
    assert_rules_stand_in_until_mended(gemini, player, work, "credentials")
    assert "Bad: [hidden]" in Memory.objects.get().last_error
    assert settings.GEMINI_API_KEY not in caplog.text


def test_an_empty_account_is_known_by_its_code(llm, player, work):
    llm.fail("", Reply({"error": {"code": "insufficient_quota"}}, 429))
    assert_rules_stand_in_until_mended(llm, player, work, "quota")


@pytest.mark.parametrize(
    ("error", "fault"),
    [
        (type("TimeoutConnectionNotice", (Exception,), {})("insufficient_quota"), "nonsense"),
        (type("Hiccup", (ConnectionResetError,), {})(), "unreachable"),
        (DefaultCredentialsError(), "credentials"),
    ],
)
def test_an_error_is_sorted_by_its_type_and_not_by_its_name(error, fault):
    assert service_error(error).fault == fault


def test_gemini_is_asked_in_the_configured_project(vertex, settings, player, work):
    finish_run(player)
    work()
    assert vertex.requests[0].path == (
        "/v1beta1/projects/test-project/locations/global/publishers/google/models/"
        f"{settings.GEMINI_MODEL}:generateContent"
    )


@pytest.mark.parametrize(
    ("location", "host"),
    [
        ("global", "aiplatform.googleapis.com"),
        ("eu", "aiplatform.eu.rep.googleapis.com"),
        ("us", "aiplatform.us.rep.googleapis.com"),
        ("europe-west4", "europe-west4-aiplatform.googleapis.com"),
    ],
)
def test_each_location_has_its_own_host(settings, location, host):
    settings.GOOGLE_CLOUD_PROJECT, settings.GOOGLE_CLOUD_LOCATION = "test-project", location
    chat = chat_models.gemini(credentials=AnonymousCredentials())
    assert chat.client_options.api_endpoint == host


def test_a_local_model_is_given_the_output_limit_that_ollama_reads(llm, player, work):
    finish_run(player)
    work()
    assert llm.requests[0].json["max_tokens"] == chat_models.MAX_TOKENS


def test_openai_is_given_only_the_limit_that_all_its_models_accept(settings):
    settings.LLM_BASE_URL, settings.LLM_MODEL = "https://api.openai.com/v1", "any"
    chat = chat_models.openai_compatible()
    assert (chat.max_tokens, chat.extra_body) == (chat_models.MAX_TOKENS, None)


@pytest.mark.parametrize(
    ("status", "fault"), [(429, "busy"), (500, "broken"), (403, "credentials"), (404, "rejected")]
)
def test_a_refused_call_is_made_once_and_the_rules_stand_in(model, player, work, status, fault):
    model.fail("", refusal(status))
    assert_rules_stand_in_until_mended(model, player, work, fault)
    assert work()


@pytest.mark.parametrize("drips", [False, True], ids=["hangs", "drips"])
def test_a_model_that_never_finishes_times_out(model, settings, player, work, drips):
    model.intercept = (lambda request: Reply({}, drip=True)) if drips else model.hang
    settings.LLM_TIMEOUT = 0.2
    assert_rules_stand_in_until_mended(model, player, work, "timeout")


def test_a_model_that_is_down_is_asked_again_when_it_is_back(model, player, work):
    model.stop()
    assert_rules_stand_in_until_mended(model, player, work, "unreachable")
    model.start()
    assert work()


def test_a_models_retry_after_is_obeyed(model, player, work):
    model.fail("", refusal(429, **{"Retry-After": "900"}))
    assert_rules_stand_in_until_mended(model, player, work, "busy")
    assert not work()
    assert Pause.objects.get().asked_for


@pytest.mark.parametrize(
    "reply",
    [
        Reply({"candidates": [{"finishReason": "SAFETY"}]}),
        Reply({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}),
        gemini_reply(json.dumps(PLAN)[:-12], "MAX_TOKENS"),
    ],
    ids=["safety", "blocked prompt", "truncated"],
)
def test_an_unfinished_gemini_reply_is_dropped(gemini, player, work, reply):
    gemini.fail("", reply)
    assert_rules_stand_in_until_mended(gemini, player, work, "nonsense")


@pytest.mark.parametrize("finish", ["length", "content_filter"])
def test_an_unfinished_chat_reply_is_dropped(llm, player, work, finish):
    llm.fail("", chat_reply(json.dumps(PLAN), finish))
    assert_rules_stand_in_until_mended(llm, player, work, "nonsense")


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(PLAN | {"stance": "sulk"}),
        json.dumps(PLAN | {"aggression": -0.5}),
        json.dumps(PLAN | {"aggression": float("nan")}),
        json.dumps(PLAN | {"reason": None}),
        "I would rather not.",
    ],
    ids=["stance", "negative", "nan", "no reason", "prose"],
)
def test_an_invalid_plan_is_dropped(model, player, work, text):
    model.fail("", model.says(text))
    assert_rules_stand_in_until_mended(model, player, work, "nonsense")


def test_a_model_chooses_only_among_reads_that_have_evidence(model, player, work):
    for _ in range(3):
        finish_run(player, heal_at=34)
    model.plan["reads"] = ["dodge", "heal", "heal", "invented"]
    work()
    briefing = facade.current_briefing(player)
    assert [(read.kind, read.count) for read in briefing.plan.reads] == [("heal", 15)]
    assert [status.read for status in briefing.reads] == list(briefing.plan.reads)
    assert b"dodge" not in model.requests[0].body


def test_a_reason_that_could_give_away_the_weapon_gives_way_to_the_rules(llm, player, work):
    llm.plan |= {"stance": "rush", "reason": "My shotgun beats your rifle."}
    finish_run(player)
    by_rules = facade.current_briefing(player)
    assert work()
    briefing = facade.current_briefing(player)
    assert (briefing.strategist, briefing.reason) == ("small-model", by_rules.reason)


def test_a_long_reason_is_cut_to_one_line(llm, player, work):
    llm.plan["reason"] = "Line\none.\x07 " + "more " * 200
    finish_run(player)
    work()
    reason = facade.current_briefing(player).reason
    assert reason.startswith("Line one. more")
    assert len(reason) <= 200


def test_the_model_plans_from_cognees_recall(cognee, llm, player, work):
    finish_telling_run(player)
    assert work()
    briefing = facade.current_briefing(player)
    assert told(llm.requests[0])["recalled_as_working_best"] == "kite"
    assert told(llm.requests[0])["dossier"] == list(briefing.dossier)
    assert (briefing.plan.search_first, briefing.plan.wary_of) == ("east-ore-store", ("decoy",))


def test_each_service_does_its_part_while_the_other_is_down(cognee, llm, player, work):
    cognee.fail("", Reply({}, 500))
    finish_run(player)
    work()
    briefing = facade.current_briefing(player)
    assert (briefing.source, briefing.strategist) == ("embedded", "small-model")
    cognee.mend()
    llm.fail("", refusal(500))
    work()
    briefing = facade.current_briefing(player)
    assert (briefing.source, briefing.strategist) == ("cognee", "rules")


def test_a_replan_reaches_the_model_even_while_a_promotion_holds_the_lease(cognee, llm, player):
    finish_run(player, "left")
    revision = facade.replan(player, 9, [level("left", "shotgun")], 2, "foundry")
    assert (revision.plan.stance, facade.revised_plan(9, 1)) == ("rush", None)
    with claim(Memory, Memory.objects.get().pk):
        replan(Replan.objects.get().pk)
        replan(Replan.objects.get().pk)
    assert facade.revised_plan(9, 1) == replace(
        revision.plan, stance="hold", aggression=0.91, reads=()
    )
    assert facade.revised_plan(9, 2) is None
    [request] = llm.requests
    assert b"carried the shotgun" in request.body
    assert b"occasion" not in request.body
    assert cognee.requests == []


def test_the_web_process_never_imports_a_model_library(tmp_path):
    script = """
import sys
for library in ("langchain_google_vertexai", "langchain_google_genai", "google.auth", "openai"):
    sys.modules[library] = None  # Importing it now raises.
import memorium.asgi
from django.core.management import call_command
from django.test import Client
from accounts.models import Player
from memory import facade
from tests.memory.records import finish_run, level

call_command("migrate", verbosity=0)
player = Player.objects.create_user("Vesper")
finish_run(player)
facade.replan(player, 9, [level()], 2, "foundry")
client = Client(SERVER_NAME="localhost")
client.force_login(player, "django.contrib.auth.backends.ModelBackend")
assert [client.get(page).status_code for page in ("/briefing/", "/dossier/")] == [200, 200]
assert facade.status(player).stage == "queued"
assert "memory.services.chat_models" not in sys.modules
"""
    environment = clean_environment(tmp_path, STRATEGIST="vertex", GOOGLE_CLOUD_PROJECT="test")
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_an_error_hides_even_a_short_key(db, settings):
    settings.LLM_API_KEY = "hunter2"
    assert ServiceError("model", Fault.CREDENTIALS, "Bad: hunter2").detail == "Bad: [hidden]"
