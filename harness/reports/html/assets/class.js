"use strict";

// The page is whole without this script, which adds search, sorting and slides.
document.documentElement.classList.add("scripted");

const byId = (id) => document.getElementById(id);

/** Letters that Unicode does not take apart into a plain one and a mark. */
const plainLetters = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

/** Lower case, and without accents or apostrophes, so that "nunez" finds "Núñez". */
const folded = (text) =>
  text
    .toLowerCase()
    .replace(/['‘’ʼʻ`´]/g, "")
    .replace(/\p{Pd}/gu, "-")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/./gu, (letter) => plainLetters[letter] ?? letter);

/** With one space around each word, so that a phrase is found only as whole words. */
const phrase = (text) => ` ${folded(text).split(/[\s,]+/).filter(Boolean).join(" ")} `;

/** The phrases that name a section: "Section A" for "A", and also "Lab 1" for "Lab 1". */
function sectionPhrases(section) {
  const name = phrase(section);
  if (!section) return [];
  if (name.includes(" section ")) return [name, ...(name.match(/ section \S+(?= )/g) ?? []).map(phrase)];
  return section.trim().includes(" ") ? [` section${name}`, name] : [` section${name}`];
}

/** A section's name is taken as a whole, since its words, such as "A" or "1", fit everybody. */
function searchFor(query, allSections) {
  const section = allSections.find((one) => phrase(query).includes(one));
  const words = phrase(query).replace(section ?? " ", " ").split(" ");
  return ({ text, sections }) =>
    (!section || sections.includes(section)) && words.every((word) => text.includes(word));
}

/** `labels` holds the words for each set of students, such as those who make one mistake. */
function readStudent(row, labels) {
  const [name, , status, mistakes] = [...row.cells].map((cell) => cell.textContent);
  const sets = row.dataset.sets.split(" ");
  const mistakeWords = sets
    .filter((set) => set.startsWith("mistake-"))
    .map((set) => labels.get(set).replace(/^.*?: /, ""));
  return {
    row,
    text: folded([name, status, mistakes, row.dataset.keywords, ...mistakeWords].join(" ")),
    sections: sectionPhrases(row.querySelector(".section")?.textContent ?? ""),
    sets,
    name,
    status,
    score: row.dataset.score === "" ? null : Number(row.dataset.score),
    mistakes: Number(row.dataset.mistakes),
  };
}

/** Students without a score come last in both directions. */
function comparing(key, direction) {
  const collator = new Intl.Collator(undefined, { numeric: true });
  return ({ [key]: a }, { [key]: b }) => {
    if (a === null || b === null) return (a === null) - (b === null);
    return direction * (typeof a === "number" ? a - b : collator.compare(a, b));
  };
}

function setUpTable() {
  const cappedRows = 50; // As in class.css.
  const table = byId("roll");
  const [search, clearSet, showAll] = ["search", "clear-set", "show-all"].map(byId);
  const body = table.tBodies[0];
  const headers = [...table.tHead.rows[0].cells];
  const setButtons = [...document.querySelectorAll("button[data-set]")];
  const labels = new Map(setButtons.map(({ dataset }) => [dataset.set, dataset.label]));
  const students = [...body.rows].map((row) => readStudent(row, labels));
  const sections = [...new Set(students.flatMap((student) => student.sections))];
  sections.sort((a, b) => b.length - a.length);

  // The address holds all that was chosen, so that Back, a reload and a bookmark keep it.
  const chosen = new URLSearchParams(location.search);

  function draw() {
    const set = chosen.get("set");
    const isFound = searchFor(search.value, sections);
    const matches = students.filter((one) => (!set || one.sets.includes(set)) && isFound(one));
    const descending = chosen.has("descending");
    for (const header of headers) {
      const sorted = header.dataset.key === chosen.get("sort");
      header.setAttribute("aria-sort", !sorted ? "none" : descending ? "descending" : "ascending");
      if (sorted) matches.sort(comparing(header.dataset.key, descending ? -1 : 1));
    }
    const rows = document.createDocumentFragment();
    body.replaceChildren();
    for (const { row } of matches) rows.append(row);
    body.append(rows);
    table.classList.toggle("capped", !chosen.has("all"));
    const [shown, all] = [matches, students].map((list) => list.length.toLocaleString("en"));
    byId("matches").textContent = `${shown} of ${all}`;
    showAll.textContent = `Show all ${shown}`;
    showAll.hidden = chosen.has("all") || matches.length <= cappedRows;
    clearSet.hidden = !set;
    clearSet.textContent = labels.get(set) ?? "A filter that no longer fits anybody";
    clearSet.setAttribute("aria-label", `Clear the filter: ${clearSet.textContent}`);
  }

  function choose(changes) {
    for (const [key, value] of Object.entries({ all: false, ...changes })) {
      if (value) chosen.set(key, value);
      else chosen.delete(key);
    }
    search.value = chosen.get("search") ?? "";
    draw();
    const address = new URL(location.href);
    address.search = chosen;
    history.replaceState(history.state, "", address);
  }

  for (const header of headers) {
    header.firstElementChild.addEventListener("click", () => {
      const descending = header.getAttribute("aria-sort") === "ascending";
      choose({ sort: header.dataset.key, descending });
    });
  }
  for (const button of setButtons) {
    button.addEventListener("click", () => {
      choose({ set: button.dataset.set, search: "" });
      byId("students").scrollIntoView();
      clearSet.focus({ preventScroll: true });
    });
  }
  clearSet.addEventListener("click", () => {
    choose({ set: "", search: "" });
    search.focus();
  });
  showAll.addEventListener("click", () => {
    choose({ all: true });
    body.rows[cappedRows].querySelector("a")?.focus();
  });
  search.addEventListener("input", () => choose({ search: search.value }));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
  });
  search.value = chosen.get("search") ?? "";
  draw();
}

/** A slide holds a mistake's headline and its game, and never a name or a hidden check. */
function setUpSlides() {
  const dialog = byId("slides");
  const mistakes = [...document.querySelectorAll(".mistake:has(.present)")];
  let current = 0;

  function show(index) {
    current = (index + mistakes.length) % mistakes.length;
    const parts = mistakes[current].querySelectorAll("h3, .lesson");
    byId("slide").replaceChildren(...[...parts].map((part) => part.cloneNode(true)));
  }

  mistakes.forEach((mistake, index) => {
    mistake.querySelector(".present").addEventListener("click", () => {
      show(index);
      dialog.showModal();
    });
  });
  byId("previous-slide").addEventListener("click", () => show(current - 1));
  byId("next-slide").addEventListener("click", () => show(current + 1));
  byId("close-slides").addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) show(current + step);
  });
}

/** The history remembers what is unfolded, for Back and for a reload. */
function setUpFolds() {
  const folds = [...document.querySelectorAll("[data-fold]")];
  for (const fold of folds) fold.open = history.state?.[fold.dataset.fold] ?? fold.open;
  const remember = () =>
    history.replaceState(Object.fromEntries(folds.map((fold) => [fold.dataset.fold, fold.open])), "");
  document.addEventListener("toggle", remember, true);
  window.addEventListener("hashchange", remember);
}

/** Paper cannot be unfolded. */
function setUpPrinting() {
  let opened = [];
  window.addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll("details:not([open]):not(.who)")];
    for (const fold of opened) fold.open = true;
  });
  window.addEventListener("afterprint", () => {
    for (const fold of opened) fold.open = false;
  });
}

document.addEventListener("DOMContentLoaded", () => {
  setUpFolds();
  setUpTable();
  setUpSlides();
  setUpPrinting();
});
