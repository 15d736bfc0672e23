// Draws one student. Every text goes in as a text node, so none can become markup.

import {deductionsIn} from "./saving.js";

export const element = (id) => document.getElementById(id);

/** `kind` is a tag with its classes, as in "p.quiet". Empty children are left out. */
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = Object.assign(document.createElement(tag), {className: classes.join(" ")});
  made.append(...children.filter(Boolean));
  return made;
}

function button(key, label, onclick, pressed) {
  const made = Object.assign(make("button", key && make("kbd", key), key && " ", label), {onclick});
  if (pressed !== undefined) made.setAttribute("aria-pressed", pressed);
  return made;
}

function heading({title, score, maximum}) {
  const points = make("span.points", `${score === null ? "\u2013" : score}/${maximum}`);
  return make("p.spread", make("strong", title), maximum > 0 && points);
}

function itemCard(item, {rows}, act) {
  const applied = deductionsIn(rows, item.id);
  const deductions = item.deductions.map(({name, points, comment}, i) => button(
    i < 9 && `${i + 1}`, `${comment || name} (\u2212${points})`, () => act.toggle(item, name), applied.includes(name)));
  const full = button("0", "Full marks", () => act.fullMarks(item), item.score === item.maximum);
  return make("div.card.subject", heading(item), make("div.choices", full, ...deductions));
}

function findingCard(finding, {mistakes}, act) {
  const shared = mistakes.some((one) => one.check === finding.id);
  const others = finding.explains.length > 0 && make("p.quiet", `It also explains ${finding.explains.join(", ")}.`);
  return make("div.card.subject", heading(finding), make("p.quiet", finding.id), make(
    "div.more", make("p.prose", finding.message), finding.detail && make("pre", finding.detail), others,
    make("div.choices", button("d", "Dismiss", () => act.dismiss(finding.id)),
      shared && button("e", "Everyone with this mistake", () => act.everyone(finding)))));
}

function markLine(row, act) {
  const about = `${row.check || "total"}${row.line && ` at ${row.line}`}${row.points && `: ${row.points}`} `;
  return make("p.mark.spread", make("span", make("strong", about), row.comment, make("span.quiet", ` (${row.who})`)),
    button("", "Undo", () => act.remove(row)));
}

function listing({path, lines, unlisted}, act) {
  const drawn = [...lines].flatMap(({number, runs, remarks}) => {
    const place = `${path}:${number}`;
    const code = [...runs].map(({kind, text}) => (kind ? make(`span.${kind}`, text) : text));
    const line = make("div.line", make("span.number", number), make("span", ...code));
    line.onclick = () => getSelection().isCollapsed && act.comment(place);
    return [line, ...[...remarks].map(({id, target, text, tone}) => make(
      `p.remark.spread.${tone}`, make("span", make("strong", `${id} `), text),
      target && button("", "Dismiss here", () => act.dismiss(id, place))))];
  });
  return [make("h2", path), make("div.card.listing", ...drawn), unlisted && make("p.quiet", `and ${unlisted}`)];
}

function reflection({reflection: text, reflectionLink}) {
  const href = `report/${reflectionLink.split("/").map(encodeURIComponent).join("/")}`;
  const link = reflectionLink && Object.assign(make("a", "Download the reflection"), {href, target: "_blank"});
  return text || link ? [make("h2", "Reflection"), make("div.card", make("p.prose", text), link)] : [];
}

export function drawStudent(student, selected, act) {
  const {entry} = student;
  element("student").hidden = false;
  element("name").textContent = entry.name;
  element("identity").textContent = [entry.id !== entry.name && entry.id, entry.section, entry.absent && "handed in nothing"].filter(Boolean).join(" \u00b7 ");
  element("score").textContent = entry.score === null ? "no grade yet" : `${entry.score}/${entry.maximum}`;
  element("score").className = entry.score === null ? "tag warn" : "tag good";
  element("notices").replaceChildren(...student.notices.map((text) => make("p.notice.warn.prose", text)));
  const cards = [...student.items.map((item) => itemCard(item, entry, act)),
    ...student.findings.map((finding) => findingCard(finding, entry, act))];
  cards.forEach((card, i) => card.addEventListener("click", () => act.select(i)));
  element("subjects").replaceChildren(...cards);
  drawSelection(selected);
  element("marks").replaceChildren(...entry.rows.map((row) => markLine(row, act)));
  element("lines").replaceChildren(...student.lines.map(
    ({label, amount}) => make("p.spread", label, make("span.points", amount))));
  element("work").replaceChildren(
    ...[...reflection(student), ...student.sources.flatMap((source) => listing(source, act))].filter(Boolean));
}

export function drawSelection(selected) {
  [...element("subjects").children].forEach((card, i) => card.classList.toggle("selected", i === selected));
}
