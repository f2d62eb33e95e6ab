/** A table on a phone. */
import "./live.js";
import "./bell.js";
import "./awake.js";
import "./photos.js";
import { stored } from "./net.js";

stored("localStorage", "last table").write(document.body.dataset.code);
document.querySelector(".dock").inert = false;
