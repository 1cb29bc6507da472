# Words that the recogniser listens for beside the commands. docs/recognition.md says how they are used.

# The commonest of the negations and vetoes in common/words.yaml, and a few fillers, each with its chance.
# That list alone decides what a text means. All of it would crowd the right phrase out of the search.
openings: {hvis: 0.03, når: 0.02, før: 0.01, om: 0.01, sist: 0.005, hvorfor: 0.01, tenk om: 0.005, hva om: 0.005, i går: 0.005, ja: 0.005, ok: 0.005, så: 0.005, dersom: 0.005, la være å: 0.005}
anywhere: {ikke: 0.06, kanskje: 0.04, aldri: 0.005, ingen: 0.005, burde: 0.01, skulle: 0.01, etterpå: 0.005, senere: 0.005, neste gang: 0.005}
endings: {nei: 0.02}

# Such short words carry little sound, so "jeg burde angripe" is easily heard as "jeg vil angripe". Wherever one of
# the first stands, each of the second is taken to be as likely.
wishes: [vil, skal, kan, må]
suppositions: [burde, skulle]

# People, animals and things that are talked of at a table, and may be heard where a figure's name would stand.
strangers: >-
  mamma pappa mor far mormor morfar farmor farfar bestemor bestefar oldemor tante onkel lillebror lillesøster storebror
  storesøster broren søstera babyen gutten jenta mannen dama naboen læreren frøken legen politiet kongen dronningen
  prinsen prinsessa nissen bonden klovnen piraten
  katta katten pus hunden bikkja valpen hesten kua grisen sauen geita høna hanen anda kaninen hamsteren marsvinet musa
  fuglen papegøyen kråka måka ugla fisken haien hvalen reven bjørnen elgen løven tigeren apen elefanten slangen
  frosken flua vepsen myggen mauren dinosauren
  bamsen dukka roboten bilen bussen toget båten ballen ballongen puta sofaen stolen bordet senga døra veggen gulvet
  lampa tv-en terningen koppen glasset kaka maten pizzaen treet steinen
each_stranger: 0.002

# After one of the first, with or without a subject between, only the infinitive is listened for.
before_infinitive: [vil, skal, kan, må, å, få]
subjects: [jeg, vi, du]

# Whisper expects another sound from these, so words that begin so are also spelt as a Norwegian says them.
loanwords:
  goblin: gåblin
  Ol: Ul
  Od: Ud
