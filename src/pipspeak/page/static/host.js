// Where the session runs, which here is on the server. The offline site has another file of this name.

// In milliseconds: how long a new socket may take, and an answer to a tab that has just woken.
export const [OPENING, ON_WAKING] = [8000, 1500];

export const openSocket = (path, lang) => new WebSocket(`${location.origin.replace("http", "ws")}${path.replace(/\/$/, "")}/page?lang=${lang}`);
export const pageAddress = (path) => path;
export const soundAddress = (cue) => `/sounds/${cue}.wav`;
