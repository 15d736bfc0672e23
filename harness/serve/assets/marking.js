// The marking page: who is on the screen, and what the keys do.
//
// A key never waits for the server. It reads the page's copy of the class, and then either changes
// the screen or adds an action for the student on the screen. No answer ever changes who that is.

import {drawActions} from "./marking_actions.js";
import {ClassCopy, getText, pause} from "./marking_class.js";
import {MarkForm, holdsText} from "./marking_form.js";
import {newRow, rowInWords, rowsAfter, rowsDeducting, rowsInWords, withoutDeduction} from "./marking_marks.js";
import {drawStudent, element, redraw} from "./marking_view.js";
import {Outbox} from "./saving.js";

const POLL_MILLISECONDS = 5000;
const QUESTIONS = {
  total: "Give a total",
  extension: "Grant an extension",
  adjust: "Adjust the score",
  submitted: "Give the hand-in time",
  partner: "Give a partner's grade",
  note: "Leave a note for staff",
};

const classCopy = new ClassCopy(draw);
const outbox = new Outbox(classCopy, draw);
/** The student on the screen: {id, work, whyNoWork, selected, place, reading}. */
let shown = null;
/** The students whom `p` (-1) and `n` (1) lead back to, even if they have left the queue since. */
let trail = history.state ?? {[-1]: [], 1: []};

const say = (text) => (element("status").textContent = text);
const current = () => classCopy.entries.get(shown.id);
const items = () => classCopy.itemsOf(current());
const subjects = () => [...items(), ...(current().grade?.findings ?? [])].map(({id}) => id);
const selected = () => shown.selected ?? subjects()[0];
const rowsShown = () => rowsAfter(outbox.inState("waiting"), current(), items(), classCopy.who);
const hasGrade = (entry) => Number.isFinite(entry.grade?.score);
const isUnmarked = (entry) => !hasGrade(entry) && !entry.absent;
const inSection = (entry) => ["", entry.section].includes(element("section").value);
const inQueue = (entry) => inSection(entry) && (!element("unmarked").checked || isUnmarked(entry));

function drawQueue() {
  const handedIn = classCopy.all().filter((entry) => inSection(entry) && !entry.absent);
  const marked = handedIn.filter(hasGrade).length;
  Object.assign(element("progress"), {max: handedIn.length || 1, value: marked});
  const missing = classCopy.all().filter((entry) => inSection(entry) && entry.absent && !hasGrade(entry)).length;
  const count = `${marked} of ${handedIn.length} marked${missing > 0 ? `; ${missing} with no work and no grade` : ""}`;
  element("count").textContent = handedIn.every((entry) => entry.grade) ? count : "Counting\u2026";
  const options = classCopy.all().filter((entry) => inQueue(entry) || entry.id === shown.id)
    .map((entry) => [entry.name + (hasGrade(entry) ? " \u2713" : ""), entry.id]);
  if (document.activeElement === element("students")) return;
  redraw("students", options, () => options.map((option) => new Option(...option)));
  element("students").value = shown.id;
}

function draw() {
  if (!shown) return;
  const isWaiting = outbox.inState("waiting").some(({students}) => students.length === 0 || students.includes(shown.id) || students.includes("*"));
  drawStudent({...shown, entry: current(), items: items(), rows: rowsShown(), selected: selected(), isWaiting}, classCopy, act);
  drawQueue();
  drawActions(outbox, edit);
  element("sheets").hidden = !classCopy.sheetsUnreadable;
  readWork(shown);
}

/** Reads until the work on the screen is as new as its entry. */
async function readWork(student) {
  if (student.reading || student.work?.entry.revision >= current().revision) return;
  student.reading = true;
  try {
    const work = JSON.parse(await getText("student", {id: student.id}));
    if (student === shown && student.work && student.work.entry.version !== work.entry.version) {
      say("This work or the rubric has just changed. The page now shows the new state.");
    }
    classCopy.take([work.entry]);
    Object.assign(student, {work, reading: false});
  } catch (error) {
    Object.assign(student, {whyNoWork: `${error.message} The work will be shown as soon as it can be read.`});
    draw();
    await pause(1000);
    Object.assign(student, {reading: false});
  }
  if (student === shown) draw();
}

/** A reload keeps the queue, the student and the trail. */
function keepAddress() {
  const query = new URLSearchParams();
  if (element("section").value) query.set("section", element("section").value);
  if (element("unmarked").checked) query.set("unmarked", "yes");
  history.replaceState(trail, "", `?${query}#${encodeURIComponent(shown.id)}`);
}

const focusWork = () => element("work").focus({preventScroll: true});

function open(id) {
  if (id !== shown?.id) {
    shown = {id, whyNoWork: "Reading the work\u2026", place: 0};
    // Putting the panes back scrolls them to the top, and also stops a scroll that is under way.
    document.querySelector("header").after(element("student"));
  }
  element("students").blur();
  draw();
  focusWork();
  keepAddress();
}

function jump(id) {
  if (id !== shown.id) trail = {[-1]: [], 1: []};
  open(id);
}

