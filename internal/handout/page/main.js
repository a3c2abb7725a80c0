// Leads from the pupil's name through the words to the code.

import { codeOf } from "./code.js";
import { find, lesson, make, part, show, text } from "./dom.js";
import { hangman } from "./hangman.js";
import { commit, freshProgress, isOnPlatform, knownName, progress, report, save } from "./keep.js";
import { spelling } from "./spelling.js";
import { speak } from "./voice.js";

const way = lesson.isSpelled ? spelling() : hangman();
const nameField = find("name", HTMLInputElement);
const codeField = find("code", HTMLTextAreaElement);
const count = lesson.words.length;

function showEnd() {
  const missed = lesson.words.filter((word, i) => !way.isRight(word, progress.moves[i]));
  report(1 - missed.length / count);
  part("score").textContent = text("score", progress.name, count - missed.length, count);
  codeField.value = codeOf(lesson.id, progress);
  part("copied").textContent = "";
  const items = missed.map((word) => make("li", "", make("b", "", make("bdi", "", word.text)), word.fullClue && " · ", make("bdi", "", word.fullClue)));
  part("missed").replaceChildren(...items);
  show("missed-heading", missed.length > 0);
  show("sent", isOnPlatform);
  show("send", !isOnPlatform);
  show("share", "share" in navigator);
  part("score").focus();
}

function showPlace() {
  const place = progress.moves.length;
  const screen = progress.name === "" ? "start" : place > count ? "end" : "round";
  for (const id of ["start", "round", "end", "no-script"]) show(id, id === screen);
  part("place").textContent = screen === "round" ? text("place", place, count) : "";
  speak();
  if (screen === "start") {
    nameField.focus();
    nameField.select();
  } else if (screen === "end") {
    showEnd();
  } else {
    find("progress", HTMLProgressElement).value = (place - 1) / count;
    way.begin();
  }
}

function goOn() {
  save();
  commit();
  showPlace();
  scrollTo(0, 0);
}

async function copyCode() {
  codeField.select();
  try {
    await navigator.clipboard.writeText(codeField.value);
    part("copied").textContent = text("onClipboard");
  } catch {
    // A frame, or a page that is not on https, has only the old way.
    part("copied").textContent = text(document.execCommand("copy") ? "onClipboard" : "selected");
  }
}

part("start").onsubmit = (event) => {
  event.preventDefault();
  progress.name = nameField.value.trim();
  goOn();
};
part("next").onclick = () => {
  progress.moves.push([]);
  progress.isCopied = false;
  goOn();
};
part("next").addEventListener("keydown", (event) => {
  if (event.repeat) event.preventDefault(); // The Enter that checked a spelling is still down.
});
part("again").onclick = () => {
  Object.assign(progress, freshProgress([...progress.earlier, progress.name.toLowerCase()]));
  find("sure", HTMLDetailsElement).open = false;
  goOn();
};
part("copy").onclick = copyCode;
part("share").onclick = () => navigator.share({ text: codeField.value }).catch(() => {}); // It fails if the pupil cancels.

nameField.value = progress.name || knownName();
showPlace();
