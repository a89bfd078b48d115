/**
 * Adds latency to the game's socket, on a clock that waits for the machine.
 *
 * The page gets 60 frames for each second of this clock. The frame that answers an input is handed
 * over one round trip after the input was sent, and the clock stands still until it has come. So
 * the game meets exactly the stated network, however slowly the test runs.
 * @param {number} roundTrip Milliseconds.
 * @param {number} jitter Milliseconds either way.
 * @param {string} staticUrl
 */
window.addLatency = (roundTrip, jitter, staticUrl) => {
  const nextRealFrame = requestAnimationFrame.bind(window);
  const dueBySeq = new Map();
  const held = [];
  const callbacks = [];
  const packets = import(`${staticUrl}js/net/packets.js`);
  let now = performance.now();
  let answered = 0;
  let seed = 1;

  const wobble = () => ((seed = (seed * 48271) % 2147483647) / 2147483647) * 2 - 1;

  window.WebSocket = class extends WebSocket {
    send(data) {
      if (typeof data !== "string") {
        const first = new DataView(data).getUint32(0, true);
        const due = now + roundTrip + wobble() * jitter;
        for (let n = 0; n < (data.byteLength - 4) / 11; n++) dueBySeq.set(first + n, due);
      }
      super.send(data);
    }

    addEventListener(type, listener, options) {
      const hold = async ({ data }) => {
        const { unpackFrames } = await packets;
        for (const message of typeof data === "string" ? JSON.parse(data) : unpackFrames(data)) {
          const deliver = () => listener({ data: JSON.stringify([message]) });
          answered = message.ack ?? answered;
          if ("ack" in message) held.push({ due: dueBySeq.get(message.ack) ?? now, deliver });
          else deliver();
        }
      };
      super.addEventListener(type, type === "message" ? hold : listener, options);
    }
  };

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => callbacks.push(callback);

  nextRealFrame(function frame() {
    nextRealFrame(frame);
    const next = now + 1000 / 60;
    if (dueBySeq.get(answered + 1) <= next) return;
    now = next;
    while (held[0]?.due <= now) held.shift().deliver();
    for (const callback of callbacks.splice(0)) callback(now);
  });
};
