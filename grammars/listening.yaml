# Words that the recogniser listens for beside the commands. docs/recognition.md says how they are used.

# The commonest of the negations and vetoes in common/words.yaml, and a few fillers, each with its chance.
# That list alone decides what a text means. All of it would crowd the right phrase out of the search.
openings: {hvis: 0.03, når: 0.02, før: 0.01, om: 0.01, sist: 0.005, hvorfor: 0.01, tenk om: 0.005, hva om: 0.005, i går: 0.005, ja: 0.005, ok: 0.005, så: 0.005}
anywhere: {ikke: 0.06, kanskje: 0.04, aldri: 0.005, ingen: 0.005, burde: 0.01, skulle: 0.01, etterpå: 0.005, senere: 0.005, neste gang: 0.005}

# After one of the first, with or without a subject between, only the infinitive is listened for.
before_infinitive: [vil, skal, kan, må, å, få]
subjects: [jeg, vi, du]

# Whisper expects these to sound English, so they are also spelt as a Norwegian says them.
loanwords:
  goblin: gåblin
