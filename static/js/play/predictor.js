/** The player's body as it will be once the server has applied every input sent so far. */

import { useHands } from "./hands.js";
import { move } from "./movement.js";

/** @typedef {import("../types.js").Command} Command */
/** @typedef {import("../types.js").Snapshot} Snapshot */
/** @typedef {import("./hands.js").Deed} Deed */
/** @typedef {Snapshot["me"] & Snapshot["kit"] & {held: number}} Body */

export class Predictor {
  /** @type {Body} */
  body;
  /** @type {{seq: number, command: Command, deeds: Deed[]}[]} */
  #pending = [];
  /** The buttons of the last input applied, which a snapshot does not carry. */
  #held = 0;
  #arena;
  #grid;

  /**
   * @param {import("../types.js").ClientData} arena
   * @param {import("./grid.js").Grid} grid
   * @param {Snapshot} snapshot
   */
  constructor(arena, grid, snapshot) {
    this.#arena = arena;
    this.#grid = grid;
    this.body = { ...snapshot.me, ...snapshot.kit, held: 0 };
  }

  /** How many inputs the server has yet to apply. */
  get lead() {
    return this.#pending.length;
  }

  /**
   * @param {number} seq
   * @param {Command} command
   * @returns What the body did.
   */
  apply(seq, command) {
    const deeds = this.#step(command);
    this.#pending.push({ seq, command, deeds });
    return deeds;
  }

  /**
   * Starts again from the server's word, and replays what it has not yet seen.
   * @param {Snapshot} snapshot
   * @param {number} ack
   * @returns {{x: number, y: number, unforeseen: Deed[]}} How far that moved the prediction, and
   *   what the body turns out to have done meanwhile, as when a perk has refilled its magazine.
   */
  reconcile(snapshot, ack) {
    const { x, y } = this.body;
    this.#held = this.#pending.findLast(({ seq }) => seq <= ack)?.command.buttons ?? this.#held;
    this.#pending = this.#pending.filter(({ seq }) => seq > ack);
    this.body = { ...snapshot.me, ...snapshot.kit, held: this.#held };
    const foreseen = this.#pending.flatMap(({ deeds }) => deeds.map(({ kind }) => kind));
    for (const input of this.#pending) input.deeds = this.#step(input.command);
    const unforeseen = [];
    for (const deed of this.#pending.flatMap(({ deeds }) => deeds)) {
      if (foreseen.includes(deed.kind)) foreseen.splice(foreseen.indexOf(deed.kind), 1);
      else unforeseen.push(deed);
    }
    return { x: this.body.x - x, y: this.body.y - y, unforeseen };
  }

  forgetPending() {
    this.#pending = [];
  }

  /** @param {Command} command */
  #step(command) {
    const { body } = this;
    body.aim = command.aim;
    move(body, command, this.#grid, this.#arena);
    const deeds = useHands(body, command.buttons, this.#arena);
    if (body.dash === this.#arena.rules.DASH_TICKS - 1) deeds.unshift({ kind: "dash" });
    body.held = command.buttons;
    return deeds;
  }
}
