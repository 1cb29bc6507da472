# Steering a booklet. Next, previous, "gå til" a title and "hvor er vi" are in common/steering.yaml.
intents:
  - intent: goto
    about: Begynn heftet på nytt
    examples: [les fra begynnelsen]
    slots: {section: 1}
    say:
      - "[<please>] (les | lese | start | starte | begynn | begynne) (fra | på) (begynnelsen | starten)"
      - fra (begynnelsen | starten) | (gå | hopp | bla) [tilbake] til (begynnelsen | starten) | tilbake til (start | begynnelsen)
  - intent: goto
    about: Gå til en del etter nummer
    examples: [gå til del tre]
    say:
      - "[<please>] ((gå | hopp | hoppe | bla) [tilbake | fram | frem] til | les | lese) (del [nummer] {number:section} | {ordinal:section} del)"
  - intent: goto
    about: Gå til en del etter navn
    say:
      - "[<please>] (les | lese) [om] {section:section}"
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
