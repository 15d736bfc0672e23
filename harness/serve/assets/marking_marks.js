// What marks mean, with no page and no server. A mark is a row {student, check, points, comment,
// line}, which has a `key` and a `who` once it is saved. A change is {give: rows, withdraw: keys}.

const NOT_POINTS = ["adjust", "note", "confirm", "accept"];

/** NaN unless it is a plain number, with a decimal point or comma. */
export const numberIn = (points) => (/^\d*[.,]?\d+$/.test(points) ? Number(points.replace(",", ".")) : NaN);

export function deductionsIn({points}) {
  return Number.isNaN(numberIn(points)) ? points.toLowerCase().split(/[\s,+]+/).filter(Boolean) : [];
}

const givesPoints = ({check, points, line}) =>
  points && !NOT_POINTS.includes(check) && !(line && points.toLowerCase() === "dismiss");

/** Whether only one of the two can stand. Comments, adjustments and deductions add up. */
export function contradict(one, other, items) {
  const deducts = (row) => items.some((item) => item.id === row.check) && deductionsIn(row).length > 0;
  return one.check.toLowerCase() === other.check.toLowerCase() && one.student === other.student
    && givesPoints(one) && givesPoints(other) && !(deducts(one) && deducts(other));
}

/** Points for the whole class give way to a student's own. */
export const givesWay = (row, rows) =>
  row.student === "*" && givesPoints(row) && row.check !== "extension"
  && rows.some((own) => own.student !== "*" && own.check === row.check && givesPoints(own));

export const rowsDeducting = (rows, item, name) =>
  rows.filter((row) => row.check === item.id && deductionsIn(row).includes(name) && !givesWay(row, rows));

export function rowInWords({check, points, comment, line}) {
  const what = {
    accept: "the grader's score accepted",
    confirm: `${points || "all marks"} confirmed`,
    note: "note for staff",
    partner: `the grade of ${points}`,
    submitted: `handed in at ${points}`,
  }[check] ?? (points ? `${check}: ${points}` : `comment on ${check}`);
  return `${what}${line && ` at ${line}`}${comment && ` \u201c${comment}\u201d`}`;
}

export const rowsInWords = (rows) => rows.map((row) => rowInWords(row) + (row.who ? ` (${row.who})` : "")).join("; ");

export const newRow = (student, row) => ({student, points: "", comment: "", line: "", ...row});

/** Takes a deduction out of these rows, and keeps the rest of them. With none left, the item is full. */
export function withoutDeduction(taken, rows, {student, item, name}) {
  const give = taken
    .map((row) => newRow(student, {
      check: item.id, comment: row.comment, line: row.line,
      points: deductionsIn(row).filter((other) => other !== name).join(" "),
    }))
    .filter((row) => row.points || row.comment);
  const left = [...give, ...rows.filter((row) => !taken.includes(row))];
  if (!left.some((row) => row.check === item.id && row.points)) {
    give.push(newRow(student, {check: item.id, points: `${item.maximum}`}));
  }
  const [other] = rowsDeducting(left, item, name);
  const text = `${item.id}: ${name} taken back${other ? `, but it still counts, since ${other.who} applied it too` : ""}`;
  return {give, withdraw: taken.map((row) => row.key), text};
}

/** What a key such as `2` or `f` changes depends on the marks that stand when its turn comes. */
export function changeFor(intent, rows, who) {
  const {student, item, name, unmarkedAmong} = intent;
  if (unmarkedAmong) {
    const items = unmarkedAmong.filter(({id}) => !rows.some((row) => row.check === id && row.points));
    return {give: items.map(({id, maximum}) => newRow(student, {check: id, points: `${maximum}`})), withdraw: []};
  }
  const own = rowsDeducting(rows, item, name).filter((row) => row.who === who && row.student === student);
  if (own.length > 0) return withoutDeduction(own, rows, intent);
  return {give: [newRow(student, {check: item.id, points: name})], withdraw: []};
}

/** The student's marks as they will be if the waiting actions are saved. */
export function rowsAfter(waiting, entry, items, who) {
  return waiting.filter(({undone}) => !undone).reduce((rows, {intent, change}) => {
    if (intent?.undo) return rows.filter(({key}) => !key?.startsWith(`${intent.target}#`));
    if (!change && intent?.student !== entry.id) return rows;
    const {give = [], withdraw = []} = change ?? changeFor(intent, rows, who);
    const given = give.filter((row) => row.student === entry.id).map((row) => ({...row, who}));
    const isReplaced = (row) => row.who === who && given.some((one) => contradict(one, row, items));
    return [...rows.filter((row) => !withdraw.includes(row.key) && !isReplaced(row)), ...given];
  }, entry.rows);
}
