// The one queue of actions. They are sent one at a time in the order in which they were made, and
// the browser stores each until the assistant has dealt with it.
//
// An action is bound to its students when it is made: `seen` holds the version of each. It has a
// `change`, or an `intent` that becomes one just before it is first sent. From then on it is sent
// unaltered under its `id`, which the server saves only once. Its `state` is waiting, saved,
// refused, or dropped once the assistant has let a refused one go.

import {pause, request} from "./marking_class.js";
import {changeFor, deductionsIn, numberIn, rowInWords, rowsInWords} from "./marking_marks.js";

const PREFIX = `action ${location.pathname} `;
const SETTLED_KEPT = 20;
const CHANGES_NAMED = 5;

export class Outbox {
  constructor(classCopy, onChange) {
    Object.assign(this, {classCopy, onChange, sending: false, trouble: ""});
    this.actions = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(localStorage.getItem(key))).sort((a, b) => a.at - b.at);
  }

  inState(...states) {
    return this.actions.filter((action) => states.includes(action.state));
  }

  /** `students` are ids, or "*". */
  add(students, fields) {
    const entries = students.map((id) => this.classCopy.entries.get(id)).filter(Boolean);
    const action = {
      id: crypto.getRandomValues(new Uint32Array(4)).join("-"),
      seen: Object.fromEntries(entries.map(({id, version}) => [id, version])),
      state: "waiting",
      students,
    };
    this.putLast(action);
    for (const old of this.inState("saved", "dropped").slice(0, -SETTLED_KEPT)) this.forget(old);
    this.set(action, fields);
    this.flush();
  }

  putLast(action) {
    action.at = Math.max(Date.now(), (this.actions.at(-1)?.at ?? 0) + 1);
    this.actions = [...this.actions.filter((other) => other !== action), action];
  }

  /** An undo is bound to its target when it is made, whatever another tab has done since. */
  undo() {
    const last = this.actions.findLast((one) => !one.intent?.undo && !one.undone);
    const intent = {undo: true, target: last?.id};
    if (last?.state === "dropped" && last.change) {
      this.set(last, {state: "refused"});
      return this.add(last.students, {intent, state: "saved", text: "Undid discarding a mark, which is listed again"});
    }
    if (last) this.set(last, {undone: true});
    const plan = last?.state === "waiting" ? {} : this.planUndo(intent);
    return this.add(last?.students ?? [], {intent, text: `undo of ${last?.text ?? "the last action that you saved"}`, ...plan});
  }

  /** Discarding is an action too, and so the next one to be undone. */
  discard(action) {
    this.putLast(action);
    this.set(action, {state: "dropped"});
  }

  /** Sends a refused action anew, for the work as it is now and in place of its rivals. */
  insist(action) {
    const {give = [], withdraw = []} = action.change;
    const {text, mayLower} = action;
    const rivals = action.rivals ?? [];
    this.forget(action);
    this.add(action.students, {
      change: {give, withdraw: [...withdraw, ...rivals.map((row) => row.key)], mayLower},
      text: rivals.length > 0 ? `${text}, in place of ${inBrief(rivals)}` : text,
    });
  }

  forget(action) {
    this.actions = this.actions.filter((other) => other !== action);
    localStorage.removeItem(PREFIX + action.id);
  }

  set(action, fields) {
    Object.assign(action, fields);
    try {
      localStorage.setItem(PREFIX + action.id, JSON.stringify(action));
    } catch {
      // The browser's store is full. The action is still sent, and leaving the page still warns.
    }
    this.onChange();
  }

  async flush() {
    if (this.sending) return;
    this.sending = true;
    for (let action; (action = this.inState("waiting")[0]);) {
      if (!action.change) this.set(action, action.intent.undo ? this.planUndo(action.intent) : this.plan(action));
      if (action.state === "waiting") this.set(action, this.outcomeOf(action, await this.post(action)));
    }
    this.sending = false;
  }

  plan({intent}) {
    const rows = this.classCopy.entries.get(intent.student)?.rows ?? [];
    const {text, ...change} = changeFor(intent, rows, this.classCopy.who);
    if (change.give.length + change.withdraw.length === 0) return {state: "dropped", note: "Every item had a mark already."};
    return {change, text: text ?? rowsInWords(change.give)};
  }

  /** If the last action never took effect, undoing it must not take back the one before. */
  planUndo({target}) {
    const last = this.actions.find(({id}) => id === target);
    if (!last || last.state === "saved") return {change: {undo: true, target}};
    this.set(last, {state: "dropped"});
    return {state: "saved", text: `Undid ${last.text}, which had not been saved`};
  }

  /** Tries until the server has saved or refused the action. */
  async post({id, seen, change}) {
    for (;;) {
      const body = JSON.stringify({id, seen, ...change});
      const answer = await request("marks", {method: "POST", body}).then(withFacts).catch(() => null);
      const answered = answer && answer.status < 500;
      const unreached = !answer || [502, 504].includes(answer.status);
      this.trouble = answered ? "" : unreached ? "The server cannot be reached." : answer.text.trim();
      if (answered) return answer;
      this.onChange();
      await pause(500);
    }
  }

  outcomeOf({change}, {status, text, facts}) {
    if (!facts) return {state: "refused", note: text.trim(), mayPass: status === 403};
    const {entries, students, outdated, wouldLower, rivals, withdrawn, restored, changes} = facts;
    this.classCopy.take(entries);
    if (outdated) return {state: "refused", mayPass: true, note: "The work or the rubric changed meanwhile. Look at it again."};
    const grades = changesInWords(changes ?? [], this.classCopy);
    if (wouldLower) return {state: "refused", mayPass: true, mayLower: true, note: `It would cost some students points. ${grades}`};
    if (status === 409) return {state: "refused", rivals, note: conflictInWords(change, rivals)};
    if (change.undo) return {state: "saved", students, text: undoInWords(withdrawn, restored), note: grades};
    // On held work an adjustment or a time shows no effect yet, but will have one.
    const inVain = changes?.length === 0 && change.give?.some(({points}) => points)
      && entries.every(({grade}) => Number.isFinite(grade?.score));
    return {state: "saved", note: `${inVain ? "No grade changed." : grades} ${replacementInWords(change, withdrawn)}`};
  }
}

