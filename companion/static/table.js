/** A table on a phone. */
import "./live.js";
import "./bell.js";
import "./awake.js";
import "./photos.js";
import { find } from "./dom.js";
import { storedValue } from "./storage.js";

storedValue("localStorage", "last table").write(document.body.dataset.code);
find(".dock", HTMLElement).inert = false;
