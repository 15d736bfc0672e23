"use strict";

// The page is whole without this script, which adds search, sorting and slides.
document.documentElement.classList.add("scripted");

const byId = (id) => document.getElementById(id);

/** Lower case and without accents, so that "nunez" finds "Núñez". */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function readStudent(row) {
  const [name, , status, mistakes] = [...row.cells].map((cell) => cell.textContent);
  return {
    row,
    text: folded(`${name} ${status} ${mistakes}`),
    sets: row.dataset.sets.split(" "),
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
  const students = [...body.rows].map(readStudent);
  let chosenSet = null;

  function draw() {
    const words = folded(search.value).split(/\s+/);
    const matches = students.filter(
      ({ text, sets }) =>
        (!chosenSet || sets.includes(chosenSet)) && words.every((word) => text.includes(word)),
    );
    const rows = document.createDocumentFragment();
    body.replaceChildren();
    for (const { row } of matches) rows.append(row);
    body.append(rows);
    table.classList.add("capped");
    const [shown, all] = [matches, students].map((list) => list.length.toLocaleString("en"));
    byId("matches").textContent = `${shown} of ${all}`;
    showAll.textContent = `Show all ${shown}`;
    showAll.hidden = matches.length <= cappedRows;
  }

  function chooseSet(set, label) {
    chosenSet = set;
    clearSet.hidden = !set;
    clearSet.textContent = label;
    clearSet.setAttribute("aria-label", `Clear the filter: ${label}`);
    search.value = "";
    draw();
  }

  const headers = [...table.tHead.rows[0].cells];
  for (const header of headers) {
    header.firstElementChild.addEventListener("click", () => {
      const ascending = header.getAttribute("aria-sort") !== "ascending";
      for (const other of headers) other.setAttribute("aria-sort", "none");
      header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      students.sort(comparing(header.dataset.key, ascending ? 1 : -1));
      draw();
    });
  }
  for (const button of document.querySelectorAll("button[data-set]")) {
    button.addEventListener("click", () => {
      chooseSet(button.dataset.set, button.dataset.label);
      byId("students").scrollIntoView();
      clearSet.focus({ preventScroll: true });
    });
  }
  clearSet.addEventListener("click", () => {
    chooseSet(null, "");
    search.focus();
  });
  showAll.addEventListener("click", () => {
    table.classList.remove("capped");
    showAll.hidden = true;
    body.rows[cappedRows].querySelector("a")?.focus();
  });
  search.addEventListener("input", draw);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
  });
  draw();
}

/** A slide holds a mistake's headline and its game, and never the names. */
function setUpSlides() {
  const dialog = byId("slides");
  const mistakes = [...document.querySelectorAll(".mistake")];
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
  setUpTable();
  setUpSlides();
  setUpPrinting();
});
