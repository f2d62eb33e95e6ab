/** Element lookups and listeners that check the element's class, so that callers need no casts. */

/** @type {<T>(selector: string, type: new () => T, scope?: ParentNode) => (T & Element)[]} */
export const findAll = (selector, type, scope = document) =>
  [...scope.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));

/** @type {<T>(selector: string, type: new () => T, scope?: ParentNode) => T | undefined} */
export const findOptional = (selector, type, scope) => findAll(selector, type, scope)[0];

/** Throws if there is none. @type {<T>(selector: string, type: new () => T, scope?: ParentNode) => T} */
export const find = (selector, type, scope) => {
  const element = findOptional(selector, type, scope);
  if (!element) throw new Error(`no ${type.name} matches ${selector}`);
  return element;
};

/** @type {<T>(target: EventTarget | null, selector: string, type: new () => T) => T | undefined} */
export const closest = (target, selector, type) => {
  const element = target instanceof Element && target.closest(selector);
  return element instanceof type ? element : undefined;
};

/**
 * Listens on the document, so it also serves elements that are added later.
 * @type {<T>(name: keyof DocumentEventMap, selector: string, type: new () => T, listener: (element: T, event: Event) => void) => void}
 */
export const onEvent = (name, selector, type, listener) =>
  document.addEventListener(name, (event) => {
    const element = closest(event.target, selector, type);
    if (element) listener(element, event);
  });

/** A data- attribute, or "". @param {HTMLElement} element @param {string} name */
export const data = (element, name) => element.dataset[name] ?? "";

/** A form's [name, value] pairs, without files. @param {HTMLFormElement} form */
export const formEntries = (form) =>
  [...new FormData(form)].flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : []));
