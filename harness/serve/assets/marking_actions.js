// Shows the queue of actions: all that wait or were refused, and the last ones that were settled.

import {button, element, make, redraw, studentLink} from "./marking_view.js";

const SETTLED_SHOWN = 2;
const STATES = {
  waiting: ["Waiting", "warn"],
  saved: ["Saved", "good"],
  refused: ["Not saved", "bad"],
  dropped: ["Dropped", "info"],
};

function waysOut(action, outbox, edit) {
  const {give = [], undo} = action.change ?? {};
  return [
    action.rivals && button("", action.insisting ?? "Replace theirs", () => outbox.insist(action)),
    action.mayPass && !undo && button("", action.mayLower ? "Save it anyway" : "Save it now", () => outbox.insist(action)),
    give.length === 1 && !action.insisting && button("", "Edit", () => edit(action)),
    button("", undo ? "Close" : "Discard", () => outbox.discard(action)),
  ];
}

function actionLine(action, outbox, edit) {
  const {state, students, text, note} = action;
  const [label, tone] = state === "saved" && !action.change ? ["Done", "info"] : STATES[state];
  const whom = students.length > 1 ? `${students.length} students` : students.length > 0 && studentLink(students[0], outbox.classCopy);
  return make(`li.${state}.${tone}`, make("span.tag", label), " ", whom, whom && ": ", `${text}. `, note, " ",
    ...(state === "refused" ? waysOut(action, outbox, edit) : []));
}

export function drawActions(outbox, edit) {
  const [waiting, refused] = [outbox.inState("waiting"), outbox.inState("refused")];
  const settled = outbox.inState("saved", "dropped").slice(-SETTLED_SHOWN);
  const lines = (actions) => () => actions.map((action) => actionLine(action, outbox, edit));
  const recent = [...settled, ...waiting].sort((a, b) => b.at - a.at);
  const statesOf = (actions) => actions.map(({id, state, text}) => [id, state, text]);
  redraw("refused", statesOf(refused), lines(refused.reverse()));
  redraw("recent", statesOf(recent), lines(recent));
  const count = waiting.length === 1 ? "1 change waits" : `${waiting.length} changes wait`;
  element("trouble").textContent = outbox.trouble && `${outbox.trouble} ${count} to be saved. Keep this tab open.`;
}
