// Speaks with the device's own voices. Any other would send the words over the network.

/** @import {Line} from "./types.js" */

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;

/** @param {Line} line */
function voiceFor({ locale }) {
  const voices = synthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  const language = locale.split("-")[0];
  return voices.find((voice) => voice.lang.replace("_", "-") === locale) ?? voices.find((voice) => voice.lang.split(/[-_]/)[0] === language);
}

/** @param {Line} line */
export function canSay(line) {
  return line.text !== "" && voiceFor(line) !== undefined;
}

/**
 * Stops whatever is being said, and says those of the lines that it can.
 * @param {Line[]} lines
 */
export function speak(...lines) {
  synthesis?.cancel();
  for (const line of lines.filter(canSay)) {
    // Some voices obey tags and [[commands]].
    const utterance = new SpeechSynthesisUtterance(line.text.replace(/[<>[\]]/g, " "));
    utterance.voice = voiceFor(line) ?? null;
    utterance.lang = utterance.voice?.lang ?? line.locale;
    utterance.rate = 0.85;
    synthesis?.speak(utterance);
  }
}

/**
 * The list of voices starts empty.
 * @param {() => void} listener
 */
export function onVoices(listener) {
  if (synthesis) synthesis.onvoiceschanged = listener;
}
