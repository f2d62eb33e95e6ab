/**
 * A page that follows the server. Its body has `data-stream` and `data-now`, it includes
 * live.html, and each `regions` event replaces the insides of its [data-region]s.
 */
import "./regions.js";
import "./clocks.js";
import "./actions.js";
import "./stream.js";
import "./successor.js";
