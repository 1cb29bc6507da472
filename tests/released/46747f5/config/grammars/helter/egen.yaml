rules:
  hit: angriper | slår | hugger løs på
intents:
  - intent: attack
    about: Angrip med våpen          # heading in "what you can say"
    examples: [alven angriper goblinen]
    when: [fight, story]             # any of these contexts; leave it out for always
    unless: [seating]
    slots: {weapon: sword}           # fixed values
    say:
      - "[{figure:actor}] <hit> {figure:target} [med ...]"
  - intent: wish
    when: [fight]
    say: [vi vil kile ham, får jeg lov til å <kindness>]
