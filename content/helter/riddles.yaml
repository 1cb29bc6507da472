# Asked in turn when somebody wants a riddle between adventures. The first answer is the one that is said.
riddles:
  - text: Jeg har lange ører og en liten dusk til hale, og jeg knasker gulrot. Hvem er jeg?
    answers: [en kanin, hare]
  - text: Jeg er rund og hvit og har gulrot til nese, og jeg liker ikke sola. Hvem er jeg?
    answers: [en snømann, snødame]
  - text: Jeg bærer huset mitt på ryggen, og jeg har det aldri travelt. Hvem er jeg?
    answers: [en snegle, snegl, skilpadde]
  - text: Jeg er lang og gul og krokete, og du må kle av meg før du spiser meg. Hva er jeg?
    answers: [en banan]
  - text: Jeg står i gangen når sola skinner, og går ut bare for å bli våt på toppen. Hva er jeg?
    answers: [en paraply]
  - text: Jeg har åtte bein, og jeg syr huset mitt av tynn tråd. Hvem er jeg?
    answers: [en edderkopp]
  - text: Jeg har sju farger, og jeg står i bue når det er både sol og regn. Hva er jeg?
    answers: [en regnbue]
  - text: Jeg gjør alt det du gjør, og jeg ligger på bakken når sola skinner. Hva er jeg?
    answers: [skyggen, skygge]
