/** An uncached fetch that gives up in time. @param {string} url @param {RequestInit} options @param {number} timeoutMs */
export function fetchWithTimeout(url, options, timeoutMs, controller = new AbortController()) {
  setTimeout(() => controller.abort(), timeoutMs);
  const headers = { Accept: "application/json" };
  return fetch(url, { cache: "no-store", headers, signal: controller.signal, ...options });
}

/** crypto.randomUUID needs HTTPS. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
