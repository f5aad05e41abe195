"use strict";

// All that this page knows of a game. The compiler's `script.py` describes it.
const SCRIPT = JSON.parse(document.getElementById("script").textContent);
const PHRASES = SCRIPT.phrases;
