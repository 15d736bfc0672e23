// The feedback on show is always for what was last sent: each upload clears it, and cancels any
// upload that is still under way.
"use strict";

const LARGEST_UPLOAD = 2 * 1024 * 1024;
const TOO_LARGE = "That is more than 2 MiB. Send only your source files.";
const element = (id) => document.getElementById(id);
const say = (text) => { element("status").textContent = text; };

// The last files, each as {file, bytes}, or null if pasted code was last. A browser cannot read a
// file again once it has been edited, so the bytes are kept.
let lastFiles = null;
let underWay = new AbortController();

/** The page works even if the browser has no room or no permission to store anything. */
const quietly = (action) => { try { action(); } catch { /* Only a reload forgets more. */ } };

/** Keeps a field over a reload. */
function remember(id) {
  quietly(() => { element(id).value = sessionStorage.getItem(id) ?? ""; });
  element(id).addEventListener("input", () => quietly(() => {
    sessionStorage.removeItem(id);
    sessionStorage.setItem(id, element(id).value);
  }));
}

/** Forgets the upload before, and returns the signal that will cancel this one. */
function begin() {
  underWay.abort();
  underWay = new AbortController();
  element("feedback").replaceChildren();
  element("busy").hidden = true;
  element("locked").hidden = true;
  return underWay.signal;
}

async function showPlace(ticket, signal) {
  const place = await fetch(`place?ticket=${ticket}`, {signal})
    .then((answer) => answer.json()).catch(() => null);
  if (place === null || signal.aborted || element("busy").hidden) return;
  say(place > 0 ? `You are number ${place} in the queue.` : "Checking your work\u2026");
}

function showFeedback(page, what) {
  const {body} = new DOMParser().parseFromString(page.replace(/<head>.*?<\/head>/s, ""), "text/html");
  const again = Object.assign(document.createElement("button"), {id: "again", textContent: "Check again"});
  again.addEventListener("click", checkAgain);
  body.querySelector(".score").append(again);
  body.querySelector("h1").textContent = what;
  element("feedback").replaceChildren(...body.childNodes);
  say("Your feedback is below.");
  element("feedback").scrollIntoView();
}

async function send(form, what, signal) {
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  form.set("passcode", element("passcode").value.trim());
  quietly(() => sessionStorage.setItem("sent", what));
  say("Sending your work\u2026");
  element("busy").hidden = false;
  element("status").scrollIntoView({block: "nearest"});
  const polling = setInterval(showPlace, 1000, ticket, signal);
  const [status, text] = await fetch("check", {method: "POST", headers: {"X-Ticket": ticket}, body: form, signal})
    .then(async (answer) => [answer.status, await answer.text()])
    .catch(() => [0, "The server could not be reached. Send your work again."]);
  clearInterval(polling);
  if (signal.aborted) return;
  element("busy").hidden = true;
  if (status === 200) return showFeedback(text, what);
  say(status === 413 ? TOO_LARGE : text);
  element("locked").hidden = status !== 401;
  if (status === 401) {
    element("passcode").focus();
    element("passcode").select();
  }
}

function checkPasted() {
  lastFiles = null;
  const form = new FormData();
  form.set("code", element("pasted").value);
  form.set("name", element("name").value.trim());
  send(form, "Pasted code", begin());
}

function sendLastFiles(signal) {
  const form = new FormData();
  for (const {file, bytes} of lastFiles) form.append("file", new Blob([bytes]), file.name);
  send(form, lastFiles.map(({file}) => file.name).join(", "), signal);
}

/** Gives null if one of them cannot be read. */
function read(files) {
  return Promise.all(files.map(async (file) => ({file, bytes: new Uint8Array(await file.arrayBuffer())})))
    .catch(() => null);
}

async function checkFiles(files) {
  if (files.length === 0) return;
  const signal = begin();
  if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_UPLOAD) return say(TOO_LARGE);
  const contents = await read(files);
  if (signal.aborted) return;
  if (!contents) return say("That could not be read. If it is a folder, zip it first.");
  lastFiles = contents;
  sendLastFiles(signal);
}

async function checkAgain() {
  if (!lastFiles) return checkPasted();
  const signal = begin();
  const now = await read(lastFiles.map(({file}) => file));
  if (signal.aborted) return;
  const isSame = ({bytes}, i) => bytes.join() === lastFiles[i].bytes.join();
  if (now && now.every(isSame)) return sendLastFiles(signal);
  say("Your files have changed. Choose them again, so that this page may read them.");
  element("files").click();
}

function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

["pasted", "name", "passcode"].forEach(remember);
quietly(() => {
  const sent = sessionStorage.getItem("sent");
  if (sent) say(`Reloading the page cleared your last check (${sent}). Send your work again to see its feedback.`);
});
element("paste").open = element("pasted").value !== "";
fetch("files-to-send").then(async (answer) => { element("files-to-send").textContent = await answer.text(); });
onSubmit("paste-form", checkPasted);
onSubmit("locked", () => (lastFiles ? sendLastFiles(begin()) : checkPasted()));
element("files").addEventListener("change", ({target}) => {
  checkFiles([...target.files]);
  target.value = "";  // So that choosing the same file again is a change.
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  checkFiles([...event.dataTransfer.files]);
});
