// The address and the history: shared links, and a Back button that stays within the game while it can.

/** While the game can go back, the page stands on an entry of its own, on top of the one it was opened at. */
const [BASE, GUARD] = ["base", "guard"];
/** An embedded game shares its history with the page around it, and leaves it alone. */
const isEmbedded = window.top !== window;

let [isAllowed, isGuarded, isLeavingGuard] = [false, history.state === GUARD, false];
let address = location.href;

function settle() {
  if (isEmbedded || isLeavingGuard || isAllowed === isGuarded) return;
  isGuarded = isAllowed;
  if (isAllowed) {
    history.replaceState(BASE, "", address);
    history.pushState(GUARD, "", address);
  } else {
    isLeavingGuard = true;
    history.back();
  }
}

/** @param {boolean} allowed */
export function allowBack(allowed) {
  isAllowed = allowed;
  settle();
}

export function forgetLink() {
  if (!location.hash) return;
  address = location.href.replace(/#.*/, "");
  history.replaceState(history.state, "", address);
}

/** @param {typeof import("./snake.js")} game */
export function followAddress(game) {
  const openLink = () => /^#(replay|level)=/.test(location.hash) && game.openLink(location.hash.slice(1));
  openLink();
  addEventListener("popstate", () => {
    const isBack = history.state === BASE && (isGuarded || isLeavingGuard);
    if (isBack) history.replaceState(BASE, "", address);
    if (isBack && !isLeavingGuard) game.goBack();
    if (!isBack && location.href !== address) openLink();
    [address, isGuarded, isLeavingGuard] = [location.href, history.state === GUARD, false];
    settle();
  });
}
