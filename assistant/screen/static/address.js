// The page's own address. "?view=" says whose eyes it is for, and "#" which screen is open.

export const VIEWS = { common: "Bordet", leader: "Spilleder", private: "Hemmelig" };

const asked = new URLSearchParams(location.search).get("view");
/** "own" leaves it to the device's role. The server gives no more than that role may see. */
export const view = Object.hasOwn(VIEWS, asked) ? asked : "own";

export function partsOf(hash) {
  try {
    return hash.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return [""];
  }
}

export function linkTo(...parts) {
  return `#${parts.map(encodeURIComponent).join("/")}`;
}

export function go(...parts) {
  location.hash = linkTo(...parts);
}
