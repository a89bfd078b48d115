/** The briefing's row of extras sits just above the launch bar, which would hide what unfolds. */

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.matches(".more > [open]")) {
      target.lastElementChild?.scrollIntoView({ block: "nearest" });
    }
  },
  // The event does not bubble, and HTMX may swap the row.
  { capture: true },
);