function nextInQueue(step) {
  const all = step > 0 ? classCopy.all() : classCopy.all().reverse();
  const at = all.indexOf(current());
  const next = [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].find(inQueue);
  if (!next) say("There is nobody else in this queue.");
  else if (all.indexOf(next) < at) say(`You have gone round to the ${step > 0 ? "start" : "end"} of the queue.`);
  return next?.id;
}

function move(step) {
  trail[step] = trail[step].filter((id) => classCopy.entries.has(id));
  const id = trail[step].pop() ?? nextInQueue(step);
  if (!id) return;
  trail[-step].push(shown.id);
  open(id);
}

/** A mark is for the work that the assistant can see, even if a newer version is known to exist. */
const versionShown = () => ({[shown.id]: (shown.work?.entry ?? current()).version});
const addAction = (fields) => outbox.add([shown.id], {seen: versionShown(), ...fields});

function openForm(question, row, focus, afterwards = () => null) {
  const own = versionShown();
  const take = (give, entries, text) => {
    afterwards();
    outbox.add([...new Set(give.map(({student}) => student))], {
      seen: Object.fromEntries(entries.map(({id, version}) => [id, own[id] ?? version])),
      change: {give},
      text,
    });
  };
  const keep = (draft, mistake) => {
    afterwards();
    outbox.add([draft.student], {state: "refused", change: {give: [draft]}, mistake, text: rowInWords(draft), note: "You closed the form."});
  };
  return new MarkForm(classCopy, {entry: current(), items: items(), work: shown.work}, {question, row, focus, take, keep});
}

function edit(action) {
  const [row] = action.change.give;
  if (classCopy.entries.has(row.student)) jump(row.student);
  const form = openForm("Edit the mark", row, row.points ? "points" : "comment", () => outbox.forget(action));
  if (action.mistake) form.forEveryoneWith(action.mistake, wholeClassKnown());
}

async function wholeClassKnown() {
  while (!await classCopy.update().catch(() => pause(1000)));
}

