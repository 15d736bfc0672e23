// The form for a mark. It opens and closes at once, so no key is ever taken for a command by mistake.

import {contradict, newRow, numberIn, rowInWords} from "./marking_marks.js";
import {element, make} from "./marking_view.js";

const UNITS = {
  adjust: "Change, such as -5 or -10%",
  extension: "Days",
  submitted: "Time in the course's zone, such as 2027-02-05 00:10",
  partner: "The id of the student whose work counts",
  note: "",
};
const LIKELY_EXTRA_CREDIT = 5; // As in rulings.cpp.
const FOR_ONE_STUDENT = ["submitted", "partner"];
const TITLES = {submitted: "hand-in time", note: "note for staff"};

const valueOf = (id) => (element(id).closest("label").hidden ? "" : element(id).value.trim());

export const holdsText = () => element("dialog").open && Boolean(valueOf("points") || valueOf("comment"));

/**
 * Opens the form on `subject`, which is the student as the assistant sees them: {entry, items,
 * work}. `work` may be missing. `row` fills it in, `take` gets what was saved, and `keep`
 * gets a comment that cancelling would otherwise throw away.
 */
export class MarkForm {
  constructor(classCopy, subject, {question, row, focus = "points", take, keep}) {
    Object.assign(this, {classCopy, take, doubted: "", ...subject});
    const {entry, items, work} = subject;
    const findings = entry.grade?.findings ?? [];
    this.maxima = new Map([...[...items, ...findings].map(({id, maximum}) => [id, maximum]), ["total", entry.grade?.maximum]]);
    const names = new Set([row.check, ...this.maxima.keys(), ...Object.keys(UNITS)]);
    for (const [name, maximum] of Object.entries(work?.maxima ?? {})) {
      if (!names.has(name) || !this.maxima.has(name)) this.maxima.set(name, maximum);
      names.add(name);
    }
    element("question").textContent = question;
    element("about").replaceChildren(...[...names].map((name) => new Option(TITLES[name] ?? name, name)));
    for (const id of ["points", "comment", "line"]) element(id).value = row[id] ?? "";
    element("whole-class").checked = row.student === "*";
    element("doubt").textContent = "";
    element("form").oninput = () => this.draw();
    element("form").onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    element("dialog").oncancel = element("cancel").onclick = () => {
      const typed = this.typed();
      element("dialog").close();
      if (typed.comment && typed.comment !== row.comment) keep(newRow(this.wholeClass ? "*" : entry.id, typed), this.mistake);
    };
    this.draw();
    element("dialog").showModal();
    element(element("points").closest("label").hidden ? "comment" : focus).focus();
  }

  /** From now on the form is for those who make this mistake. `known` resolves when all of them are. */
  forEveryoneWith(mistake, known) {
    Object.assign(this, {mistake, alike: null});
    const submit = element("form").onsubmit;
    this.draw();
    known.then(() => {
      if (element("form").onsubmit !== submit) return;
      const own = (entry) => entry.grade.mistakes.find(({words}) => words === mistake.words);
      this.alike = this.classCopy.all().filter(own).map((entry) => ({entry, own: own(entry)}));
      this.draw();
    });
  }

  draw() {
    const check = element("about").value;
    const item = this.items.find(({id}) => id === check);
    const outOf = this.maxima.get(check) === undefined ? "" : ` out of ${this.maxima.get(check)}`;
    const beforePenalty = `, before adjustments and ${(!element("whole-class").checked && this.work?.penalty) || "any late penalty"}`;
    const otherwise = check === "total" ? beforePenalty : !item ? ", or dismiss" : item.deductions.length > 0 ? ", or the names of deductions" : "";
    element("unit").textContent = UNITS[check] ?? `Points earned${outOf}${otherwise}`;
    element("reader").textContent = check === "note" ? "Note, which no student sees" : "Comment, which the student sees";
    const mayBeForAll = !this.mistake && !FOR_ONE_STUDENT.includes(check);
    const show = (id, shown) => (element(id).closest("label").hidden = !shown);
    show("points", check !== "note");
    show("whole-class", mayBeForAll);
    this.wholeClass = mayBeForAll && element("whole-class").checked;
    show("line", !this.mistake && !this.wholeClass && !(check in UNITS));
    if (check !== this.offeredFor) this.offerChoices(check, item);
    const handedIn = this.classCopy.all().filter((entry) => !entry.absent).length;
    element("save").textContent = this.wholeClass ? `Save for all ${handedIn}` : this.mistake ? "Save for these" : `Save for ${this.entry.name}`;
    element("alike").replaceChildren(...(this.mistake ? this.alikeInWords() : []));
  }

