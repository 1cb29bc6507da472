// Requests from the screens outside the game. A refusal is thrown, with a sentence to show.

const NO_CONTACT = "Får ikke kontakt med Bordvenn.";

export async function call(action, values = {}) {
  const response = await post(`api/${action}`, JSON.stringify(values));
  return response.headers.get("Content-Type").startsWith("audio/") ? response.blob() : response.json();
}

export async function upload(file) {
  return (await post(`api/booklets/upload?${new URLSearchParams({ name: file.name })}`, file)).json();
}

export function downloadLink(what, values) {
  return `api/downloads/${what}?${new URLSearchParams(values)}`;
}

async function post(url, body) {
  const response = await fetch(url, { method: "POST", body }).catch(() => Promise.reject(Error(NO_CONTACT)));
  if (response.ok) return response;
  const { fault } = await response.json().catch(() => ({}));
  throw Error(fault ?? NO_CONTACT);
}