const act = {
  select(id) {
    Object.assign(shown, {selected: id, place: Math.max(0, subjects().indexOf(id))});
    draw();
  },
  give(typed) {
    const row = newRow(shown.id, typed);
    addAction({change: {give: [row]}, text: rowInWords(row)});
  },
  toggle(item, name) {
    const intent = {student: shown.id, item, name};
    const rows = rowsShown();
    const applied = rowsDeducting(rows, item, name).filter(({student}) => student === shown.id);
    if (applied.length === 0 || applied.some(({who}) => who === classCopy.who)) {
      return addAction({intent, text: `${item.id}: ${name}${applied.length > 0 ? " taken back" : ""}`});
    }
    const {text, ...change} = withoutDeduction(applied, rows, intent);
    addAction({state: "refused", change, text, rivals: [], insisting: "Take it back", note: `${applied[0].who} applied it, so it still stands.`});
  },
  remove(row) {
    const student = row.student === "*" ? "*" : shown.id;
    const isOwn = row.who === classCopy.who && student !== "*";
    if (!isOwn && !confirm(`${classCopy.nameOf(student)}: remove ${rowsInWords([row])}?`)) return;
    outbox.add([student], {change: {withdraw: [row.key]}, text: `removal of ${rowsInWords([row])}`});
  },
  everyone(check) {
    const mistake = current().grade.mistakes.find((one) => one.check === check);
    if (!mistake) return act.ask(check, "Nobody is grouped by this finding. Give points");
    openForm(`Mark everyone in the class who shares this: they ${mistake.words.replaceAll("`", "")}`, {check})
      .forEveryoneWith(mistake, wholeClassKnown());
  },
  fullMarks: (item) => act.give({check: item.id, points: `${item.maximum}`}),
  dismiss(check, line = "") {
    // The next finding must not take its place under a second `d`.
    if (!line) act.select(check);
    act.give({check, points: "dismiss", line});
  },
  ask: (check, question = QUESTIONS[check] ?? "Give points") => openForm(question, {check}),
  comment: (line) => openForm("Comment", {check: selected() ?? "total", line}, "comment"),
};

function moveSelection(step) {
  const ids = subjects();
  const at = ids.includes(selected()) ? ids.indexOf(selected()) : shown.place - (step > 0 ? 1 : 0);
  act.select(ids[Math.max(0, Math.min(at + step, ids.length - 1))]);
  document.querySelector(".selected")?.scrollIntoView({block: "nearest"});
}

const sayNoItems = () => say(`${current().name} has no manual items to mark, so nothing was changed.`);

function fullMarksForTheRest() {
  if (items().length === 0) return sayNoItems();
  return addAction({intent: {student: shown.id, unmarkedAmong: items()}, text: "full marks for the rest"});
}

function numberKey(number) {
  if (items().length === 0) return sayNoItems();
  const item = items().find(({id}) => id === selected());
  if (!item) return say("Select a manual item first, with j and k.");
  if (number === 0) return act.fullMarks(item);
  const deduction = item.deductions[number - 1];
  return deduction ? act.toggle(item, deduction.name) : say(`\u201c${item.title}\u201d has no deduction ${number}.`);
}

const findingIsSelected = () => current().grade?.findings.some(({id}) => id === selected());

const KEYS = new Map(Object.entries({
  n: () => move(1),
  p: () => move(-1),
  j: () => moveSelection(1),
  k: () => moveSelection(-1),
  f: fullMarksForTheRest,
  g: () => act.ask(selected() ?? "total"),
  c: () => act.comment(""),
  t: () => act.ask("total"),
  x: () => act.ask("extension"),
  a: () => act.ask("adjust"),
  h: () => act.ask("submitted"),
  r: () => act.ask("partner"),
  o: () => act.ask("note"),
  d: () => (findingIsSelected() ? act.dismiss(selected()) : say("Select a finding first, with j and k.")),
  // A form opens in any case, since the next keys are meant as text.
  e: () => (findingIsSelected() ? act.everyone(selected()) : act.ask(selected() ?? "total", "No finding is selected. Give points to this student")),
  u: () => outbox.undo(),
}));
for (let number = 0; number <= 9; ++number) KEYS.set(`${number}`, () => numberKey(number));

function press(key) {
  if (!shown) return;
  say("");
  KEYS.get(key)();
}

function changeQueue({target}) {
  target.blur();
  say("");
  trail = {[-1]: [], 1: []};
  open(inQueue(current()) ? shown.id : nextInQueue(1) ?? shown.id);
}

function idInAddress() {
  const id = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
  return classCopy.entries.has(id) ? id : null;
}

/** Keys are a name, and no shortcuts, in a list that was reached by Tab or has had another letter. */
function listenToList(list) {
  let takesName = false;
  list.addEventListener("blur", () => (takesName = false));
  list.addEventListener("keyup", ({key}) => (takesName = takesName || key === "Tab"));
  list.addEventListener("keydown", (event) => {
    if (event.key === "Escape") focusWork();
    if (event.key.length > 1 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!KEYS.has(event.key)) takesName = true;
    if (!takesName) return;
    // A closed list would choose at the first letter, and leave the others to run as shortcuts.
    event.preventDefault();
    event.stopPropagation();
    say("Choose from the list, or press Escape to go on marking.");
    list.showPicker?.();
  });
}

function listen() {
  document.querySelectorAll("#queue select").forEach(listenToList);
  document.addEventListener("keydown", (event) => {
    if (element("dialog").open || event.ctrlKey || event.metaKey || event.altKey) return;
    // A closed list keeps the focus, and would take these keys to choose another student.
    if (event.target.matches("select") && (KEYS.has(event.key) || event.key.startsWith("Page"))) focusWork();
    if (!KEYS.has(event.key)) return;
    event.preventDefault();
    if (event.repeat) return;
    press(event.key);
  });
  // Otherwise the space bar would press the last button again, where it is meant to scroll.
  document.addEventListener("click", ({detail, target}) => {
    if (detail > 0 && target.closest("button") && !element("dialog").open) focusWork();
  });
  element("dialog").onclose = () => element("dialog").open || focusWork();
  for (const one of document.querySelectorAll("[data-key]")) one.onclick = () => press(one.dataset.key);
  element("students").onchange = ({target}) => jump(target.value);
  element("students").onblur = draw;
  element("section").onchange = element("unmarked").onchange = changeQueue;
  // An open form keeps its student on the screen, and so in the address.
  addEventListener("popstate", () => (element("dialog").open ? keepAddress() : jump(idInAddress() ?? shown.id)));
  // Leaving the page keeps a comment that is being typed, as Cancel does.
  addEventListener("pagehide", () => element("dialog").open && element("cancel").click());
  addEventListener("beforeunload", (event) => {
    if (holdsText() || outbox.inState("waiting").length > 0) event.preventDefault();
  });
}

function drawClass() {
  document.title = `Marking: ${classCopy.title}`;
  element("title").textContent = classCopy.title;
  element("who").textContent = `Marking as ${classCopy.who}`;
  element("gradebook").hidden = !classCopy.hasGradebook;
  const query = new URLSearchParams(location.search);
  const sections = [...new Set(classCopy.all().map((entry) => entry.section))].filter(Boolean).sort();
  element("section").replaceChildren(new Option("All sections", ""),
    ...sections.map((name) => new Option(name, name, false, name === query.get("section"))));
  element("unmarked").checked = query.has("unmarked");
}

async function start() {
  while (classCopy.order.length === 0) {
    await classCopy.update().catch((error) => say(`${error.message} Trying again\u2026`) && pause(1000));
  }
  say("");
  drawClass();
  listen();
  const queue = classCopy.all().filter(inQueue);
  open(idInAddress() ?? (queue.find(isUnmarked) ?? queue[0] ?? classCopy.all()[0]).id);
  outbox.flush();
  for (;;) {
    if (classCopy.all().every((entry) => entry.grade)) await pause(POLL_MILLISECONDS);
    await (document.hidden ? pause(500) : classCopy.update().catch(() => pause(1000)));
  }
}

start();
