/**
 * A JSON value in web storage. Errors are ignored, because private browsing may refuse storage.
 * @template T @param {"localStorage" | "sessionStorage"} storage @param {string} key @returns {StoredValue<T>}
 */
export function storedValue(storage, key) {
  return {
    read() {
      try {
        return JSON.parse(window[storage].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // The page works without it.
      }
    },
  };
}
