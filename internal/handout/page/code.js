// Writes a result code. code.go reads it, and describes the format.

/** @import {Progress} from "./types.js" */

const digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const lastDigits = 28;

/** @param {number} number */
function digitsOf(number) {
  let written = digits[number % lastDigits];
  for (let rest = Math.floor(number / lastDigits); rest > 0; rest >>= 2) {
    written = digits[lastDigits + (rest % 4)] + written;
  }
  return written;
}

/** @param {string} line */
export function numbersOf(line) {
  const points = Array.from(line, (character) => character.codePointAt(0) ?? 0);
  return [points.length, ...points];
}

/** @param {string} line */
function checkOf(line) {
  let hash = 0x811c9dc5;
  for (const character of line) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193) >>> 0;
  }
  return Array.from(hash.toString(32).padStart(7, "0"), (digit) => digits[Number.parseInt(digit, 32)]).join("");
}

/**
 * @param {string} id
 * @param {Progress} progress
 */
export function codeOf(id, { earlier, salt, name, moves }) {
  const attempt = 1 + earlier.filter((other) => other === name.toLowerCase()).length;
  const body = [attempt, salt, ...numbersOf(name), ...moves.flat()].map(digitsOf).join("");
  return `HMR1-${id}-${body}-${checkOf(id + body)}`;
}
