// The page's elements and sentences.

/** @import {Lesson, TextName} from "./types.js" */

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
export function part(id) {
  return find(id, HTMLElement);
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
export function show(id, isShown) {
  part(id).hidden = !isShown;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children Strings stay text.
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

const bytes = Uint8Array.from(atob(JSON.parse(part("lesson").textContent)), (byte) => byte.charCodeAt(0));

/** @type {Lesson} */
export const lesson = JSON.parse(new TextDecoder().decode(bytes));

/**
 * @param {TextName} name
 * @param {(string | number)[]} values
 */
export function text(name, ...values) {
  return lesson.texts[name].replace(/%[sd]/g, () => String(values.shift()));
}
