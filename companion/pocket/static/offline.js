/** The shell's side of the service worker: installing it, completing its cache, and new versions. */

/** @param {"status" | "complete" | "update"} command @returns {Promise<CacheStatus>} */
export async function tellServiceWorker(command) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(command, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Resolves once it answers this page's requests, and rejects if it cannot be installed. @param {URL} site */
export async function install(site) {
  const { serviceWorker } = navigator;
  const registering = serviceWorker.register(new URL("service-worker.js", site));
  if (serviceWorker.controller) return void registering.then((registration) => registration.update()).catch(() => {});
  const { installing } = await registering;
  await new Promise((resolve, reject) => {
    serviceWorker.addEventListener("controllerchange", resolve);
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reject());
    if (!installing) tellServiceWorker("status"); // a forced reload went round it, so it claims the page
  });
}
