"use strict";

const LARGEST_UPLOAD = 2 * 1024 * 1024;
const element = (id) => document.getElementById(id);
const say = (text) => { element("status").textContent = text; };
let lastFiles = [];

async function showPlace(ticket) {
  const answer = await fetch(`place?ticket=${ticket}`).catch(() => null);
  if (!answer || !answer.ok) return;
  const place = Number(await answer.text());
  if (element("busy").hidden) return;
  say(place > 0 ? `You are number ${place} in the queue.` : "Checking your work\u2026");
}

async function showAnswer(answer) {
  const text = await answer.text();
  element("locked").hidden = answer.status !== 401;
  if (answer.status === 401) element("passcode").focus();
  if (!answer.ok) return say(text);
  const body = new DOMParser().parseFromString(text.replace(/<head>.*?<\/head>/s, ""), "text/html").body;
  element("feedback").replaceChildren(...body.childNodes);
  say("Your feedback is below.");
  element("feedback").scrollIntoView();
}

async function check(files) {
  if (files.length === 0 || !element("busy").hidden) return;
  lastFiles = files;
  element("feedback").replaceChildren();
  const body = new Blob(files);
  if (body.size > LARGEST_UPLOAD) return say("That is more than 2 MiB. Send only your source files.");
  const query = new URLSearchParams(files.flatMap((file) => [["name", file.name], ["size", file.size]]));
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const headers = {"X-Ticket": ticket, "X-Passcode": element("passcode").value.trim()};
  say("Sending your work\u2026");
  element("busy").hidden = false;
  const polling = setInterval(showPlace, 1000, ticket);
  try {
    await showAnswer(await fetch(`check?${query}`, {method: "POST", headers, body}));
  } catch {
    say("Your work could not be sent. If it is a folder, zip it first. Otherwise try again.");
  } finally {
    clearInterval(polling);
    element("busy").hidden = true;
  }
}

fetch("file-name").then(async (answer) => { element("name").value = await answer.text(); });
element("files").addEventListener("change", ({target}) => {
  check([...target.files]);
  target.value = "";  // So that choosing the same file again is a change.
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  check([...event.dataTransfer.files]);
});
element("upload").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!element("locked").hidden) return check(lastFiles);
  check([new File([element("code").value], element("name").value)]);
});
