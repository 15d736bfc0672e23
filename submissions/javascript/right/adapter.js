'use strict';
// An adapter for hangman_manager.js in the same folder. The protocol is in docs/adapters.md.

const fs = require('fs');
const path = require('path');

const FILE = 'hangman_manager.js';
const METHODS = {
  pattern: 'pattern', words: 'words', 'guesses-left': 'guessesLeft', guesses: 'guesses', record: 'record',
};
const SPELLINGS = {
  construct: 'new HangmanManager({dictionary}, {length}, {max})',
  'bad-argument': 'RangeError',
  'bad-state': 'Error',
  'hash-set': 'new Set([{words}])',
  'sorted-set': '[{words}]',
  queue: '[{words}]',
  'declare-dictionary': 'const {name} = {value};',
  'declare-manager': 'const {name} = {value};',
  'clear-dictionary': '{name}.clear ? {name}.clear() : {name}.splice(0)',
  statement: '{value};',
  refused: 'try { {value}; } catch {}',
  show: 'console.log({value});',
};
const MOST_ITEMS = 1000000;

let HangmanManager;
let seats = [];
let printed = '';

function send(fields) {
  const escape = (field) => String(field).replace(/[\0- %]/g, encodeURIComponent);
  const line = Buffer.from(fields.map(escape).join(' ') + '\n');
  for (let sent = 0; sent < line.length;) sent += fs.writeSync(4, line, sent);
}

function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let unfinished = '';
  for (let count; (count = fs.readSync(3, chunk)) > 0;) {
    const lines = chunk.toString('latin1', 0, count).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    yield* lines;
  }
}

function load() {
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  const exported = require(path.join(__dirname, FILE));
  HangmanManager = exported.HangmanManager ?? exported;
  printed = '';
}

function has(member) {
  return typeof HangmanManager.prototype[METHODS[member]] === 'function';
}

function greet() {
  send(['hangjury', 1]);
  send(['cannot', 'order']);
  send(['cannot', 'text-identity']);
  for (const [key, template] of Object.entries(SPELLINGS)) send(['spell', key, template]);
  for (const member of Object.keys(METHODS).filter((member) => !has(member))) {
    send(['problem', member, `Found no method called ${METHODS[member]}.`]);
    send(['missing', member]);
  }
  send(['ready']);
}

function unusable(value) {
  return ['unusable', value == null ? value : `a value of type ${typeof value}`];
}

function items(value, same = false) {
  if (typeof value?.[Symbol.iterator] !== 'function') return unusable(value);
  const fields = ['items', same ? 'same' : 'new'];
  for (const item of value) {
    if (fields.push(item) > MOST_ITEMS) return ['unusable', 'an endless collection'];
  }
  return fields;
}

function construct(index, [kind, length, max, ...words]) {
  const dictionary = kind === 'hash-set' ? new Set(words) : words;
  seats[index] = { dictionary, last: {}, manager: new HangmanManager(dictionary, +length, +max) };
  return ['done'];
}

function call(seat, member, parameters) {
  const value = seat.manager[METHODS[member]](...parameters);
  const same = value === seat.last[member];
  seat.last[member] = value;
  if (member === 'words' || member === 'guesses') return items(value, same);
  if (member === 'pattern') return typeof value === 'string' ? ['text', 'new', value] : unusable(value);
  return typeof value === 'number' && value === (value | 0) ? ['number', value] : unusable(value);
}

function answer([verb, first, ...rest]) {
  if (verb === 'game') {
    seats = [];
    if (rest[0] === 'fresh') load();
    return ['done'];
  }
  if (verb === 'construct') return construct(first, rest);
  const seat = seats[first];
  if (!seat) return ['skipped'];
  if (verb === 'read-dictionary') return items(seat.dictionary);
  if (verb !== 'clear-dictionary') return has(verb) ? call(seat, verb, rest) : ['skipped'];
  if (seat.dictionary instanceof Set) seat.dictionary.clear();
  else seat.dictionary.length = 0;
  return ['done'];
}

function threw(error) {
  const place = /hangman_manager\.js:(\d+)/.exec(error?.stack);
  if (place) send(['frame', FILE, place[1], '']);
  let kind = error?.constructor === Error ? 'bad-state' : 'other';
  if (error instanceof RangeError) kind = /call stack/.test(error.message) ? 'stack' : 'bad-argument';
  return ['threw', kind, error];
}

for (const stream of [process.stdout, process.stderr]) {
  stream.write = (text) => {
    if (printed.length < 1000) printed += String(text).slice(0, 1000);
    return true;
  };
}
load();
greet();
for (const request of requests()) {
  let reply;
  try {
    reply = answer(request.split(' '));
  } catch (error) {
    reply = threw(error);
  }
  if (printed) send(['printed', printed]);
  printed = '';
  send(reply);
}
