"""Servers that answer as Gemini and as an OpenAI-compatible server do."""

import base64
import json
import re
import struct
import zlib

from tests.services.loopback import Loopback, Reply
from tests.services.reading import PLAYER, answer_from, entities_in, recall_from

PLAN = {
    "stance": "hold",
    "aggression": 0.91,
    "reads": [],
    "reason": "You will not expect me to wait.",
    "lines": [],
}
DIMENSIONS = 128


def gemini_reply(text, finish="STOP"):
    content = {"role": "model", "parts": [{"text": text}]}
    return Reply({"candidates": [{"content": content, "finishReason": finish}]})


def chat_reply(text, finish="stop"):
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": text},
        "finish_reason": finish,
    }
    usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
    return Reply(
        {
            "id": "1",
            "object": "chat.completion",
            "model": "test",
            "choices": [choice],
            "usage": usage,
        }
    )


class FakeStrategist(Loopback):
    def __init__(self):
        super().__init__()
        self.plan = dict(PLAN)

    def answer(self, request):
        reply = gemini_reply if request.path.endswith(":generateContent") else chat_reply
        return reply(json.dumps(self.plan))


class CogneesModels(Loopback):
    """The language and embedding models that a real Cognee server calls."""

    def answer(self, request):
        body = request.json
        if request.path.endswith("/embeddings"):
            return self._embeddings(body)
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
        if schema is None:
            return chat_reply("Noted.")
        text = str(body["messages"][-1]["content"])
        fields = schema.get("properties", {})
        if "nodes" in fields:
            return chat_reply(json.dumps(_any_value(schema, schema) | _graph_of(text)))
        if "dossier" in fields and PLAYER.search(text):
            return chat_reply(json.dumps(recall_from(text)))
        if "answer" in fields:
            return chat_reply(json.dumps(answer_from(text)))
        return chat_reply(json.dumps(_any_value(schema, schema)))

    def _embeddings(self, body):
        texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
        vectors = [_bag_of_words(text) for text in texts]
        if body.get("encoding_format") == "base64":
            vectors = [
                base64.b64encode(struct.pack(f"{DIMENSIONS}f", *v)).decode() for v in vectors
            ]
        data = [{"object": "embedding", "index": i, "embedding": v} for i, v in enumerate(vectors)]
        usage = {"prompt_tokens": 1, "total_tokens": 1}
        return Reply({"object": "list", "model": "test", "data": data, "usage": usage})


def _bag_of_words(text):
    vector = [0.01] * DIMENSIONS
    for word in re.findall(r"\w+", text.lower()):
        vector[zlib.crc32(word.encode()) % DIMENSIONS] += 1
    length = sum(value**2 for value in vector) ** 0.5
    return [value / length for value in vector]


def _graph_of(text):
    entities = entities_in(text)
    return {
        "nodes": [
            {"id": name, "name": name, "type": kind, "description": f"A fact of type {kind}."}
            for name, kind in entities.items()
        ],
        "edges": [
            {"source_node_id": "player", "target_node_id": name, "relationship_name": "known_for"}
            for name in entities
            if name != "player"
        ],
    }


def _any_value(schema, root):
    if "$ref" in schema:
        return _any_value(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "anyOf" in schema:
        return _any_value(schema["anyOf"][-1], root)
    if "enum" in schema:
        return schema["enum"][0]
    if schema.get("type") == "object":
        return {name: _any_value(part, root) for name, part in schema.get("properties", {}).items()}
    plain = {"string": "Noted.", "array": [], "boolean": False, "integer": 0, "number": 0}
    return plain.get(schema.get("type"))
