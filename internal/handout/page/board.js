// What both ways to play show of the word in hand: the figure, the clue, the keys and a sentence.

import { find, lesson, make, part, show } from "./dom.js";
import { progress } from "./keep.js";

/** @type {string[]} */
const pictures = JSON.parse(part("pictures").textContent);

export function inHand() {
  const place = progress.moves.length - 1;
  const word = lesson.words[place];
  return { word, moves: progress.moves[place], keyboard: lesson.keyboards[word.keyboard] };
}

/**
 * @param {number} parts
 * @param {"" | "glum" | "cheer"} ending
 */
export function drawFigure(parts, ending) {
  find("scene", SVGElement).classList.toggle("traced", ending === "cheer");
  for (const [i, drawing] of [...find("parts", SVGElement).children].entries()) {
    drawing.classList.toggle("drawn", i < parts && ending !== "cheer");
  }
  for (const id of ["glum", "cheer"]) {
    find(id, SVGElement).classList.toggle("drawn", ending === id);
  }
}

/**
 * @param {boolean} isShown
 * @param {boolean} isOver
 */
export function drawClue(isShown, isOver) {
  const { word } = inHand();
  const picture = isShown ? pictures[word.picture] : undefined;
  if (picture) find("picture", HTMLImageElement).src = picture;
  show("picture", picture !== undefined);
  part("clue").textContent = isOver ? word.fullClue : word.clue;
  show("clue", isShown);
}

/** @param {(key: string) => void} onPress */
export function makeKeys(onPress) {
  const { word, keyboard } = inHand();
  const buttons = keyboard.keys.map((key, i) => {
    const button = make("button", "", keyboard.labels[i]);
    button.onclick = () => onPress(key);
    return button;
  });
  part("keys").replaceChildren(...buttons);
  part("keys").dir = keyboard.direction;
  for (const id of ["keys", "answer", "typed"]) part(id).lang = word.language;
}

/**
 * @param {string} sentence
 * @param {"" | "good" | "bad"} tone
 */
export function tell(sentence, tone) {
  part("status").textContent = sentence;
  part("status").className = tone;
}

/**
 * Swaps the keys for the button that goes on, or back.
 * @param {boolean} isOver
 */
export function drawEnding(isOver) {
  const isNews = isOver && part("next").hidden;
  show("keys", !isOver);
  show("next", isOver);
  if (!isNews) return;
  part("next").focus();
  // It comes up where the keys were, so a finger that was on its way to one must not press it.
  part("next").style.pointerEvents = "none";
  setTimeout(() => part("next").style.removeProperty("pointer-events"), 500);
}
