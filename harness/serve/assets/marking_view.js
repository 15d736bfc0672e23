// Draws one student. Every text goes in as a text node, so none can become markup.

import {getText} from "./marking_class.js";
import {givesWay, rowInWords, rowsDeducting, rowsInWords} from "./marking_marks.js";

export const element = (id) => document.getElementById(id);

/** `kind` is a tag with its classes, as in "p.quiet". Empty children are left out. */
export function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = Object.assign(document.createElement(tag), {className: classes.join(" ")});
  made.append(...children.filter(Boolean));
  return made;
}

/** A double click counts once, since another button may have moved under the pointer by then. */
export function button(key, label, use, pressed) {
  const onclick = ({detail}) => detail < 2 && use();
  const made = Object.assign(make("button", key && make("kbd", key), key && " ", label), {onclick});
  if (pressed !== undefined) made.setAttribute("aria-pressed", pressed);
  return made;
}

export function studentLink(id, classCopy) {
  const name = make("bdi", classCopy.nameOf(id));
  return id === "*" ? name : Object.assign(make("a", name), {href: `#${encodeURIComponent(id)}`});
}

const drawnFrom = new Map();

/** Fills an element only if `facts` have changed, so that nothing moves under a click or a selection. */
export function redraw(id, facts, children) {
  const text = JSON.stringify(facts);
  if (drawnFrom.get(id) === text) return;
  drawnFrom.set(id, text);
  element(id).replaceChildren(...children().filter(Boolean));
}

/** What stands between paired backticks is code. */
function prose(text) {
  const pieces = text.split("`");
  return pieces.length % 2 === 0 ? [text] : pieces.map((piece, i) => (i % 2 ? make("code", piece) : piece));
}

const reportAddress = (path) => `report/${path.split("/").map(encodeURIComponent).join("/")}`;

function heading(title, score, maximum) {
  return make("p.spread", make("strong", ...prose(title)), maximum > 0 && make("span.points", `${score ?? "\u2013"}/${maximum}`));
}

function itemCard(item, {entry, rows}, act) {
  const deductions = item.deductions.map(({name, points, comment}, i) => button(
    i < 9 && `${i + 1}`, `${comment || name} (\u2212${points})`, () => act.toggle(item, name),
    rowsDeducting(rows, item, name).length > 0));
  const isFull = rows.some((row) => row.check === item.id && row.points === `${item.maximum}` && !givesWay(row, rows));
  return make("div.card.subject", heading(item.title, entry.grade?.earned[item.id], item.maximum),
    make("div.choices", button("0", "Full marks", () => act.fullMarks(item), isFull), ...deductions));
}

function findingCard({id, maximum}, {entry, work}, act) {
  const {title = id, score, message = "", detail, others} = work?.findings[id] ?? {};
  const shared = entry.grade.mistakes.some(({check}) => check === id);
  return make("div.card.subject", heading(title, score, maximum), make("p.quiet", id), make(
    "div.more", make("p.prose", ...prose(message)), detail && make("pre", detail), others && make("p.quiet", others),
    make("div.choices", button("d", "Dismiss", () => act.dismiss(id)),
      shared && button("e", "Everyone with this mistake", () => act.everyone(id)))));
}

function reviewCard({title, held, reason, decision, ways, forInstructor}, {entry, work}, act) {
  const row = entry.rows.find(({key}) => key === decision);
  const WAYS = {
    accept: [work.acceptance, () => act.give({check: "accept"})],
    total: ["Give a total", () => act.ask("total")],
    reflection: ["Give points for the reflection", () => act.ask("reflection")],
    submitted: ["Give the hand-in time", () => act.ask("submitted")],
    extension: ["Grant an extension", () => act.ask("extension")],
    partner: ["Give a partner's grade", () => act.ask("partner")],
    confirm: row && ["Confirm the mark", () => act.give({check: "confirm", points: row.check})],
    remove: row && ["Remove the mark", () => act.remove(row)],
  };
  return make(`div.notice.${held ? "bad" : "warn"}`, make("strong", held ? `To decide: ${title}` : title),
    row && make("p.prose", `The mark is ${rowsInWords([row])}.`), make("p.prose", ...prose(reason)),
    forInstructor && make("p", "Tell the instructor. The class report says what to do."),
    make("div.choices", ...ways.filter((way) => WAYS[way]).map((way) => button("", ...WAYS[way]))));
}

function markLine(row, rows, act) {
  const isOverruled = givesWay(row, rows.filter(({idle}) => !idle));
  const from = ` (${row.who}${row.student === "*" ? ", for the whole class" : ""})`
    + (row.idle ? " It changes no score now." : isOverruled ? " This student's own points count instead." : "");
  return make("p.mark.spread", make("span.prose", rowInWords(row), make("span.quiet", from)),
    row.key ? button("", "Remove", () => act.remove(row)) : make("span.tag.warn", "Waiting"));
}

