// A wallet's keys, Back and sounds. Every rule and every word is the table's.

import { line, loseTouch, page, settings, show } from "./page.js";
import { beforeShowing, judge, tapOf } from "./taps.js";

const NOTE = 0.09; // seconds
const TUNES = { question: [523, 784], money: [1319, 1568, 2093] };
const BUZZES = { question: [120, 80, 120], money: 60 };
const said = document.getElementById("said");

let latest = null;
let shown = { ways_back: [] };
let sending = null;
let unanswered = null; // the last tap
let isAsking = false; // a request is on its way
let isGoingBack = false; // by the wallet's own keys
let audio = null;
let timer = 0;

function say(text) {
  said.textContent = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(say, 6000, "");
}

// Taps go in order, and now or never.
function send(tap) {
  if (settings.line !== "open") return;
  unanswered = { ...tap, id: `${Math.random()}`, clock: latest.clock, seen: latest.seen };
  if (tap.do) isAsking = true;
  const body = JSON.stringify(unanswered);
  sending = sending.then(() => fetch(line.address, { method: "POST", body }));
  sending.catch(loseTouch);
  say("");
}

function chime(kind) {
  navigator.vibrate?.(BUZZES[kind]);
  if (audio?.state !== "running") return; // or it would sound late
  TUNES[kind].forEach((frequency, index) => {
    const at = audio.currentTime + index * NOTE;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const level = new GainNode(audio, { gain: 0.3 });
    level.gain.setTargetAtTime(0, at, NOTE / 2);
    note.connect(level).connect(audio.destination);
    note.start(at);
    note.stop(at + 3 * NOTE);
  });
}

// The history has one entry for each way back.
function keepHistory() {
  if (isGoingBack) return;
  const { length } = shown.ways_back;
  while (history.state < length) history.pushState(history.state + 1, "");
  isGoingBack = history.state > length;
  if (isGoingBack) history.go(length - history.state);
}

function stored(place) {
  try {
    if (place) localStorage.setItem(location.pathname, place);
    return localStorage.getItem(location.pathname);
  } catch {
    return place; // some browsers forbid storage
  }
}

line.place = stored();
history.scrollRestoration = "manual";

line.take = (update, isFirst) => {
  latest = update;
  if (isFirst) sending = Promise.resolve();
  if (isFirst || update.answered === unanswered?.id) {
    unanswered = null;
    isAsking = false;
  }
  if (unanswered && update.clock - unanswered.clock > settings.silence) loseTouch();
  if (update.said) say(update.said);
  if (update.chime) chime(update.chime);
  if (!update.page) return;
  const { scene, matter, place } = update.page;
  beforeShowing(update.page);
  if (scene !== shown.scene || (matter && matter !== shown.matter)) scrollTo(0, 0);
  shown = update.page;
  line.place = stored(JSON.stringify(place));
  keepHistory();
  show(update);
};

addEventListener("popstate", () => {
  const go = !isGoingBack && shown.ways_back[history.state ?? 0];
  isGoingBack = false;
  if (go) send({ go });
  else keepHistory();
});

page.addEventListener("click", (event) => {
  audio ??= new AudioContext(); // it needs a tap
  audio.resume();
  const key = event.target.closest("button");
  const verdict = judge(event, key);
  if (key?.dataset.why) say(key.dataset.why);
  else if (verdict === "changed") say(settings.moved);
  else if (verdict === "meant" && !(isAsking && tapOf(key).do)) {
    send({ ...tapOf(key), typed: key.form?.[0].value });
    key.form?.reset();
  }
});

page.addEventListener("submit", (event) => {
  event.preventDefault();
  event.target[0].blur();
});

page.addEventListener("change", ({ target: { form, value } }) => {
  if (!form.querySelector("button")) send({ ...tapOf(form), typed: value });
});
