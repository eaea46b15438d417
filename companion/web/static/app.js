// Every page works without the script. With it, forms are sent in the background, the page keeps up with the game,
// and no typed word is lost. Each module's first lines say what it does and which attributes it reads.
import "./controls.js";
import "./length.js";
import "./live.js";
import "./preview.js";
import "./printing.js";
import "./recasting.js";
import "./taps.js";
import { start } from "./words.js";

document.documentElement.classList.add("scripted");
start();
document.dispatchEvent(new Event("redrawn"));
