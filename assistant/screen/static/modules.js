// Loads a script when it is first needed. A browser never asks again for one that it failed to fetch.

let hasFailed = false;

export function load(url) {
  return import(url).catch((error) => {
    hasFailed = true;
    console.error(error);
    return new Promise(() => {});
  });
}

export function reloadIfBroken() {
  if (hasFailed) location.reload();
}
