/** Requests that give up in time, and the storage that private browsing may refuse. */

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} patience in milliseconds
 * @param {AbortController} [control]
 */
export function fetchWithin(url, options, patience, control = new AbortController()) {
  setTimeout(() => control.abort(), patience);
  const headers = { Accept: "application/json" };
  return fetch(url, { cache: "no-store", headers, signal: control.signal, ...options });
}

/** @param {"localStorage" | "sessionStorage"} where @param {string} key */
export function stored(where, key) {
  return {
    read() {
      try {
        return JSON.parse(window[where].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {unknown} value */
    write(value) {
      try {
        window[where].setItem(key, JSON.stringify(value));
      } catch {
        // The page works without it.
      }
    },
  };
}

/** Tell the other modules. @param {string} name @param {unknown} [detail] */
export function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(`wprint:${name}`, { detail }));
}

/** @param {string} name @param {(detail: any) => void} listener */
export function on(name, listener) {
  document.addEventListener(`wprint:${name}`, (event) => listener(event.detail));
}
