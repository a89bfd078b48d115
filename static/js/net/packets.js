/** The compact protocol's binary messages. game/transports/packets.py is the server's half. */

/** @typedef {import("./protocol.js").Frame} Frame */

export const COMPACT_PROTOCOL = 2;

const SEQ_BYTES = 4;
const INPUT_BYTES = 11;
const LONGEST_REACH = 0xffff;

/** The fields that change on most ticks, in the order of their bits. */
const FIELDS = /** @type {const} */ ([
  ["me", "x", "Float64"],
  ["me", "y", "Float64"],
  ["me", "aim", "Uint16"],
  ["me", "cooldown", "Int16"],
  ["me", "reload", "Int16"],
  ["me", "dash_wait", "Int16"],
  ["enemy", "x", "Int16"],
  ["enemy", "y", "Int16"],
  ["enemy", "aim", "Uint16"],
]);
const BULLET = /** @type {const} */ (["Uint32", "Int16", "Int16", "Uint16", "Uint8"]);
const BYTES = { Uint8: 1, Int16: 2, Uint16: 2, Uint32: 4, Float64: 8 };

const utf8 = new TextDecoder();

/** @param {{seq: number, inputs: number[][]}} message */
export function packInputs({ seq, inputs }) {
  const view = new DataView(new ArrayBuffer(SEQ_BYTES + inputs.length * INPUT_BYTES));
  view.setUint32(0, seq, true);
  inputs.forEach(([moveX, moveY, aim, buttons, reach, seen], index) => {
    const at = SEQ_BYTES + index * INPUT_BYTES;
    view.setInt8(at, moveX);
    view.setInt8(at + 1, moveY);
    view.setUint16(at + 2, aim, true);
    view.setUint8(at + 4, buttons);
    view.setUint16(at + 5, Math.min(reach, LONGEST_REACH), true);
    view.setUint32(at + 7, seen, true);
  });
  return view.buffer;
}

/**
 * @param {ArrayBuffer} buffer
 * @returns {Frame[]} The same as JSON would have given.
 */
export function unpackFrames(buffer) {
  const view = new DataView(buffer);
  let at = 0;
  /** @param {keyof typeof BYTES} kind */
  const read = (kind) => view[`get${kind}`]((at += BYTES[kind]) - BYTES[kind], true);

  const frames = [];
  while (at < buffer.byteLength) {
    const head = { type: "frame", tick: read("Uint32"), ack: read("Uint32") };
    const present = read("Uint16");
    const length = read("Uint16");
    const rest = length ? JSON.parse(utf8.decode(new Uint8Array(buffer, at, length))) : {};
    at += length;
    const frame = Object.assign(rest, head);
    FIELDS.forEach(([body, name, kind], bit) => {
      if (present & (1 << bit)) (frame[body] ??= {})[name] = read(kind);
    });
    if (present & (1 << FIELDS.length)) {
      frame.bullets = Array.from({ length: read("Uint16") }, () => BULLET.map(read));
    }
    frames.push(frame);
  }
  return frames;
}
