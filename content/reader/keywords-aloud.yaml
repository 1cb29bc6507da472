# How an adventure's keywords are told when it is read aloud and not played.
hero: helten
party: heltene
# A {way} is one of these two.
section: til «{title}»
back: tilbake
choice: Velger dere «{choice}», går dere {way}.
otherwise: Går det dårlig, gå {way}.
onward: Gå videre til «{title}».
onward_back: Gå tilbake dit dere kom fra.
# A Twine story's choices are told without the names of its passages.
links: Dere kan velge {labels}.
either: eller
ending: Her slutter eventyret.
roll: Terningen må vise {needed} eller mer.
fight: "Her blir det kamp. Dere møter: {foes}."
success: "Hvis det går bra: {text}"
failure: "Hvis det går dårlig: {text}"
answer: "Svar: {text}"
wrong_answer: "Feil svar: {text}"
hint: "Hint: {text}"
# In an audiobook and in the list, for a choice that is closed and for text whose condition does not hold.
sometimes: "Bare noen ganger: {text}"
other_times: "Andre ganger: {text}"

# What a listener can say where a fight, a roll or a riddle decides the way. The first is said back.
won: [det gikk bra, vi vant, vi vinner, vi klarte det, jeg vant, jeg klarte det, vi svarte riktig]
lost: [det gikk dårlig, vi tapte, vi taper, vi klarte det ikke, jeg tapte, jeg klarte det ikke, vi flykter, vi svarte feil]
# And where the story also goes on without any of its choices.
straight_on: [gå rett fram, ingen av delene]
