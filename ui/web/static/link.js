// The page of a link for one purpose. It sends a file, and shows whatever the table answers. It holds no wording.

const LOOK_MS = 500;
const SAID_MS = 6000;
const DOUBLE_TAP_MS = 1500;

export const page = document.getElementById("page");
// A page's own script may hold a stage back, and touch up one that is shown.
export const stage = { mustWait: () => false, shown: () => {} };

const body = document.body;
const chooser = document.getElementById("chooser");
const said = document.getElementById("said");
let shown = null;
let sending = Promise.resolve();
let sent = 0;
let unanswered = 0;
let saidTimer = null;
let downloadedAt = Number.NEGATIVE_INFINITY;

export function say(text, lasts = SAID_MS) {
  said.textContent = text;
  clearTimeout(saidTimer);
  if (lasts) saidTimer = setTimeout(() => say("", 0), lasts);
}

function show(html) {
  if (html === shown || stage.mustWait(html)) return;
  page.innerHTML = shown = html;
  stage.shown();
}

async function ask(step, options) {
  const answer = await fetch(`${location.pathname}/${step}`, options);
  const language = answer.headers.get("Content-Language");
  // The table has all that this page shows, so a reload loses nothing.
  if (language && language !== document.documentElement.lang && !unanswered) location.reload();
  return { status: answer.status, text: await answer.text() };
}

// One at a time, so that the table hears them in order. It resolves to whether the table took it.
export function send(step, content, showsAnswer = true) {
  sent++;
  unanswered++;
  sending = sending.then(async () => {
    const answer = await ask(step, { method: "POST", body: content }).catch(() => ({
      text: body.dataset.unsent,
    }));
    unanswered--;
    say(answer.status === 200 ? "" : answer.text);
    if (answer.status === 200 && showsAnswer) show(answer.text);
    return answer.status === 200;
  });
  return sending;
}

async function keepLooking() {
  const sentBefore = sent;
  if (!unanswered) {
    const answer = await ask("stage").catch(() => ({ status: 404 }));
    body.dataset.line = answer.status === 404 ? "lost" : "looking";
    if (answer.status === 200 && sent === sentBefore) show(answer.text);
  }
  setTimeout(keepLooking, LOOK_MS);
}

function download(step) {
  if (performance.now() - downloadedAt < DOUBLE_TAP_MS) return;
  downloadedAt = performance.now();
  Object.assign(document.createElement("a"), { href: `${location.pathname}/${step}`, download: "" }).click();
}

page.addEventListener("click", (event) => {
  const key = event.target.closest("button");
  if (key?.dataset.does === "choose") chooser.click();
  if (key?.dataset.does === "download") download(key.dataset.step);
});

chooser.addEventListener("change", () => {
  const [file] = chooser.files;
  if (!file) return;
  if (file.size > Number(body.dataset.most)) say(body.dataset.tooLarge);
  else {
    say(body.dataset.sending, 0);
    send(`${chooser.dataset.step}?${new URLSearchParams({ name: file.name })}`, file);
  }
  chooser.value = "";
});

keepLooking();
