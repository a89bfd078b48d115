from unittest.mock import patch

import pytest
from django.utils import timezone

from memory import facade
from memory.cognee.client import CogneeClient
from memory.jobs.forgetting import forget
from memory.jobs.promotion import promote
from memory.models import Erasure, Memory
from memory.telling.briefing import Briefing
from tests.memory.records import finish_run, level
from tests.services.fake_cognee import Dataset
from tests.services.loopback import Reply

pytestmark = pytest.mark.usefixtures("quick_flushes")

STEPS = ["/processing-status", "/remember", "/datasets/status", "/graph", "/recall", "/completions"]


@pytest.mark.parametrize("step", STEPS)
def test_erasing_during_a_promotion_leaves_a_stranger_and_no_dataset(
    cognee, llm, player, work, step
):
    def erase(request):
        if request.path.endswith(step):
            facade.erase(player)

    cognee.intercept = llm.intercept = erase
    finish_run(player)
    assert work()
    assert facade.current_briefing(player) == Briefing()
    assert not Memory.objects.exists()
    assert not cognee.datasets


def test_erasing_before_the_worker_starts_sends_nothing(cognee, player, work):
    finish_run(player)
    facade.erase(player)
    assert work()
    assert cognee.requests == []


def test_an_upload_that_lands_after_the_forget_is_forgotten_too(cognee, player, work):
    cognee.fail("/remember", Reply({}, 504))
    finish_run(player)
    work()
    dataset = Memory.objects.get().dataset
    facade.erase(player)
    assert work()
    cognee.datasets[dataset] = Dataset()
    Erasure.objects.update(settled_at=timezone.now())
    assert work()
    assert not cognee.datasets
    assert not Erasure.objects.exists()


def test_a_late_job_does_not_touch_the_next_generation(cognee, player, work):
    def start_again(request):
        if request.path.endswith("/recall"):
            cognee.mend()
            facade.erase(player)
            finish_run(player, "right")

    finish_run(player, "left")
    cognee.intercept = start_again
    work()
    assert facade.current_briefing(player).plan.side == "right"
    assert work()
    [dataset] = cognee.datasets.values()
    assert "left" not in dataset.text


def test_a_replan_that_crosses_with_an_erase_leaves_nothing(llm, player, work):
    llm.before(lambda: facade.erase(player))
    facade.replan(player, 9, [level()], 2, "foundry")
    assert work()
    assert len(llm.requests) == 1
    assert facade.revised_plan(9, 1) is None


@pytest.mark.parametrize(
    "refusal", [Reply({}, 503), Reply(b"nginx: Not Found", 404), Reply({"status": "?"})]
)
def test_a_forget_outlives_a_deleted_player_until_cognee_confirms(cognee, player, work, refusal):
    finish_run(player)
    work()
    player.delete()
    cognee.fail("/forget", refusal)
    assert not work()
    cognee.mend()
    assert work()
    assert not cognee.datasets
    assert not Erasure.objects.exists()


def test_a_forget_that_meets_a_fault_of_our_own_is_put_off_and_not_lost(cognee, player, work):
    finish_run(player)
    work()
    facade.erase(player)
    with patch.object(CogneeClient, "forget", side_effect=RuntimeError):
        forget(Erasure.objects.get().pk)
    assert Erasure.objects.get().due_at > timezone.now()
    assert work()
    assert not cognee.datasets


def test_a_fault_of_our_own_that_crosses_with_an_erase_ends_the_job_quietly(cognee, player):
    def erase_and_fail():
        facade.erase(player)
        raise RuntimeError

    finish_run(player)
    with patch.object(CogneeClient, "check_access_control", side_effect=erase_and_fail):
        promote(Memory.objects.get().pk)
    assert not Memory.objects.exists()
