// The marking page: the queue, the keys, and the form for points and comments.

import {drawSelection, drawStudent, element} from "./marking_view.js";
import {Outbox, replacedBy} from "./saving.js";

const entries = new Map();
const state = {who: "", student: null, selected: 0, steps: Promise.resolve()};

function say(text, tone = "") {
  Object.assign(element("status"), {textContent: text, className: tone});
}

function complain(text) {
  Object.assign(element("problem"), {textContent: text, hidden: !text});
}

/** Runs steps in order, so that a key typed just after `n` is about the next student. */
function inTurn(step) {
  state.steps = state.steps.then(step).catch((error) => complain(error.message));
}

async function get(path) {
  const answer = await fetch(path);
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

const current = () => entries.get(state.student.entry.id);
const subjects = () => [...state.student.items, ...state.student.findings];
const selectedIn = (list) => list.find((one) => one === subjects()[state.selected]);
const isUnmarked = (entry) => entry.score === null && !entry.absent;
const inSection = (entry) => ["", entry.section].includes(element("section").value);
const inQueue = (entry) => inSection(entry) && (!element("unmarked").checked || isUnmarked(entry));

const outbox = new Outbox(entries, {
  say,
  complain,
  changed: (changed, undone) => inTurn(() => state.student
    && open(undone && changed.length === 1 ? changed[0].id : current().id)),
});

function drawQueue() {
  const all = [...entries.values()];
  const handedIn = all.filter((entry) => inSection(entry) && !entry.absent);
  const marked = handedIn.filter((entry) => !isUnmarked(entry)).length;
  Object.assign(element("progress"), {max: handedIn.length || 1, value: marked});
  element("count").textContent = `${marked} of ${handedIn.length} marked`;
  const shown = state.student && current();
  element("students").replaceChildren(...all.filter((entry) => inQueue(entry) || entry === shown).map(
    (entry) => new Option(entry.name + (entry.score === null ? "" : " \u2713"), entry.id, false, entry === shown)));
}

async function open(id) {
  const answers = outbox.answers;
  const student = await get(`student?${new URLSearchParams({id})}`);
  if (answers !== outbox.answers) return open(id);  // A mark was saved meanwhile.
  if (!state.student || current().id !== id) {
    state.selected = 0;
    for (const pane of element("student").children) pane.scrollTop = 0;
  }
  state.student = student;
  entries.set(id, student.entry);
  history.replaceState(null, "", `#${encodeURIComponent(id)}`);
  drawStudent(student, state.selected, act);
  drawQueue();
}

async function readQueue() {
  const answers = outbox.answers;
  const queue = await get("queue");
  if (answers !== outbox.answers) return readQueue();
  // The student on the screen keeps the version that the marker has seen.
  for (const entry of queue.entries) {
    if (!state.student || entry.id !== current().id) entries.set(entry.id, entry);
  }
  drawQueue();
  return queue;
}

function move(step) {
  const all = [...entries.values()];
  if (step < 0) all.reverse();
  const at = state.student ? all.indexOf(current()) : -1;
  const next = [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].find(inQueue);
  return next ? open(next.id) : say("There is nobody else in this queue.");
}

/** Another person's mark is changed only after a question. */
function mayChange(rows) {
  const others = rows.filter((row) => row.who !== state.who);
  return others.length === 0
    || confirm(`Change this mark? ${others.map((row) => `${row.who} gave ${row.check}: ${row.points} ${row.comment}`).join("; ")}`);
}

function save(change, replaced) {
  complain("");
  if (mayChange(replaced)) outbox.add([{student: current().id, ...change}]);
}

const give = (row) => save({set: row}, replacedBy(row, current().rows));

/** Opens the form. `take` gets the row that was typed. */
function ask(question, {check, line = "", focus = "points"}, take = give) {
  element("form").reset();
  element("question").textContent = question;
  const related = state.student.findings.flatMap((one) => [one.group, ...one.explains]);
  const names = new Set([check, ...subjects().map((one) => one.id), "total", "adjust", "extension", ...related]);
  element("about").replaceChildren(...[...names].map((name) => new Option(name)));
  element("line").value = line;
  element("form").onsubmit = (event) => {
    event.preventDefault();
    element("dialog").close();
    const [about, points, comment, place] = ["about", "points", "comment", "line"].map((id) => element(id).value.trim());
    take({check: about, points, comment, line: place});
  };
  nameUnit();
  element("dialog").showModal();
  element(focus).focus();
}

function nameUnit() {
  const check = element("about").value;
  const item = state.student.items.find((one) => one.id === check);
  const units = {total: `Points, out of ${current().maximum}`, adjust: "Change, such as -5 or -10%", extension: "Days"};
  element("unit").textContent = units[check]
    || (item ? `Points out of ${item.maximum}, or the names of deductions` : "Points that it now earns, or dismiss");
}

async function markEveryone(finding) {
  const mistake = current().mistakes.find((one) => one.check === finding.id);
  if (!mistake) return complain(`The class report does not count ${finding.id} as a mistake.`);
  await readQueue();
  const theirs = (entry) => entry.mistakes.find((one) => one.words === mistake.words);
  const alike = [...entries.values()].filter(theirs);
  ask(`Mark all ${alike.length} in the class who ${mistake.words}`, {check: finding.id}, (row) => {
    const changes = alike
      .map((entry) => ({student: entry.id, set: {...row, check: row.check === finding.id ? theirs(entry).check : row.check}}))
      .filter(({student, set}) => replacedBy(set, entries.get(student).rows).length === 0);
    const kept = alike.length - changes.length;
    complain(kept > 0 ? `${kept} of them had points for ${row.check} already, and keep those.` : "");
    if (changes.length > 0) outbox.add(changes);
  });
}

const selectedId = () => (selectedIn(subjects()) || {id: "total"}).id;

const act = {
  select(index) {
    state.selected = Math.max(0, Math.min(index, subjects().length - 1));
    drawSelection(state.selected);
  },
  toggle(item, name) {
    const full = `${item.maximum}`;
    save({toggle: {check: item.id, name, full}}, replacedBy({check: item.id, points: full}, current().rows));
  },
  fullMarks: (item) => give({check: item.id, points: `${item.maximum}`}),
  dismiss: (check, line) => give({check, points: "dismiss", line}),
  remove: (row) => save({remove: [row.key], add: []}, [row]),
  comment: (line) => ask("Comment", {check: selectedId(), line, focus: "comment"}),
  everyone: (finding) => inTurn(() => markEveryone(finding)),
};

function moveSelection(step) {
  act.select(state.selected + step);
  for (const card of document.querySelectorAll(".selected")) card.scrollIntoView({block: "nearest"});
}

function numberKey(number) {
  const item = selectedIn(state.student.items);
  if (item && number === 0) act.fullMarks(item);
  if (item && item.deductions[number - 1]) act.toggle(item, item.deductions[number - 1].name);
}

function fullMarksForTheRest() {
  const {id, rows} = current();
  const waiting = outbox.waiting.flatMap((action) => action.changes).filter((one) => one.student === id).map((one) => one.toggle || one.set || {});
  const marked = [...rows, ...waiting].filter((one) => one.points || one.name).map((one) => one.check);
  state.student.items.filter((item) => !marked.includes(item.id)).forEach(act.fullMarks);
}

const onFinding = (use) => () => {
  const finding = selectedIn(state.student.findings);
  return finding ? use(finding) : say("Select a finding first, with j and k.");
};

const KEYS = new Map(Object.entries({
  n: () => move(1),
  p: () => move(-1),
  j: () => moveSelection(1),
  k: () => moveSelection(-1),
  f: fullMarksForTheRest,
  g: () => ask("Give points", {check: selectedId()}),
  c: () => act.comment(""),
  t: () => ask("Give a total", {check: "total"}),
  x: () => ask("Grant an extension", {check: "extension"}),
  a: () => ask("Adjust the score", {check: "adjust"}),
  d: onFinding((finding) => act.dismiss(finding.id)),
  e: onFinding(markEveryone),
  u: () => outbox.undo(),
}));
for (let number = 0; number <= 9; ++number) KEYS.set(`${number}`, () => numberKey(number));

document.addEventListener("keydown", (event) => {
  const typing = element("dialog").open || event.target.matches("select");
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey || !KEYS.has(event.key)) return;
  event.preventDefault();
  inTurn(KEYS.get(event.key));
});
for (const button of document.querySelectorAll("[data-key]")) button.onclick = () => inTurn(KEYS.get(button.dataset.key));
element("about").onchange = nameUnit;
element("cancel").onclick = () => element("dialog").close();
element("problem").onclick = () => complain("");
element("students").onchange = ({target}) => {
  const id = target.value;
  target.blur();
  inTurn(() => open(id));
};
element("section").onchange = element("unmarked").onchange = ({target}) => {
  target.blur();
  inTurn(() => readQueue().then(() => state.student && inQueue(current()) || move(1)));
};

inTurn(async () => {
  const queue = await readQueue();
  state.who = queue.who;
  element("title").textContent = queue.title;
  element("who").textContent = `Marking as ${queue.who}`;
  element("gradebook").hidden = !queue.hasGradebook;
  const sections = [...new Set(queue.entries.map((entry) => entry.section))].filter(Boolean).sort();
  element("section").replaceChildren(new Option("All sections", ""), ...sections.map((name) => new Option(name)));
  say("");
  const first = entries.get(decodeURIComponent(location.hash.slice(1))) || queue.entries.find(isUnmarked) || queue.entries[0];
  outbox.flush();
  if (first) await open(first.id);
  setInterval(() => document.hidden || readQueue().catch(() => null), 60000);
});
