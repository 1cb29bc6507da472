# Talk that the table answers, whatever the game.
rules:
  answer_opening: >-
    (vi | jeg) [vil | tar | skal | går | velger | vil ha | vil gå | kan | har lyst til å | vil ta | tror det er | må | prøver å | bruker]
    | det er | er det | kan (vi | jeg) [få] | da (tar | går) vi | la oss | kanskje | det må være
  answer_link: en | til | på | i | et | med | den | det | oss | han | ham | for | etter | av | og | meg | mot
  answer_words: "[<answer_link>] {answer_word:_} ([<answer_link>] ({answer_word:_} | {story_word:_}) | <answer_link>)*"

acts:
  wait: [pause, wait]
  back: [resume]
  repeat: [repeat, sentence_back, slower, louder]
  help: [help, choices]
  social: [greet]
  refuse: [undo]

intents:
  - intent: greet
    about: Si hei, og hør hva Bordvenn venter på
    examples: [er du der]
    harmless: true
    slots: {manner: there}
    say: ["er du der | hører du (meg | oss) | ~(kan du høre (meg | oss) | sover du | er du våken | er det noen (der | her))"]
  - intent: greet
    unless: [any_answer]
    slots: {manner: hello}
    say: ["hei [bordvenn] | hallo [bordvenn] | ~(hei på deg | god (dag | morgen | kveld) | heisann | halla | hallais | morn)"]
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
  # Without these, a sneeze that the story asked for would have nothing to be heard as but "au".
  - intent: answer
    when: [any_answer]
    listen_only: true
    often: 30
    say: ["[en | et | på] {story_word:_} | sånn [her] | ja | nei"]
  - intent: hesitate
    when: [asking]
    listen_only: true
    say:
      - "[jeg] vet ikke | jeg skjønner ikke | begge [to] | alle tre | ~(aner ikke | det er [for] vanskelig | du kan velge)"
  # It takes back a ruling that was made just before.
  - intent: "no"
    when: [ruled]
    often: 5
    say:
      - nei [nei] [nei]
      - ~(nei [nei] (det (stemmer ikke | er feil | var ikke meningen | mente jeg ikke | sa jeg ikke | var ikke det jeg (sa | mente) | skjedde ikke) | ikke det | glem det | jeg (tullet | tulla | bare (tullet | tulla) | ombestemte meg)) [likevel])
