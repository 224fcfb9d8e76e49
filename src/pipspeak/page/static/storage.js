// What one tab remembers through a reload.
export function recall(key, otherwise) {
  try {
    const value = JSON.parse(sessionStorage.getItem(key));
    return value?.constructor === otherwise.constructor ? value : otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // A reload then begins at the front page.
  }
}
