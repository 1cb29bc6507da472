# Typed, never spoken, and never echoed. A line that is too misspelt to match is known by its shape instead:
# see assistant/games/moren/secret_lines.py.
rules:
  secretly: hemmelig | hemmelighet | hemmelige | hemmeleg
  secret_card: "[<secretly>] kort (fra | frå) {role:author} | {role's:author} [<secretly>] kort"
  card_for: "{role:role} | venstre {card=left} | (høyre | høgre) {card=right} | (alle [andre] | hvem som helst) {card=anyone}"
  written_reward: >-
    ett [valgfritt] poeng {reward=any} | en poeng {reward=any} | to poeng (i | til) {skill:skill} {reward=existing}
    | tre poeng (i | til) [[en] ny ferdighet] {reward=new}
intents:
  - intent: write_card
    about: Skriv inn et hemmelig kort
    examples: ["hemmelig kort fra Størsten til venstre, ett poeng: sovner midt i en setning"]
    secret: true
    say:
      - "<secret_card> til <card_for> <written_reward> {rest:deed}"
  - intent: write_finale
    about: Skriv inn en hemmelig finale
    examples: ["hemmelig finale fra Størsten: Et badekar uten bunn; finn proppen; redd anda; tøm karet"]
    secret: true
    say:
      - "[<secretly>] finale (fra | frå) {role:author} {rest:text}"
      - "{role's:author} <secretly> finale {rest:text}"
  - intent: write
    secret: true
    say:
      - "<secretly> {rest:text}"
      - "{text:_} <secretly> (kort | finale | prestasjon | prestasjonskort) {rest:text}"
      - "(kort | finale) (fra | frå) {rest:text}"
