// Keeps a page in step with the table, and sends its taps. Every rule and every word is the server's.

const page = document.getElementById("page");
const said = document.getElementById("said");
const SILENCE = 1000 * Number(document.body.dataset.silence);
const REST = 1000 * Number(document.body.dataset.rest);
const FIRST_WAIT = 250;
const LONGEST_WAIT = 3000;
const SAID_FOR = 6000;
const PLACE = `place ${location.pathname}`;
// Plain HTTP has no crypto.randomUUID.
const pageId = crypto.getRandomValues(new Uint32Array(2)).join("");
const changedAt = new WeakMap(); // when each key last came, moved or took on another meaning

let socket = null;
let latest = null; // the last update, for as long as the page is in touch
let heardAt = 0;
let wait = FIRST_WAIT;
let lineTimer = 0;
let saidTimer = 0;
let isOver = false;
let taps = 0;
let tappedAt = 0;
let unanswered = null; // the id of a request that is on its way
let fingerDownAt = 0;
let place = recall();

function recall() {
  try {
    return sessionStorage.getItem(PLACE) || "{}";
  } catch {
    return "{}"; // some browsers forbid storage, which costs only a half-made trade on a reload
  }
}

function remember(newPlace) {
  place = JSON.stringify(newPlace);
  try {
    sessionStorage.setItem(PLACE, place);
  } catch {
    // as above
  }
}

function hangUp(line) {
  clearTimeout(lineTimer);
  if (socket) {
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }
  socket = null;
  latest = null;
  unanswered = null;
  showLine(line);
}

function showLine(line) {
  document.body.dataset.line = line;
  page.inert = line === "lost";
}

function connect() {
  if (isOver) return;
  hangUp(document.body.dataset.line === "lost" ? "lost" : "calling");
  const address = `ws://${location.host}${location.pathname}/live?place=${encodeURIComponent(place)}`;
  socket = new WebSocket(address);
  socket.onmessage = (event) => take(JSON.parse(event.data));
  socket.onclose = loseTouch;
  lineTimer = setTimeout(loseTouch, SILENCE);
}

function loseTouch() {
  if (isOver) return;
  hangUp("lost");
  lineTimer = setTimeout(connect, wait);
  wait = Math.min(2 * wait, LONGEST_WAIT);
}

function take(update) {
  clearTimeout(lineTimer);
  lineTimer = setTimeout(loseTouch, SILENCE);
  latest = update;
  heardAt = Date.now();
  wait = FIRST_WAIT;
  showLine("open");
  if (update.html) {
    show(update.html);
    document.title = update.title;
  }
  if (update.place) remember(update.place);
  if (update.said) say(update.said);
  if (update.answered === unanswered) unanswered = null;
  if (update.is_last) {
    isOver = true;
    hangUp("closed");
  }
}

function say(text) {
  said.textContent = text;
  clearTimeout(saidTimer);
  if (text) saidTimer = setTimeout(say, SAID_FOR, "");
}

function looksOfKeys() {
  const keys = [...page.querySelectorAll("button[type=button]")];
  return new Map(
    keys.map((key) => [key, `${key.dataset.tap} ${Math.round(key.getBoundingClientRect().top)}`]),
  );
}

function show(html) {
  const wanted = document.createElement("template");
  const before = { ...page.querySelector("[data-scene]")?.dataset };
  const looks = looksOfKeys();
  wanted.innerHTML = html;
  matchChildren(page, wanted.content);
  const { scene, matter } = page.querySelector("[data-scene]")?.dataset ?? {};
  if (scene !== before.scene || (matter && matter !== before.matter)) window.scrollTo(0, 0);
  for (const [key, look] of looksOfKeys()) {
    if (looks.get(key) !== look) changedAt.set(key, Date.now());
  }
}

// Change only what differs, so that typing, focus and the scroll position survive other players' moves.
function matchChildren(parent, model) {
  let next = parent.firstChild;
  for (const wanted of [...model.childNodes]) {
    let found = next;
    if (wanted.dataset?.name) {
      while (found && !isSameThing(found, wanted)) found = found.nextSibling;
    }
    if (found && isSameThing(found, wanted)) {
      removeBetween(next, found);
      next = found.nextSibling;
      match(found, wanted);
    } else {
      parent.insertBefore(wanted, next);
    }
  }
  removeBetween(next, null);
}

function isSameThing(node, wanted) {
  return node.nodeName === wanted.nodeName && node.dataset?.name === wanted.dataset?.name;
}

function removeBetween(first, end) {
  let node = first;
  while (node !== end) {
    const gone = node;
    node = node.nextSibling;
    gone.remove();
  }
}

function match(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  if (node.nodeName === "INPUT" && node.defaultValue !== wanted.defaultValue)
    node.value = wanted.defaultValue;
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  matchChildren(node, wanted);
}

// A tap is sent now or never. Timers stand still while a phone sleeps, so the silence is checked here too.
function send(control, typed) {
  const now = Date.now();
  if (latest && now - heardAt > SILENCE) loseTouch();
  if (!latest) return;
  const message = { ...JSON.parse(control.dataset.tap), typed, clock: latest.clock, seen: latest.seen };
  const isTooSoon = Math.abs(now - tappedAt) < REST;
  if (message.do && (isTooSoon || unanswered)) return;
  // Other players' moves shift the page, and a finger that was on its way must not spend money.
  if (message.do && changedAt.get(control) > fingerDownAt - REST) {
    say(document.body.dataset.moved);
    return;
  }
  taps += 1;
  message.id = `${pageId}-${taps}`;
  tappedAt = now;
  if (message.do) unanswered = message.id;
  say("");
  socket.send(JSON.stringify(message));
}

page.addEventListener("pointerdown", () => {
  fingerDownAt = Date.now();
});

page.addEventListener("click", (event) => {
  const key = event.target.closest("button[type=button]");
  if (event.detail === 0) fingerDownAt = Date.now(); // it came from a keyboard or a screen reader
  if (key?.dataset.why) say(key.dataset.why);
  else if (key) send(key);
});

page.addEventListener("submit", (event) => {
  event.preventDefault();
  const input = event.target.querySelector("input");
  if (event.target.querySelector("button")) {
    send(event.target, input.value);
    input.value = "";
  }
  input.blur();
});

page.addEventListener("change", (event) => {
  const { form, value } = event.target;
  if (!form.querySelector("button")) send(form, value);
});

// A phone that wakes may be handed a dead socket that says it is open.
document.addEventListener("visibilitychange", () => document.hidden || connect());
window.addEventListener("pageshow", (event) => event.persisted && connect());
window.addEventListener("online", connect);
window.addEventListener("offline", loseTouch);
connect();
