# Words that the recogniser listens for beside the commands. docs/recognition.md says how they are used.

# The search may take these in: negations anywhere, and the others before a command.
negations: [ikke, aldri]
doubts: [hvis, ingen, kanskje, etterpå, tenk om, hva om, i går]
fillers: ["ja,", "ok,", så]

# What would turn the best command into mere talk. Those that sound likeliest are heard beside it.
twins:
  # Before its first word, or in that word's place.
  first:
    [ikke, aldri, ingen, hvis, når, før, kanskje, snart, sist, etterpå, hvorfor, i går, i morgen, tenk om, hva om,
     slutt å, jeg liker, jeg håper]
  # Before any other word, or in its place.
  inside: [ikke, aldri, ingen, kanskje, alltid, nesten]
  last: [ikke, etterpå, senere, neste gang]
  # In place of the second or third word.
  verbs: [skulle, skulle ha, burde, hadde, håper, liker, hater, ser, tegner, vil ha]
  # Regular expressions, for twins that are as common as the command. They are always heard.
  rewordings:
    '^kan (jeg|vi) (\w+?)r?\b': 'kanskje \1 \2r'

# The grammar lets "vil angriper" pass, but nobody says it. A regular expression.
wrong_tense: '\b(vil|skal|kan|må|å)( jeg| vi| du)? [a-zæøå]{2,}[eå]r\b'

# Whisper expects these to sound English, so they are also spelt as a Norwegian says them.
loanwords:
  goblin: gåblin
