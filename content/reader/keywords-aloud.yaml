# How an adventure's keywords are told when it is read aloud and not played.
hero: helten
party: heltene
choice: Velger dere «{choice}», går dere til «{section}».
onward: Gå videre til «{section}».
otherwise: Går det dårlig, gå til «{section}».
roll: Terningen må vise {needed} eller mer.
fight: "Her blir det kamp. Dere møter: {foes}."
success: "Hvis det går bra: {text}"
failure: "Hvis det går dårlig: {text}"
