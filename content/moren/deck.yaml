# The Moren deck. What happens and how scary it is follow the booklet; the wording is ours.
cards:
  - id: lost
    difficulty: 6
    text: Her har dere krabbet før. Sporene er deres egne, og de går i begge retninger.
  - id: hunger
    difficulty: 7
    text: Det er minst tjue minutter siden forrige måltid. Sulten er total, og ingen tok med mos.
  - id: light
    difficulty: 8
    text: Noe lyser der framme, i en farge ingen av dere har lært ennå.
  - id: forgotten
    difficulty: 9
    text: Én av dere skulle ta med det aller viktigste. Alle trodde det var en av de andre.
  - id: voice
    difficulty: 10
    text: Veggene kremter. Det er Moren, og hun har noe hun lenge har villet ta opp.
  - id: organ
    difficulty: 10
    text: Et indre organ har sagt opp stillingen sin og lagt egne planer. Dere står i veien for dem.
  - id: stranger
    difficulty: 11
    text: Her er det noen fra før. Vedkommende ser ut til å ha bodd her en stund.
  - id: tremor
    difficulty: 12
    text: Hele Moren rister. Det som var gulv, vurderer å bli tak.
  - id: message
    difficulty: 12
    text: Det kommer et budskap til dere. Når det er lest, er dere ikke lenger på samme lag.
  - id: stuck
    difficulty: 13
    text: Gangen var smalere enn én av dere. Fortelleren bestemmer hvem som verken kommer fram eller tilbake.
  - id: song
    difficulty: 14
    text: Noen synger, langt inne. Ingen har hørt melodien før, og alle kan neste vers.
  - id: monster
    difficulty: 15
    text: Et monster av rent kjøtt fyller gangen fra vegg til vegg. Det spytter, og det sikter godt.
