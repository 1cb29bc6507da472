// What has been typed, by form and field. It outlives a redraw, a reload and a tablet that falls asleep,
// but not the game that it was typed in.

const STORE = "moren-drafts";

let { seats, drafts } = JSON.parse(sessionStorage.getItem(STORE)) ?? { seats: [], drafts: {} };

/** It is another game when nobody is left of those who sat here. */
export function keepDraftsOf(view, party) {
  const now = view.roles.map((role) => `${party} ${role.seat}`);
  if (seats.length && !seats.some((seat) => now.includes(seat))) drafts = {};
  seats = now;
  store();
}

export function draftOf(key) {
  return drafts[key];
}

export function setDraft(key, draft) {
  drafts[key] = draft;
  store();
}

function store() {
  sessionStorage.setItem(STORE, JSON.stringify({ seats, drafts }));
}
