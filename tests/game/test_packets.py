"""Protocol 2 carries just what protocol 1 does, for Python and for the browser."""

import json
import subprocess
from copy import deepcopy

import pytest
from pydantic_core import to_json

from arena.personas import ScriptedPlayer, load_persona
from arena.plan import STRANGER, Setup
from arena.play.attempt import start_level, step
from arena.play.snapshot import snapshot
from arena.rules import RULES_VERSION
from game.live.frames import FrameReader, FrameWriter
from game.transports.packets import pack_frames, unpack_inputs
from tests.support.client_packets import pack_inputs, unpack_frames
from tests.support.environment import ROOT
from tests.support.processes import program

INPUTS = [[-100, 100, 4095, 255, 300, 2**31 - 1], [0, -1, 0, 0, 10**6, 0]]

IN_THE_BROWSER = """
import { readFileSync } from "node:fs";
import { packInputs, unpackFrames } from "./static/js/net/packets.js";
const frames = unpackFrames(new Uint8Array(readFileSync(0)).buffer);
const packet = packInputs({ seq: 7, inputs: JSON.parse(process.argv[1]) });
console.log(JSON.stringify([frames, Buffer.from(packet).toString("hex")]));
"""


@pytest.fixture(scope="module")
def frames():
    """A whole fight, and then keys that no snapshot has yet."""
    level = start_level(Setup("foundry", 1, 1, "rifle", STRANGER, rules=RULES_VERSION))
    player, writer = ScriptedPlayer(load_persona("brawler"), "foundry", 1, 1), FrameWriter()
    written = []
    while not level.outcome:
        written.append(writer.write(view := snapshot(level)) | {"type": "frame", "ack": level.tick})
        step(level, player.act(view))
    assert any(frame.get("bullets") and frame.get("enemy") for frame in written)
    novel = {"speech": "Déjà vu.", "me": {"x": 0.1, "mood": "grim"}, "enemy": None, "bullets": []}
    return [*written, {"type": "frame", "tick": 2**20, "ack": 2**31 - 1, **novel}]


def test_frames_arrive_as_json_would_bring_them_in_under_half_the_bytes(frames):
    untouched = deepcopy(frames)
    packed = pack_frames(frames)
    assert unpack_frames(packed) == json.loads(to_json(untouched))
    assert frames == untouched
    assert len(packed) < len(to_json(frames)) / 2


def test_the_browser_reads_and_writes_the_same_bytes(frames):
    command = [program("node"), "--input-type=module", "-e", IN_THE_BROWSER, json.dumps(INPUTS)]
    done = subprocess.run(command, input=pack_frames(frames), cwd=ROOT, capture_output=True)
    read, written = json.loads(done.stdout)
    assert read == json.loads(to_json(frames))
    assert bytes.fromhex(written) == pack_inputs(7, INPUTS)


def test_inputs_arrive_whole_but_for_a_reach_beyond_any_throw():
    message = unpack_inputs(pack_inputs(7, INPUTS))
    assert (message.seq, message.inputs) == (7, [tuple(INPUTS[0]), (0, -1, 0, 0, 65535, 0)])


def test_a_spoken_line_does_not_carry_over_to_the_next_frame():
    reader = FrameReader()
    assert reader.read({"full": True, "tick": 1, "speech": "Again?"})["speech"] == "Again?"
    assert "speech" not in reader.read({"tick": 2})
