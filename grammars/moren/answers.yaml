# Bare answers to the assistant's questions. Each is on only while its question is open.
intents:
  - intent: answer
    when: [role]
    often: 60
    say:
      - "[det er | det var | det blir | til | fra | mot | jeg er | jeg velger | vi velger | dette er] {role:value} [her | selv]"
  - intent: answer
    when: [skill]
    often: 60
    say:
      - "[i | på | med | det blir | <someone> (tar | velger) [(det | poenget) (i | på)] | {number:points} poeng (i | på | til) | <i> vil ha (det | poenget) (i | på)] {skill:value}"
      - "[<i> (tar | velger)] [den | min] {ordinal:nth} [ferdighet | ferdigheten]"
  - intent: answer
    when: [difficulty]
    often: 60
    say:
      - "[den er | det er | den har | mot | vi tar | den på | vi tar den på] {number:value}"
  - intent: answer
    when: [points]
    often: 60
    say:
      - "{number:value} [poeng]"
  - intent: answer
    when: [card]
    often: 60
    say:
      - "[det er | det var] ({card_name:value} | <which_card>)"
      - "[det er | det var] [kortet | det] til [naboen til] (venstre {card=left} | høyre {card=right})"
      - "[det er | det var] [det] til alle {card=anyone}"
  - intent: answer
    when: [reward]
    often: 60
    say:
      - "[det er | det gir | belønningen er] ({reward_name:value} | <reward>)"
      - "{number:points}"
  - intent: answer
    when: [name]
    often: 60
    say:
      - "(den | ferdigheten | hun | han | hen) heter {text:value}"
      - "{text:value}"
  - intent: answer
    when: [spelling]
    often: 60
    say:
      - "[nei] (den | ferdigheten) heter {text:value}"
  - intent: answer
    when: [dice]
    often: 60
    say:
      - "<faces>"
  - intent: cancel
    about: Avbryt et spørsmål eller et kast
    examples: [avbryt]
    say:
      - "avbryt [kastet | duellen | forsøket]"
      - "[vi] (avbryter | dropper) (det | kastet | duellen | forsøket)"
      - "(glem | dropp) (det | kastet | duellen | forsøket)"
