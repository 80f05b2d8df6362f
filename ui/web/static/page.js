// Keeps a page in step with the table. Televisions run this, so it keeps to Chromium 63.

export const page = document.getElementById("page");
export const settings = document.body.dataset;
export const line = { address: `${location.pathname}/live?page=${Math.random()}`, place: "", take: show };

let call = null;
let timer = 0;

function hangUp(state) {
  if (call) call.close();
  clearTimeout(timer);
  if (settings.line !== "closed") settings.line = state;
}

export function loseTouch() {
  hangUp("lost");
  page.inert = settings.line === "lost";
  timer = setTimeout(connect, 1000);
}

// Tabs share six connections, so a hidden one takes none.
function connect() {
  hangUp(document.hidden ? "hidden" : "lost");
  if (settings.line === "lost") listen(0);
}

function awaitUpdate() {
  clearTimeout(timer);
  timer = setTimeout(loseTouch, 1000 * settings.silence);
}

function listen(heard) {
  hangUp(settings.line);
  awaitUpdate();
  call = new EventSource(
    `${line.address}&heard=${heard}&place=${heard ? "" : encodeURIComponent(line.place)}`,
  );
  call.onerror = loseTouch;
  call.onmessage = ({ data }) => {
    awaitUpdate();
    heard += 1;
    call.onerror = () => listen(heard); // the table ends each call
    settings.line = "open";
    page.inert = false;
    line.take(JSON.parse(data), heard === 1);
  };
}

export function show({ page: wanted }) {
  if (!wanted) return;
  if (wanted.language !== document.documentElement.lang) location.reload();
  if (wanted.is_last) hangUp("closed");
  const model = document.createElement("template");
  model.innerHTML = wanted.html;
  matchChildren(page, model.content);
  document.title = wanted.title;
}

const nameOf = (node) => (node.dataset ? node.dataset.name : undefined);

// Change only what differs, so that typing and scrolling survive.
function matchChildren(parent, model) {
  const old = [...parent.childNodes];
  for (const wanted of [...model.childNodes]) {
    const at = old.findIndex((node) => node.nodeName === wanted.nodeName && nameOf(node) === nameOf(wanted));
    if (at === 0 || (at > 0 && nameOf(wanted))) {
      for (const node of old.splice(0, at)) node.remove();
      match(old.shift(), wanted);
    } else parent.insertBefore(wanted, old[0]);
  }
  for (const node of old) node.remove();
}

function match(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (!node.attributes) return node.replaceWith(wanted);
  if (node.defaultValue !== wanted.defaultValue) node.value = wanted.defaultValue;
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  matchChildren(node, wanted);
}

document.addEventListener("visibilitychange", connect);
setTimeout(connect); // once a wallet has set its place
