from django.apps import AppConfig
from django.urls import register_converter

from game.addresses import IdConverter


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from game.contests.daily import DailyKind
        from game.contests.drill import DrillKind
        from game.contests.kind import CONTEST_KINDS
        from game.contests.run import RunKind
        from game.salvage import records_in
        from memory import archive

        register_converter(IdConverter, "id")
        CONTEST_KINDS.update(run=RunKind(), daily=DailyKind(), drill=DrillKind())
        archive.played_records = records_in