/** Throws if something else answered in the server's place, such as a network's sign-in page. */
const withFacts = (answer) => ({...answer, facts: [200, 409].includes(answer.status) && JSON.parse(answer.text)});

const inBrief = (rows) => rowsInWords(rows.slice(0, 3)) + (rows.length > 3 ? ` and ${rows.length - 3} more` : "");

/** Those who lose come first. */
function changesInWords(changes, classCopy) {
  const inWords = ({student, from, to, latePenalty}) =>
    `${classCopy.nameOf(student)} from ${from} to ${to}${latePenalty > 0 ? `, after losing ${latePenalty} for lateness` : ""}`;
  const sentence = (start, some) => some.length > 0
    && `${start} ${some.slice(0, CHANGES_NAMED).map(inWords).join("; ")}${some.length > CHANGES_NAMED ? `; and ${some.length - CHANGES_NAMED} more` : ""}.`;
  return [sentence("Lowers", changes.filter(({lowers}) => lowers)), sentence("Takes", changes.filter(({lowers}) => !lowers))]
    .filter(Boolean).join(" ");
}

function conflictInWords({give = []}, rivals) {
  const rows = [...give, ...rivals].filter(({points}) => points);
  const mixes = rows.some(({points}) => numberIn(points) >= 0) && rows.some((row) => deductionsIn(row).some((name) => name !== "dismiss"));
  return `It contradicts ${inBrief(rivals)}.${mixes ? " An item has either a number or deductions, which count down from full marks." : ""}`;
}

/** Only points are replaced. The comments that came with them stay. */
function replacementInWords({give = [], withdraw = []}, withdrawn) {
  if (give.length === 0) return "";
  const replaced = withdrawn
    .filter((row) => !withdraw.includes(row.key) && !give.some((given) => rowInWords(given) === rowInWords(row)))
    .map((row) => ({...row, comment: ""}));
  const kept = withdrawn.filter(({comment}) => comment && !give.some((given) => given.comment === comment))
    .map(({comment}) => `\u201c${comment}\u201d`);
  return [replaced.length > 0 && `It replaces ${inBrief(replaced)}.`,
    kept.length > 0 && `The student still sees ${kept.slice(0, 3).join(" and ")}, unless you remove that under Marks.`].filter(Boolean).join(" ");
}

function undoInWords(withdrawn, restored) {
  const parts = [withdrawn.length > 0 && `Undid ${inBrief(withdrawn)}`, restored.length > 0 && `Restored ${inBrief(restored)}`];
  return parts.filter(Boolean).join(". ") || "Undo changed nothing, since somebody has changed your last mark already";
}
