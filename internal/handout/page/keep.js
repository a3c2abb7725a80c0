// Keeps the pupil's progress: with a learning platform if the page is inside one, and else in the browser.

import { lesson, show } from "./dom.js";

/** @import {Progress} from "./types.js" */

/**
 * The run-time of SCORM 1.2.
 * @typedef {object} Platform
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

/**
 * @param {(Window & {API?: Platform}) | null} frame
 * @returns {Platform | undefined}
 */
function platformAround(frame) {
  try {
    return frame?.API ?? (frame && frame.parent !== frame ? platformAround(frame.parent) : undefined);
  } catch {
    return undefined; // The frame is another site's.
  }
}

const around = platformAround(window) ?? platformAround(window.top?.opener);
const platform = String(around?.LMSInitialize("")) === "true" ? around : undefined;
addEventListener("pagehide", () => platform?.LMSFinish(""));

export const isOnPlatform = platform !== undefined;

// A platform keeps 4,096 characters. Past that, it only notes that the browser has the rest.
const mostSuspended = 4096;
const inBrowser = "browser";
const storageKey = `hangman ${lesson.id} ${platform?.LMSGetValue("cmi.core.student_id") ?? ""}`;

/** The name that a platform knows the pupil by. It gives the surname first. */
export function knownName() {
  return String(platform?.LMSGetValue("cmi.core.student_name") ?? "")
    .split(",")
    .reverse()
    .join(" ")
    .trim()
    .slice(0, 40);
}

/**
 * @param {string[]} earlier
 * @returns {Progress}
 */
export function freshProgress(earlier) {
  return { name: "", earlier, salt: Math.floor(Math.random() * 1792), moves: [[]], isCopied: false };
}

/** @returns {Progress} */
function load() {
  try {
    const suspended = platform?.LMSGetValue("cmi.suspend_data") ?? inBrowser;
    /** @type {Progress} */
    const kept = JSON.parse(suspended === inBrowser ? (localStorage.getItem(storageKey) ?? "") : suspended);
    if (kept.moves.length > 0) return kept;
  } catch {
    // There is none yet, or the browser keeps none.
  }
  return freshProgress([]);
}

export const progress = load();

export function save() {
  // SCORM 1.2 promises only ASCII.
  const kept = JSON.stringify(progress).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const fits = kept.length <= mostSuspended;
  if (platform) {
    platform.LMSSetValue("cmi.suspend_data", fits ? kept : inBrowser);
    platform.LMSSetValue("cmi.core.exit", "suspend");
    if (platform.LMSGetValue("cmi.core.lesson_status") === "not attempted") platform.LMSSetValue("cmi.core.lesson_status", "incomplete");
    if (fits) return;
  }
  try {
    localStorage.setItem(storageKey, kept);
  } catch {
    show("unsaved", true);
  }
}

/** Sends what has been saved. It may take a platform a moment, so it is done between words. */
export function commit() {
  platform?.LMSCommit("");
}

/** @param {number} share Of the words that were right. */
export function report(share) {
  platform?.LMSSetValue("cmi.core.score.min", "0");
  platform?.LMSSetValue("cmi.core.score.max", "100");
  platform?.LMSSetValue("cmi.core.score.raw", String(Math.round(share * 100)));
  platform?.LMSSetValue("cmi.core.lesson_status", "completed");
  commit();
}
