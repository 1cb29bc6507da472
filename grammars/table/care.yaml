# The commonest ways to ask for care, so that the recogniser finds them without a good transcript.
# What they mean is the classifier's to say, as for any line.
rules:
  body_part: magen | hodet | kneet | foten | fingeren | armen | halsen | øret | beinet | hånda | tanna | øyet
  so_very: "[så | veldig]"

intents:
  - intent: hurt
    when: [children, family]
    listen_only: true
    often: 12
    say:
      - au [au] [au] | [au] jeg slo meg | [au] det gjør vondt | jeg har vondt [i <body_part>] | [au] (det | jeg) blør
      - jeg (falt | datt | ramlet) [og slo meg | ned] | jeg slo (hodet | kneet | foten) | jeg (er kvalm | må kaste opp | er syk)
      - ~(au jeg slo meg det blør | jeg (brant | skar | klemte) meg | (lillebror | lillesøster) (slo meg | gråter) | jeg trenger plaster)
  - intent: wait
    when: [children, asking]
    unless: [adults, interrupted]
    listen_only: true
    often: 10
    say:
      - jeg må (tisse | på do | bæsje) | vent på meg | jeg er tørst | jeg må (drikke | ha vann)
      - jeg finner ikke terningen | ~(terningen er borte | jeg kommer snart)
  - intent: scared
    when: [children, family]
    listen_only: true
    often: 6
    say: ["jeg (er | blir) <so_very> redd | (det | dette) er [for] skummelt | jeg tør ikke | ~(han er skummel)"]
  - intent: stop
    when: [children, asking]
    unless: [adults]
    listen_only: true
    often: 6
    say: ["jeg vil ikke mer | jeg er <so_very> (trøtt | sliten) | jeg vil (sove | slutte) | ~(jeg orker ikke mer)"]
  - intent: back
    when: [interrupted]
    listen_only: true
    often: 60
    say: ["[nå] (er jeg | jeg er) (tilbake | klar | ferdig) | ferdig | det går bra [nå] | jeg fant den | her er jeg"]
