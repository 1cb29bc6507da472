# Typed, never spoken. Every line that begins with "hemmelig", or names a secret card, matches something here,
# so none is ever echoed.
rules:
  secretly: hemmelig | hemmelighet | hemmelige
  card_for: "{role:role} | venstre {card=left} | høyre {card=right} | (alle [andre] | hvem som helst) {card=anyone}"
  written_reward: >-
    ett [valgfritt] poeng {reward=any} | en poeng {reward=any} | to poeng (i | til) {skill:skill} {reward=existing}
    | tre poeng (i | til) [[en] ny ferdighet] {reward=new}
intents:
  - intent: write_card
    about: Skriv inn et hemmelig kort
    examples: ["hemmelig kort fra Størsten til venstre, ett poeng: sovner midt i en setning"]
    secret: true
    say:
      - "<secretly> kort fra {role:author} til <card_for> <written_reward> {rest:deed}"
  - intent: write_finale
    about: Skriv inn en hemmelig finale
    examples: ["hemmelig finale fra Størsten: Et badekar uten bunn; finn proppen; redd anda; tøm karet"]
    secret: true
    say:
      - "<secretly> finale fra {role:author} {rest:text}"
  - intent: write
    secret: true
    say:
      - "<secretly> {rest:text}"
      - "{text:_} <secretly> (kort | finale | prestasjon | prestasjonskort) {rest:text}"