function listing({path, lines, unlisted}, act) {
  const drawn = [...lines].flatMap(({number, runs, remarks}) => {
    const place = `${path}:${number}`;
    const code = [...runs].map(({kind, text}) => (kind ? make(`span.${kind}`, text) : text));
    const line = make("div.line", make("span.number", number), make("span", ...code));
    line.onclick = () => getSelection().isCollapsed && act.comment(place);
    return [line, ...[...remarks].map(({id, target, text, tone}) => make(
      `p.remark.spread.${tone}`, make("span.prose", make("strong", `${id} `), ...prose(text)),
      target && button("", "Dismiss here", () => act.dismiss(id, place))))];
  });
  return [make("h2", path), make("div.card.listing", ...drawn), unlisted && make("p.quiet", `and ${unlisted}`)];
}

function reflection({reflection: text, reflectionLink}) {
  const link = reflectionLink
    && Object.assign(make("a", "Download the reflection"), {href: reportAddress(reflectionLink), target: "_blank"});
  return text || link ? [make("h2", "Reflection"), make("div.card", make("p.prose", text), link)] : [];
}

/** Its text is fetched when it is unfolded. */
function otherFile({path, readable}, id, open) {
  if (!readable) return make("p.quiet", `${path} is no text file, or is too large to show.`);
  const text = make("pre", "Reading\u2026");
  const fold = make("details", make("summary", path), text);
  fold.ontoggle = () => fold.open
    && getText("file", {id, path}).catch((error) => error.message).then((read) => (text.textContent = read));
  return Object.assign(fold, {open});
}

function otherFiles({entry, sources, otherFiles: files}) {
  const folds = files.map((file, i) => otherFile(file, entry.id, sources.length === 0 && i < 5));
  return files.length > 0 ? [make("h2", "Handed in, but not graded"), ...folds] : [];
}

function drawHeading({entry, work, isWaiting}) {
  const {score = null, maximum, standing} = entry.grade ?? {};
  const none = !entry.grade ? "\u2026" : entry.absent && entry.rows.length === 0 ? "Handed in nothing" : standing || "No grade yet";
  element("name").textContent = entry.name;
  element("score").textContent = score === null ? none : `${score}/${maximum}`;
  element("score").className = `tag ${score === null ? "warn" : "good"}`;
  element("unsaved").hidden = !isWaiting;
  const handedIn = entry.absent ? "handed in nothing" : work?.handedIn && `handed in ${work.handedIn}`;
  element("identity").textContent = [entry.id !== entry.name && entry.id, entry.section, handedIn].filter(Boolean).join(" \u00b7 ");
  Object.assign(element("own-page"), {hidden: !work?.feedbackLink, href: reportAddress(work?.feedbackLink ?? "")});
}

/**
 * `shown` has the student's `entry`, `items` and `rows`, the id of what is `selected`, and their
 * `work` once it has come, or else `whyNoWork`.
 */
export function drawStudent(shown, classCopy, act) {
  const {entry, items, rows, work, selected, whyNoWork} = shown;
  const {findings = [], partner} = entry.grade ?? {};
  const facts = [entry.id, entry.revision, work?.entry.revision, rows];
  element("student").hidden = false;
  drawHeading(shown);
  redraw("notices", facts, () => [
    partner && make("p.notice.info", "This student has the grade and the page of ", studentLink(partner, classCopy), ". Mark the work there."),
    ...(work?.reviews ?? []).map((review) => reviewCard(review, shown, act)),
    ...(work?.remarks ?? []).map((text) => make("p.notice.info.prose", ...prose(text)))]);
  const ids = [...items, ...findings].map(({id}) => id);
  // A finding that is settled while it is selected still takes the keys, so it stays in view.
  const settled = selected && !ids.includes(selected) ? [selected] : [];
  ids.push(...settled);
  redraw("subjects", [facts, settled], () => [...items.map((item) => itemCard(item, shown, act)), ...findings.map((one) => findingCard(one, shown, act)),
    ...settled.map((id) => make("div.card.subject", heading(id), make("p.quiet", "Settled, and still selected.")))]
    .map((card, i) => Object.assign(card, {onclick: () => act.select(ids[i])})));
  [...element("subjects").children].forEach((card, i) => card.classList.toggle("selected", ids[i] === selected));
  redraw("marks", facts, () => (rows.length > 0 ? rows.map((row) => markLine(row, rows, act)) : [make("p.quiet", "None yet.")]));
  redraw("lines", facts, () => (work?.lines ?? []).map(({label, amount}) => make("p.spread", label, make("span.points", amount))));
  redraw("sources", [entry.id, work?.sources ?? whyNoWork, work?.entry.version], () => (work
    ? [...reflection(work), ...work.sources.flatMap((source) => listing(source, act))] : [make("p.quiet", whyNoWork)]));
  redraw("other-files", [entry.id, work?.otherFiles], () => (work ? otherFiles(work) : []));
}
