# What is read aloud before play, retold in our own words. "Neste" steps through each part.
# {antall} is the number of players.
introduction:
  - id: planet
    title: innledningen
    aliases: [introduksjonen, introen, begynnelsen]
    text: >-
      Moren er en planet. Det var hun som satte dere til verden, og siden har hun ikke gitt lyd fra seg.
      Dere er {antall} beibier, og dere har måttet klare dere selv. Dere kan ikke gå, men dere har innsett at
      verdensrommet ikke bryr seg. Kanskje er Moren død. Kanskje lar hun seg vekke. I så fall kommer hun
      til å ha en favoritt.
  - id: rules
    title: reglene
    aliases: [spillereglene]
    text: >-
      Dere forteller, jeg fører regnskapet. Hver runde har en ny forteller og en utfordring med en skummelhet.
      Si hvilken ferdighet du bruker, og hvordan. Synes fortelleren det er passende og kult nok, triller du én
      terning per poeng. Er summen minst like høy som skummelheten, får du et poeng, og runden er slutt.
      Dere kan hjelpe hverandre, og dere kan duellere. Finn fram et dusin terninger.
  - id: open-cards
    title: de åpne prestasjonene
    aliases: [de åpne kortene]
    text: >-
      Fire prestasjoner er åpne for alle. Taperen går til den som først taper to dueller. Hjelperen går til den
      som først hjelper til i tre utfordringer. En viktig støttespiller går til nummer to som melder seg klar
      for siste runde. Og Et nytt håp går til den som får liv i Moren helt til slutt. Jeg teller for dere.
  - id: secret-cards
    title: forberedelsene
    aliases: [de hemmelige kortene]
    text: >-
      Ta tre lapper hver, og hold dem for dere selv. Én gjelder naboen til venstre, én gjelder naboen til høyre,
      og én gjelder hvem som helst av de andre. Skriv noe rollen kan komme til å gjøre, for eksempel å gråte
      av taktiske grunner. Skjer det, leser du opp lappen og gir den fra deg. Da får du et poeng selv også.
  - id: rewards
    title: belønningene
    aliases: [belønninger, en belønning]
    text: >-
      Hver lapp skal ha én av tre belønninger. Ett poeng, som mottakeren plasserer selv. To poeng i en ferdighet
      du peker ut blant dem mottakeren har, men det går bare på nabolappene. Eller tre poeng i en helt ny
      ferdighet, som du dikter opp.
  - id: finales
    title: finalelappene
    text: >-
      Til sist skriver alle hver sin finale: hva som venter innerst i Moren, med tre utfordringer på ti, femten
      og tjue. Finalene havner sammenkrøllet i en skål. Vil dere slippe, har jeg fire ferdige.
      Nå tier jeg stille mens dere skriver.
opening:
  - id: inn
    title: åpningen
    aliases: [åpningsscenen, startteksten, start-teksten, vertshuset]
    text: >-
      Dagen begynner som alle andre. Dere deler en sigarett, stabler klosser og drøfter middagsproblemet.
      Så faller det et hus ned fra himmelen, like bak dere. Ifølge de gotiske bokstavene på skiltet er det
      et vertshus. Dere må inn. Ingen vet hvorfor.
  - id: mission
    title: oppdraget
    text: >-
      Eneste gjest er en olding med altfor mye skjegg. Han stirrer lenge på dere, og nevner lavt at han har en
      jobb som må gjøres. Mer husker dere ikke. Da dere våkner, er dere allerede underveis, på alle fire.
      Målet er Morens indre. Han sa ingenting om hvor døra er.
# Read only when someone asks: "hvordan virker dueller?"
reference:
  - id: help
    title: hjelpereglene
    aliases: [hjelp, hjelping, det å hjelpe]
    text: >-
      Hjelpere melder seg før kastet, med én ferdighet hver. Den som prøver, plukker én terning fra bordet for hvert
      poeng i ferdigheten sin. Poenget går til den som eier flest av dem. Ved likt antall sier husregelen at den som
      prøver, får det.
  - id: duels
    title: duellreglene
    aliases: [dueller, duell, en duell]
    text: >-
      Begge velger en ferdighet og triller. Høyeste sum vinner, og vinneren velger hvor taperen mister to poeng.
      Husreglene sier omkast ved uavgjort, ingen hjelpere, og én duell per par i hver scene.
  - id: last-round
    title: sluttreglene
    aliases: [siste runde, den siste runden, slutten, avslutningsbunken, avslutnings-bunken]
    text: >-
      Når to av dere har meldt seg klare, er neste runde den siste. Der må dere klare ti, femten og tjue.
      Tjue krever at noen har minst fire i en ferdighet, for hjelp gir bedre terninger, ikke flere.
  - id: game
    title: spillet
    aliases: [dette spillet]
    text: >-
      Dere er beibier på vei inn i planeten Moren. Hver runde beskriver en ny forteller en utfordring, og dere
      forteller hva beibiene gjør. Den som prøver seg, velger en ferdighet og triller én terning per poeng.
      Er summen høy nok, gir det et poeng. Når to av dere er klare, kommer finalen. Jeg fører regnskapet,
      så si navnet mitt når noe skal telle.
  - id: achievements
    title: prestasjoner
    aliases: [en prestasjon, prestasjonene, prestasjonskort, et prestasjonskort, prestasjonskortene, et kriterie, kriteriet]
    text: >-
      En prestasjon er noe en rolle kan komme til å gjøre, med en belønning for å gjøre det. For eksempel:
      Den første som sovner midt i en krise, får ett poeng. Fire er åpne for alle. I tillegg skriver hver av dere
      tre hemmelige: én til hver nabo, og én til hvem som helst av de andre. Skjer det du skrev, gir du kortet
      fra deg, og får et poeng selv.
  - id: difficulty
    title: skummelhet
    text: >-
      Skummelhet er hvor vanskelig en utfordring er. Terningene må til sammen vise minst så mye. Inngangen har tolv,
      Moren-kortene har fra seks til femten, og finalen har ti, femten og tjue.
  - id: skills
    title: ferdigheter
    aliases: [en ferdighet, ferdighetene, utfordringer, en utfordring, terningene]
    text: >-
      Fortell hva beibien gjør, og hvilken ferdighet den bruker. Godtar fortelleren det, triller du én terning for
      hvert poeng i ferdigheten. Er summen minst like høy som skummelheten, øker du en valgfri ferdighet med én.
      Det koster ingenting å mislykkes, men neste forsøk må være noe nytt.
  - id: narrator
    title: fortellerrollen
    aliases: [fortelleren, moren-bunken, moren-kortene, et moren-kort]
    text: >-
      Fortelleren leser et Moren-kort for seg selv, dikter videre på det, og avgjør hva som er kult nok.
      Egen beibi er med som vanlig. Blir scenen treg, kan fortelleren advare, og så kutte.
      Etter hver runde går jobben til venstre.
