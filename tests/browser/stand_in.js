/**
 * Served in place of net/connection.js, so that a test says what the server sends. The page's
 * frames are the test's too: nothing is drawn until it calls `server.draw()`.
 */

const realFrame = requestAnimationFrame.bind(window);
const waiting = [];
let now = performance.now();
let attempts = 100;

export class Connection {
  transport = { name: "websocket", roundTrip: 888, delay: 0 };

  constructor(_, { onState, onFrame, onClosed }) {
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    const draw = (elapsed = 300) => {
      now = Math.max(now, performance.now()) + elapsed;
      for (const callback of waiting.splice(0)) callback(now);
    };
    window.server = {
      sent: [],
      state: onState,
      frame: onFrame,
      closed: onClosed,
      draw,
      /** Lets the browser lay the page out, and tell those who watch its sizes. */
      settle: () => new Promise((done) => realFrame(() => setTimeout(done))),
      /** Starts a fresh level, and draws the tick after its first. */
      level(state, first, next = {}) {
        onState({ ...state, attempt: attempts++ });
        onFrame({ ...first, full: true });
        onFrame({ tick: first.tick + 1, ...next });
        draw(600);
      },
    };
  }

  send(message) {
    window.server.sent.push(message);
  }

  sendInput() {
    return 0;
  }
}
