# The Moren deck. What happens and how scary it is follow the booklet; the wording is ours.
# `name` is what Bordvenn calls the card. `words` point to it when someone tells which paper card was drawn.
cards:
  - id: lost
    name: villfarelsen
    words: [vill, ville veier, villspor, villfarne, rotet oss bort, roter oss bort, går oss bort, gått oss bort, bortkomne, sporene, ring, labyrint, labyrinten]
    difficulty: 6
    text: Her har dere krabbet før. Sporene er deres egne, og de går i begge retninger.
  - id: hunger
    name: den store sulten
    words: [sult, sulten, sultne, svolten, svoltne, skrubbsultne, sultkortet, måltid, mos, mat]
    difficulty: 7
    text: Det er minst tjue minutter siden forrige måltid. Sulten er total, og ingen tok med mos.
  - id: light
    name: det merkelige lyset
    words: [lys, lyset, lyser, ljos, ljoset, lyskortet, lysglimt, lysskjær]
    difficulty: 8
    text: Noe lyser der framme, i en farge ingen av dere har lært ennå.
  - id: forgotten
    name: det gjenglemte
    words: [glemt, glemte, glemmer, gløymt, gjenglemt, glemsel, noe viktig, viktigste]
    difficulty: 9
    text: Én av dere skulle ta med det aller viktigste. Alle trodde det var en av de andre.
  - id: voice
    name: Morens stemme
    words: [snakker, snakke, prater, taler, stemme, stemmen, kremter]
    difficulty: 10
    text: Veggene kremter. Det er Moren, og hun har noe hun lenge har villet ta opp.
  - id: organ
    name: det egenrådige organet
    words: [organ, organet, organkortet, egen vilje, innvoll]
    difficulty: 10
    text: Et indre organ har sagt opp stillingen sin og lagt egne planer. Dere står i veien for dem.
  - id: stranger
    name: den fremmede
    words: [treffer, treffe, traff, møter, møte, møtte, møtet, fremmed, fremmede, noen fra før]
    difficulty: 11
    text: Her er det noen fra før. Vedkommende ser ut til å ha bodd her en stund.
  - id: tremor
    name: skjelvet
    words: [skjelv, skjelver, jordskjelv, jordskjelvet, skjelving, rister, risting, rystelse, rystelsen]
    difficulty: 12
    text: Hele Moren rister. Det som var gulv, vurderer å bli tak.
  - id: message
    name: beskjeden som sår splid
    words: [beskjed, beskjeden, splid, budskap, budskapet, melding, meldingen]
    difficulty: 12
    text: Det kommer et budskap til dere. Når det er lest, er dere ikke lenger på samme lag.
  - id: stuck
    name: den trange gangen
    words: [fast, fastklemt, fastkilt, klem, smalere, trange]
    difficulty: 13
    text: Gangen var smalere enn én av dere. Fortelleren bestemmer hvem som verken kommer fram eller tilbake.
  - id: song
    name: den mystiske sangen
    words: [sang, sangen, song, songen, synger, synging, melodi, melodien, sangkortet]
    difficulty: 14
    text: Noen synger, langt inne. Ingen har hørt melodien før, og alle kan neste vers.
  - id: monster
    name: kjøttmonsteret
    words: [kjøttmonster, kjøttmonstret, monster, monsteret, monstret, monsterkortet, kjøtt, kjøttklumpen, uhyret, spytter, spyttende]
    difficulty: 15
    text: Et monster av rent kjøtt fyller gangen fra vegg til vegg. Det spytter, og det sikter godt.
