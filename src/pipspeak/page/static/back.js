// Keeps an entry in the browser's history for each open screen, so that its Back closes one.

// Each entry holds how many of the page's own lie before it.
const depthNow = () => history.state?.depth ?? 0;

export function followScreens(goBack) {
  let wanted = depthNow();
  let path = null;
  let isMoving = false;
  let highest = wanted;

  function settle() {
    if (isMoving) return;
    // Chromium's Back skips a page that adds an entry after a Back, so old entries are used again.
    const reachable = Math.min(wanted, highest);
    if (depthNow() !== reachable) {
      isMoving = true;
      return history.go(reachable - depthNow());
    }
    while (depthNow() < wanted) history.pushState({ depth: (highest = depthNow() + 1) }, "");
    if (path && location.pathname + location.search !== path) history.replaceState(history.state, "", path);
  }

  addEventListener("popstate", () => {
    const isPlayers = !isMoving;
    isMoving = false;
    highest = Math.max(highest, depthNow());
    // The server's answer says which screen is open, and so where in the history to be.
    if (isPlayers && depthNow() < wanted) goBack();
    else settle();
  });

  // A visit to another site has taken the place of the entries ahead.
  addEventListener("pageshow", () => ([isMoving, highest] = [false, depthNow()]));

  // `address` replaces the one that is shown, unless it is null.
  return (depth, address) => {
    [wanted, path] = [depth, address ?? path];
    settle();
  };
}
