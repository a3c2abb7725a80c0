// Has a word spelled. Only the first try is a move: the number of a right spelling, from 1, or 0 and the text.

import { drawClue, drawEnding, drawFigure, inHand, makeKeys, tell } from "./board.js";
import { numbersOf } from "./code.js";
import { find, lesson, make, part, show, text } from "./dom.js";
import { progress, save } from "./keep.js";
import { canSay, onVoices, speak } from "./voice.js";

/** @import {Way} from "./types.js" */

const field = find("typed", HTMLInputElement);
let glimpseTimer = 0;
/** The latest wrong try, as it was typed. */
let lastTry = "";

/**
 * Returns what a character counts as, or undefined if it can't be typed.
 * @param {string} character
 */
function meaning(character) {
  const { means } = inHand().keyboard;
  const pieces = [...character.normalize("NFD")].map((piece) => means[piece]);
  return means[character] ?? (pieces.includes(undefined) ? undefined : pieces.join(""));
}

/** @param {string} typed */
function folded(typed) {
  const joined = [...typed.normalize()].map(meaning).join("");
  return joined.replace(/^\p{M}+/u, "").replace(/ +/g, " ").trim().normalize();
}

/**
 * Writes a text with a mark on the stretch where it differs from another.
 * @param {string} id
 * @param {string} line
 * @param {string} other
 */
function drawDifference(id, line, other) {
  const [own, others] = [line, other].map((each) => each.match(/\P{M}\p{M}*/gu) ?? []);
  const shared = Math.min(own.length, others.length);
  let start = 0;
  let end = 0;
  while (start < shared && folded(own[start]) === folded(others[start])) start++;
  while (start + end < shared && folded(own[own.length - 1 - end]) === folded(others[others.length - 1 - end])) end++;
  const stop = own.length - end;
  part(id).replaceChildren(own.slice(0, start).join(""), make("mark", "", own.slice(start, stop).join("")), own.slice(stop).join(""));
}

function stateOfWord() {
  const { word, moves } = inHand();
  const isOver = moves[0] > 0 || progress.isCopied;
  const hasNothingToGoOn = word.clue === "" && word.picture < 0 && !canSay(word.telling);
  return { isOver, mustCopy: moves[0] === 0 && !isOver, needsGlimpse: hasNothingToGoOn && moves.length === 0 };
}

function drawSpelling() {
  const { word, moves } = inHand();
  const { isOver, mustCopy, needsGlimpse } = stateOfWord();
  const isGlimpsing = glimpseTimer !== 0;
  const wrongTries = progress.moves.filter((each) => each[0] === 0).length;
  drawFigure(wrongTries % lesson.level, moves[0] > 0 ? "cheer" : ""); // The figure is never finished.
  drawClue(true, isOver);
  show("hear", word.asking.some(canSay));
  show("look", needsGlimpse);
  part("written").textContent = isOver ? word.text : isGlimpsing || mustCopy ? word.answer : "";
  show("written", part("written").textContent !== "");
  show("tried", mustCopy && lastTry !== "");
  if (mustCopy && lastTry !== "") {
    drawDifference("tried", lastTry, word.answer);
    drawDifference("written", word.answer, lastTry);
  }
  if (isOver) tell(text(moves[0] > 0 ? "right" : "copied"), "good");
  else if (mustCopy) tell(text("copy"), "bad");
  else tell(isGlimpsing ? text("glimpse") : word.task, "");
  show("speller", !isOver);
  show("spelling-buttons", !isOver);
  show("pass", !mustCopy);
  drawEnding(isOver);
}

function endGlimpse() {
  clearTimeout(glimpseTimer);
  glimpseTimer = 0;
  drawSpelling();
}

/** Shows the word for a moment. What was typed goes, so that it can't be copied bit by bit. */
function glimpse() {
  clearTimeout(glimpseTimer);
  glimpseTimer = setTimeout(endGlimpse, 2000 + 200 * inHand().word.answer.length);
  field.value = "";
  drawSpelling();
  field.focus();
}

/** Says the word, its sentence and the word again, as a teacher does. */
function ask() {
  const [word, clue] = inHand().word.asking;
  speak(...(canSay(clue) ? [word, clue, word] : [word]));
}

/** @param {string} typed */
function setTyped(typed) {
  const characters = [...typed.normalize()];
  const refused = characters.find((character) => meaning(character) === undefined);
  const kept = characters.filter((character) => meaning(character) !== undefined).join("");
  if (field.value !== kept) field.value = kept.slice(0, field.maxLength);
  if (glimpseTimer !== 0) endGlimpse();
  if (refused) tell(text("foreign", refused), "");
}

/** @param {string} typed */
function answer(typed) {
  const { word, moves } = inHand();
  const place = word.spellings.indexOf(folded(typed));
  if (moves.length > 0) progress.isCopied = place >= 0;
  else moves.push(...(place >= 0 ? [place + 1] : [0, ...numbersOf(folded(typed))]));
  lastTry = typed;
  field.value = "";
  save();
  endGlimpse();
  if (place >= 0) return;
  speak(word.telling);
  field.focus();
}

/** @returns {Way} */
export function spelling() {
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) setTyped(field.value);
  });
  field.addEventListener("compositionend", () => setTyped(field.value));
  part("speller").onsubmit = (event) => {
    event.preventDefault();
    if (folded(field.value) !== "") answer(field.value);
  };
  part("pass").onclick = () => answer("");
  part("space").onclick = () => setTyped(`${field.value} `);
  part("erase").onclick = () => setTyped([...field.value].slice(0, -1).join(""));
  part("look").onclick = glimpse;
  part("hear").onclick = ask;
  for (const id of ["keys", "space", "erase", "hear"]) {
    part(id).onmousedown = (event) => event.preventDefault(); // The field keeps the focus, so that typing and Enter still work.
  }
  onVoices(() => part("round").hidden || drawSpelling());
  return {
    isRight: (_, moves) => moves[0] > 0,
    begin() {
      lastTry = "";
      makeKeys((key) => setTyped(field.value + key));
      drawSpelling();
      if (stateOfWord().isOver) return;
      field.focus();
      if (stateOfWord().needsGlimpse) glimpse();
      else if (inHand().word.isDictated && canSay(inHand().word.telling)) ask();
    },
  };
}
