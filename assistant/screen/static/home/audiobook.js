// How it has gone with a booklet's audiobook.

/** Null while there is nothing to tell, or while the job shows its own progress. */
export function audiobookNews({ is_current, is_outdated, is_unfinished }, job) {
  if (job?.is_running) return null;
  if (is_unfinished) {
    const earlier = is_current ? " Den forrige kan fortsatt lastes ned." : "";
    const long = `Lydboka ble avbrutt før den var ferdig. Lag den igjen, så fortsetter Bordvenn der den slapp.${earlier}`;
    return { short: "Lydboka ble avbrutt", long };
  }
  if (is_outdated) {
    const long = "Heftet er endret etter at lydboka ble laget. Lag den på nytt for å få med endringene.";
    return { short: "Lydboka må lages på nytt", long };
  }
  return is_current ? { short: "Lydboka er ferdig", long: "Lydboka er ferdig.", isGood: true } : null;
}
