/**
 * Adds latency to the game's socket, on a clock that waits for the machine.
 *
 * The page gets 60 frames for each second of this clock. The frame that answers an input is handed
 * over one round trip after the input was sent, and the clock stands still until it has come. So
 * the game meets exactly the stated network, however slowly the test runs.
 * @param {number} roundTrip Milliseconds.
 * @param {number} jitter Milliseconds either way.
 */
window.addLatency = (roundTrip, jitter) => {
  const nextRealFrame = requestAnimationFrame.bind(window);
  const dueBySeq = new Map();
  const held = [];
  const callbacks = [];
  let now = performance.now();
  let answered = 0;
  let seed = 1;

  const wobble = () => ((seed = (seed * 48271) % 2147483647) / 2147483647) * 2 - 1;

  window.WebSocket = class extends WebSocket {
    send(text) {
      const { type, seq } = JSON.parse(text);
      if (type === "input") dueBySeq.set(seq, now + roundTrip + wobble() * jitter);
      super.send(text);
    }

    addEventListener(type, listener, options) {
      const hold = ({ data }) => {
        for (const message of JSON.parse(data)) {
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
