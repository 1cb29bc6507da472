# Talk that the table answers, whatever the game.
rules:
  answer_opening: >-
    (vi | jeg) [vil | tar | skal | går | velger | vil ha | vil gå | kan | har lyst til å | vil ta | tror det er | må | prøver å | bruker]
    | det er | er det | kan (vi | jeg) [få] | da (tar | går) vi | la oss | kanskje | det må være
  answer_link: en | til | på | i | et | med | den | det | oss | han | ham | for | etter | av | og | meg | mot
  answer_words: "[<answer_link>] {answer_word:_} ([<answer_link>] ({answer_word:_} | {story_word:_}) | <answer_link>)*"

intents:
  - intent: greet
    about: Si hei, og hør hva Bordvenn venter på
    examples: [er du der]
    harmless: true
    say: ["er du der | hører du (meg | oss) | ~(kan du høre (meg | oss) | sover du | er du våken | er det noen (der | her))"]
    spot: ["er du (der | her) | hører du (meg | oss) | hvorfor (sier | svarer) du ikke"]
  - intent: greet
    unless: [any_answer]
    slots: {how: hello}
    say: ["hei [bordvenn] | hallo [bordvenn] | ~(hei på deg | god (dag | morgen | kveld) | heisann | halla | hallais | morn)"]
    spare: 0
    spot: ["(hei | hallo | heisann | heia bordvenn) (hei | hallo | igjen | på deg | der | du | bordvenn)*"]
  - intent: ask_again
    when: [asking]
    unless: [riddle]
    answer: true
    slots: {why: unsure}
    say: ["[jeg | vi] vet ikke | ~(det vet (jeg | vi) ikke | aner ikke | jeg aner ikke | det er [for] vanskelig)"]
    spot: ["(vet | aner | husker) ikke [helt] [hva | hvilken | hvilket | hvem]", "(klarer | kan | greier) ikke [å] (velge | bestemme)"]
  - intent: ask_again
    when: [asking]
    unless: [fight, riddle]
    answer: true
    slots: {why: all}
    say: ["begge [to | deler] | alle (tre | sammen) | ~(alt | alt sammen | alle)"]
    spot: ["begge [to | deler | veiene | tingene] | alle (tre | fire | tingene | sammen) | alt sammen | (ha | ta) (alt | alle)"]
  - intent: ask_again
    harmless: true
    say: ["(jeg | vi) (skjønner | forstår) ikke ~[noe | det | dette | noen ting] | ~((jeg | vi) (skjønner | forstår) ingenting | hva mener du)"]
    spot: ["(skjønner | forstår) ikke [helt] [hva du (mener | sier | sa)]", "(vet | aner) ikke hva (jeg | vi) skal [gjøre | si | velge]"]
  - intent: ask_again
    when: [asking]
    unless: [story]
    harmless: true
    say: ["~(hva skjer)"]
  - intent: help
    harmless: true
    say: ["~(hva (mer | annet | ellers) kan (jeg | vi | man) (si | gjøre))"]
  - intent: slower
    say: ["~(det går [alt] for fort | det går altfor fort | du (snakker | leser) (så | altfor) fort)"]
  - intent: undo
    say: ["~(nei (det | dette) (ble | var) [helt] (feil | galt) | (jeg | vi) (valgte | tok) feil)"]

  # Ways to wrap an answer, so that the recogniser can find its words. What they mean is worked out as for any line.
  - intent: answer
    when: [options, riddle]
    listen_only: true
    often: 60
    say:
      - "[<answer_opening>] <answer_words> [da | takk | kanskje | tror jeg]"
      - "[(jeg | vi) (tar | velger | vil ha)] (den | det) (første | andre | siste | tredje | midterste | i midten) | nummer (en | to | tre)"
      - ~(ikke <answer_words>)
