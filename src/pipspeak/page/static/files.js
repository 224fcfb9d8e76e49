// Downloads, and the file that the player chose.
let chosen = null;
const saving = new Map();

document.addEventListener("change", ({ target }) => {
  if (target.type === "file") [chosen] = target.files;
});

function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export async function saveFile({ name, at, piece, last }) {
  const parts = [...(at ? saving.get(name) : []), Uint8Array.from(atob(piece), (each) => each.charCodeAt(0))];
  saving.set(name, last ? null : parts);
  if (last) download(name, parts);
}

// A file that has gone seems empty, and fails only when it is read whole.
export async function loadFile({ at, count }) {
  const bytes = new Uint8Array(await (chosen.size ? chosen.slice(at, at + count) : chosen).arrayBuffer());
  return [chosen.size, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))];
}

// It answers once the server has begun, so that a long download holds up no frame.
export async function fetchFile({ name, path, token }, tab) {
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(path, { method: "POST", headers }).catch(() => null);
  if (response?.ok) response.blob().then((blob) => download(name, [blob]), () => tab.send({ type: "unfetched" }));
  return response?.status ?? 0;
}
