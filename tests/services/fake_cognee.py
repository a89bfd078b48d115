"""A Cognee that is quick enough to break in every way, with the traps of version 1.6.6 built in."""

import json
import uuid
from dataclasses import dataclass, field
from email import message_from_bytes, policy

from tests.services.loopback import Loopback, Reply
from tests.services.reading import answer_from, entities_in, recall_from

KEY = "cognee-key-that-must-stay-secret"
NO_KEY = "Authentication required. For local use, set ENABLE_BACKEND_ACCESS_CONTROL=false."
NOT_FOUND = Reply({"detail": "Dataset not found. [DatasetNotFoundError]"}, 404)
FORBIDDEN = Reply({"detail": "No permission. [PermissionDeniedError]"}, 403)


@dataclass
class Dataset:
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    files: dict = field(default_factory=dict)
    built: set = field(default_factory=set)
    polls_to_go: int = 0

    @property
    def text(self):
        return "\n".join(text for name, text in self.files.items() if name in self.built)


def form_of(request):
    head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
    parts = message_from_bytes(head + request.body, policy=policy.HTTP).iter_parts()
    form = {}
    for part in parts:
        form[part.get_param("name", header="content-disposition")] = part.get_content()
        if part.get_filename():
            form["filename"] = part.get_filename()
    return form


class FakeCognee(Loopback):
    def __init__(self):
        super().__init__()
        self.datasets = {}
        self.build_polls = 1
        self.status = "DATASET_PROCESSING_COMPLETED"  # As stale as the real one after an upload.
        self.has_processing_status = True
        self.needs_key = True
        self.isolated = True
        self.structured = None
        self.reply = None

    @property
    def uploads(self):
        return [form_of(request) for request in self.sent("/remember")]

    def answer(self, request):
        if self.needs_key and request.headers["X-Api-Key"] != KEY:
            return Reply({"detail": NO_KEY}, 401)
        match request.path.removeprefix("/api/v1/").split("/"):
            case ["remember"]:
                return self._remember(form_of(request))
            case ["recall"]:
                return self._recall(request.json)
            case ["forget"]:
                gone = self.datasets.pop(request.json["dataset"], None)
                return Reply({"status": "success"}) if gone else NOT_FOUND
            case ["datasets"]:
                return Reply([{"id": d.id, "name": name} for name, d in self.datasets.items()])
            case ["datasets", "status"]:
                return Reply({dataset.id: self.status for dataset in self.datasets.values()})
            case ["datasets", key, "processing-status"] if self.has_processing_status:
                return self._with_dataset(key, self._processing)
            case ["datasets", key, "graph"]:
                return self._with_dataset(key, self._graph)
        return Reply({"detail": "Not Found"}, 307 if request.path.endswith("/") else 404)

    def _with_dataset(self, key, describe):
        dataset = next((d for d in self.datasets.values() if d.id == key), None)
        return Reply(describe(dataset)) if dataset else FORBIDDEN

    def _remember(self, form):
        dataset = self.datasets.setdefault(form["datasetName"], Dataset())
        if form["data"] not in dataset.files.values():
            dataset.files.setdefault(form["filename"].removesuffix(".txt"), form["data"])
        background = form.get("run_in_background") == "true"
        dataset.polls_to_go = self.build_polls
        if not background:
            dataset.built = set(dataset.files)
        return Reply({"status": "running" if background else "completed", "dataset_id": dataset.id})

    def _processing(self, dataset):
        if dataset.polls_to_go:
            dataset.polls_to_go -= 1
        else:
            dataset.built = set(dataset.files)
        return {"items": [{"name": n, "completed": n in dataset.built} for n in dataset.files]}

    def _recall(self, body):
        [name] = body["datasets"]
        if name not in self.datasets:
            return NOT_FOUND
        searched = [self.datasets[name]] if self.isolated else self.datasets.values()
        context = "\n".join(dataset.text for dataset in searched)
        answer = {"source": "graph", "dataset_name": name, "text": context}
        if not body.get("onlyContext"):
            if "answer" in body["responseSchema"]["properties"]:
                fields = self.reply or answer_from(context)
            else:
                fields = self.structured or recall_from(context)
            answer |= {"text": json.dumps(fields), "structured": fields}
        return Reply([answer])

    def _graph(self, dataset):
        nodes = [{"id": "chunk", "label": "DocumentChunk_1", "type": "DocumentChunk"}]
        edges = []
        for name, kind in entities_in(dataset.text).items():
            nodes.append({"id": name, "label": name.lower(), "type": "Entity"})
            nodes.append({"id": kind, "label": kind.lower(), "type": "EntityType"})
            edges.append({"source": name, "target": kind, "label": "is_a"})
            edges.append({"source": "chunk", "target": name, "label": "contains"})
        return {"nodes": nodes, "edges": edges}
