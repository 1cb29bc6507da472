# Steering a booklet. Next, previous, "gå til" a title and "hvor er vi" are in common/steering.yaml.
rules:
  turn_to: "([<please>] (gå | hopp | hoppe | bla) | ~((vi | da) (går | hopper | blar) [vi])) [tilbake | videre | fram | frem] til | ~([<please>] slå opp på)"
  numbered: avsnitt | nummer | ~(punkt | scene | kapittel | rom | post | luke | rute | kort | stasjon | paragraf)
  label: "{label:label} | {number:label}"

intents:
  - intent: choose
    about: Si ett av valgene på siden
    when: [choice]
    answer: true
    often: 100
    say:
      - "{choice:choice}"
      - "(vi | jeg) [vil | skal | velger | tar | går | ~(vil ta | vil gå | velger å)] {choice:choice} | ~((velg | gå | ta | la oss [gå | ta]) {choice:choice})"
      - "[<turn_to>] [<numbered> | side] {way:choice} | ~([<please>] (les | lese) [om | fra] {way:choice})"
  - intent: goto
    about: Begynn heftet på nytt
    examples: [les fra begynnelsen]
    slots: {section: 1, afresh: "yes"}
    say:
      - "[<please>] (les | lese | start | starte | begynn | begynne) (fra | på) (begynnelsen | starten)"
      - fra (begynnelsen | starten) | (gå | hopp | bla) [tilbake] til (begynnelsen | starten) | tilbake til (start | begynnelsen)
  - intent: goto
    about: Gå til en del etter nummer
    examples: [gå til del tre]
    say:
      - "[<please>] ((gå | hopp | hoppe | bla) [tilbake | fram | frem] til | les | lese) (del [nummer] {number:section} {called=del} | {ordinal:section} del)"
      - del {number:section} {called=del}
  - intent: goto
    about: Gå dit heftet sier
    examples: [gå til tolv, gå til side fire]
    often: 20
    say:
      - "(<turn_to>) ([<numbered>] (<label>) | side (<label>) {page=yes})"
      - "(les | ~se) (<numbered> (<label>) | side (<label>) {page=yes})"
      - "(avsnitt | scene) {label:label} | side {label:label} {page=yes}"
  - intent: goto
    about: Gå til en del etter navn
    say:
      - "[<please>] (les | lese) [om] {section:section} | <turn_to> {section:section}"
  # So that a place that the booklet lacks gets an answer.
  - intent: goto
    say: ["gå til {text:unknown}"]
  - intent: next
    often: 6
    say:
      - "neste | [<please>] (hopp | hoppe) over [dette | denne | det] [<part>]"
  - intent: choices
    about: Hør hva de neste delene heter
    examples: [hva kommer etterpå]
    harmless: true
    say:
      - hva kommer (etterpå | nå | senere) | [les] (innhold | innholdet | innholdsfortegnelsen) | hvilke (deler | kapitler) (finnes | er det) | hva handler (det | heftet | boka) om
  - intent: where
    harmless: true
    say: ["hvor (mye | mange [deler | kapitler] | langt | lenge) er det igjen"]
  - intent: secrets
    about: Hør også det som er for spillederen
    examples: [les alt, skjul hemmelighetene]
    say:
      - "[<please>] (les | lese | ta med) [også | opp] (alt | hemmelighetene | det hemmelige | notatene | løsningen | løsningene | svaret | det som er (hemmelig | til spillederen | for spillederen)) {switch=on}"
      - (skjul | hopp over | ikke les) (hemmelighetene | det hemmelige | notatene) {switch=off}
