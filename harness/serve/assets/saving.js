// Sends marks in the order in which they were given, and keeps each until the server confirms it.
//
// An action has an id, so that it is safe to send twice, and a list of changes, one for each student:
//   {student, version, set: row}               gives a row, in place of those that it contradicts
//   {student, version, toggle: {check, name, full}}   applies a deduction, or takes it back
//   {student, version, remove: keys, add: rows}
// An action without changes means "undo the last one".

const STORE = `waiting ${location.pathname}`;
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** The rows that cannot stand beside `row`. Comments and adjustments add up. */
export function replacedBy(row, rows) {
  const givesPoints = (one) => one.points && !(one.line && one.points === "dismiss");
  if (!givesPoints(row) || row.check === "adjust") return [];
  return rows.filter((one) => one.check === row.check && givesPoints(one));
}

export function deductionsIn(rows, check) {
  return rows.filter((row) => row.check === check)
    .flatMap((row) => row.points.toLowerCase().split(/[\s,+]+/))
    .filter((word) => word && Number.isNaN(Number(word)));
}

function toggledRow({check, name, full}, rows) {
  const names = new Set(deductionsIn(rows, check));
  if (!names.delete(name)) names.add(name);
  const [{comment, line} = {}] = replacedBy({check, points: full}, rows);
  return {check, points: [...names].join(" ") || full, comment, line};
}

function editFor({student, version, set, toggle, remove, add}, rows) {
  const row = toggle ? toggledRow(toggle, rows) : set;
  if (!row) return {student, version, remove, add};
  return {student, version, remove: replacedBy(row, rows).map((one) => one.key), add: [row]};
}

export class Outbox {
  /** `entries` maps ids to queue entries. `page` has say, complain and changed. */
  constructor(entries, page) {
    Object.assign(this, {entries, page, sending: false, answers: 0});
    this.waiting = JSON.parse(sessionStorage.getItem(STORE) || "[]");
    addEventListener("beforeunload", (event) => {
      if (this.waiting.length > 0) event.preventDefault();
    });
  }

  add(changes) {
    this.waiting.push({
      id: crypto.getRandomValues(new Uint32Array(4)).join("-"),
      changes: changes.map((one) => ({...one, version: this.entries.get(one.student).version})),
    });
    this.keep();
    this.flush();
  }

  undo() {
    this.add([]);
  }

  keep() {
    sessionStorage.setItem(STORE, JSON.stringify(this.waiting));
  }

  async flush() {
    if (this.sending || this.waiting.length === 0) return;
    this.sending = true;
    this.page.say("Saving\u2026");
    let allSaved = true;
    while (this.waiting.length > 0) {
      if (!await this.send(this.waiting[0])) allSaved = false;
      this.waiting.shift();
      this.keep();
    }
    this.sending = false;
    this.page.say(allSaved ? "Saved." : "");
  }

  /** Tries until the server has saved or refused the action. */
  async post(action) {
    for (;;) {
      let why = "The server cannot be reached";
      try {
        const answer = await fetch("marks", {method: "POST", body: JSON.stringify(action)});
        const text = await answer.text();
        if (answer.status < 500) return {status: answer.status, text};
        why = answer.status === 503 ? "The class is being graded or redrawn" : text.trim();
      } catch {
        // It may be restarting.
      }
      const count = this.waiting.length === 1 ? "1 change waits" : `${this.waiting.length} changes wait`;
      this.page.say(`${why}. ${count} to be saved. Keep this tab open.`, "warn");
      await pause(1000);
    }
  }

  async send({id, changes}) {
    const isUndo = changes.length === 0;
    const edits = changes.map((change) => editFor(change, this.entries.get(change.student).rows));
    const {status, text} = await this.post({id, undo: isUndo, edits});
    if (status !== 200 && status !== 409) return this.refuse(`Not saved. ${text}`);
    const {entries} = JSON.parse(text);
    for (const entry of entries) this.entries.set(entry.id, entry);
    this.answers += 1;
    this.page.changed(entries, isUndo);
    if (status === 409) {
      const names = entries.map((entry) => entry.name);
      return this.refuse(`Not saved: the marks or work of ${names.join("; ")} changed meanwhile. Look, and mark again.`);
    }
    return true;
  }

  refuse(why) {
    this.page.complain(why);
    return false;
  }
}
