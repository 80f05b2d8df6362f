// A tap means what its owner saw: it counts only on a key that was under the finger when its burst began.

import { page, settings } from "./page.js";

const REST = 1000 * settings.rest;
const BURST = 1000 * settings.burst;
const FINGER = 32; // pixels
const LONGEST_TAP = 5000;

let fingerDownAt = 0;
let last = { at: 0 }; // tap
let changes = []; // of the page, with where its keys were before each
let matter = "";

export const tapOf = (key) => JSON.parse(key.dataset.tap);
const holds = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

// The two dice of a double are one key.
function lookOf(key) {
  const does = key.closest(".dice") ? matter : (tapOf(key).do || key.form) && key.dataset.tap;
  return [key.getAttribute("aria-label"), key.textContent, does, !key.dataset.why].join();
}

export function beforeShowing(wanted) {
  const at = Date.now();
  const keys = [...page.querySelectorAll("button")].map((key) => [lookOf(key), key.getBoundingClientRect()]);
  const oldest = at - last.at > LONGEST_TAP ? at - LONGEST_TAP : last.began - REST;
  changes = [...changes.filter(({ at }) => at > oldest), { at, keys }];
  matter = wanted.matter;
}

export function judge(event, key) {
  const at = Date.now();
  const box = key?.getBoundingClientRect() ?? {};
  const isFinger = event.detail > 0; // and not a keyboard
  const { x, y } = isFinger ? event : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const gap = at - last.at;
  const isBurst = gap <= BURST && (Math.hypot(x - last.x, y - last.y) < FINGER || holds(last.box, x, y));
  last = { ...(isBurst ? last : { box, began: isFinger ? fingerDownAt : at }), at, x, y };
  if (!key) return;
  const isRequest = tapOf(key).do;
  const wasThere = changes
    .filter(({ at }) => at > last.began - (isRequest ? REST : 0))
    .every(({ keys }) => keys.some(([look, box]) => look === lookOf(key) && holds(box, x, y)));
  if ((isRequest || isBurst) && !wasThere) return isBurst && at - last.began <= BURST ? "repeat" : "changed";
  return isRequest && isBurst && gap < REST ? "repeat" : "meant";
}

page.addEventListener("pointerdown", () => {
  fingerDownAt = Date.now();
});