  offerChoices(check, item) {
    this.offeredFor = check;
    const partners = () => this.classCopy.all().filter(({id, absent}) => !absent && id !== this.entry.id);
    element("choices").replaceChildren(...(check === "partner"
      ? partners().map(({id, name}) => new Option(name, id))
      : (item?.deductions ?? []).map(({name, comment}) => new Option(comment, name))));
  }

  typed() {
    const points = valueOf("points");
    return {check: element("about").value, points, comment: valueOf("comment"), line: valueOf("line")};
  }

  emptyRowFor({entry, own}) {
    const {check} = this.typed();
    return newRow(entry.id, {check: check === this.mistake.check ? own.check : check});
  }

  /** Points given to one student outlast those for everyone, unless the finding itself is dismissed. */
  keepsPoints(one) {
    const points = this.typed().points || "0";
    return points.toLowerCase() !== "dismiss"
      && one.entry.rows.some((other) => contradict(other, {...this.emptyRowFor(one), points}, this.items));
  }

  /** Points stand at no line, since `dismiss` there would be about that line only. */
  rowsFor(one) {
    const row = this.emptyRowFor(one);
    const {comment} = this.typed();
    const points = this.keepsPoints(one) ? "" : this.typed().points;
    const rows = !one.own.line || row.check in UNITS
      ? [{...row, points, comment}] : [{...row, points}, {...row, comment, line: one.own.line}];
    return rows.filter((given) => given.points || given.comment);
  }

  alikeInWords() {
    if (!this.alike) return [make("p", "Finding them\u2026")];
    const list = (heading, some) => some.length > 0 && make("p", make("strong", heading),
      some.map(({entry, own}) => entry.name + (own.line && ` at ${own.line}`)).join("; "));
    return [list("It goes to ", this.alike.filter((one) => !this.keepsPoints(one))),
      list("Points given earlier stand, so only a comment goes to ", this.alike.filter((one) => this.keepsPoints(one)))].filter(Boolean);
  }

  /** The server checks all this too, but a slip is best caught while the form is open. */
  faultIn({check, points, comment, line}) {
    const maximum = this.maxima.get(check);
    if (!points && !comment) return "Give points or a comment.";
    if (numberIn(points) > 2 * maximum + LIKELY_EXTRA_CREDIT) return `${points} is far beyond the maximum of ${maximum}.`;
    if (this.mistake && !this.alike) return "Wait until the students are named.";
    if (this.mistake && !this.alike.some((one) => this.rowsFor(one).length > 0)) return "All of them have points for that already.";
    if (!line || !this.work) return "";
    const [, file, number] = line.match(/^(?:(.*):)?(\d+)$/) ?? [];
    const hasIt = ({path, lines, unlisted}) =>
      (!file || path === file || path.endsWith(`/${file}`)) && number > 0 && (unlisted || number <= lines.length);
    return this.work.sources.some(hasIt) ? "" : `There is no line ${line} in this work.`;
  }

  doubtAbout({check, points}) {
    const maximum = this.maxima.get(check);
    if (!(numberIn(points) > maximum) || this.doubted === `${check} ${points}`) return "";
    this.doubted = `${check} ${points}`;
    return `${points} is more than the maximum of ${maximum}. If it is extra credit, save again.`;
  }

  submit() {
    const row = this.typed();
    element("doubt").textContent = this.faultIn(row) || this.doubtAbout(row);
    if (element("doubt").textContent) return;
    element("dialog").close();
    if (this.mistake) {
      const marked = this.alike.filter((one) => this.rowsFor(one).length > 0);
      const kept = this.alike.filter((one) => row.points && this.keepsPoints(one)).map(({entry}) => entry.name);
      this.take(marked.flatMap((one) => this.rowsFor(one)), marked.map(({entry}) => entry),
        rowInWords(row) + (kept.length > 0 ? `, but the earlier points stand for ${kept.join("; ")}` : ""));
    } else {
      this.take([newRow(this.wholeClass ? "*" : this.entry.id, row)], this.wholeClass ? [] : [this.entry], rowInWords(row));
    }
  }
}

// In a comment, Enter only starts a new line. Otherwise the next sentence would run as commands.
element("form").onkeydown = (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  element("form").requestSubmit();
};
