// The page's copy of the class. It lets a key name its student without asking the server.

const PATIENCE = 20000;

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Throws if no whole answer comes in time. */
export async function request(path, options = {}) {
  const answer = await fetch(path, {...options, signal: AbortSignal.timeout(PATIENCE)});
  return {status: answer.status, text: await answer.text()};
}

/** The error's message is fit to show. */
export async function getText(page, query) {
  const {status, text} = await request(`${page}?${new URLSearchParams(query)}`).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (status !== 200) throw new Error(text.trim());
  return text;
}

export class ClassCopy {
  constructor(onChange) {
    Object.assign(this, {onChange, entries: new Map(), order: [], revision: 0});
  }

  all() {
    return this.order.map((id) => this.entries.get(id));
  }

  nameOf(id) {
    return id === "*" ? "The whole class" : this.entries.get(id)?.name ?? id;
  }

  /** The manual items that count for this student. */
  itemsOf(entry) {
    return entry.grade?.partner ? [] : this.items[entry.assignment] ?? [];
  }

  /** Answers may overtake each other, so an entry replaces only an older one. */
  take(entries) {
    for (const entry of entries) {
      if (entry.revision > (this.entries.get(entry.id)?.revision ?? 0)) this.entries.set(entry.id, entry);
    }
  }

  /** False if some entries still lack their grades, which a large class gets a few at a time. */
  async update() {
    const {entries, ...facts} = JSON.parse(await getText("queue", {since: this.revision}));
    this.take(entries);
    if (facts.revision >= this.revision) Object.assign(this, facts);
    this.onChange();
    return this.all().every((entry) => entry.grade);
  }
}
