# Looking after a child, whatever the game. Bordvenn gives no advice: it sends for an adult, and waits.
lines:
  hurt_body:
    - Au da! Hent en voksen med en gang, eller rop så noen kommer. Eventyret venter på deg.
    - Å nei, det hørtes ikke godt ut. Hent en voksen nå, eller rop på en. Jeg venter her.
  hurt_upset:
    - Å, så leit. Hent en voksen, og fortell hva som skjedde. Eventyret venter på deg.
    - Det var ikke noe godt. Hent en voksen som kan hjelpe deg. Jeg venter her.
  hurt_danger: Hent en voksen med en gang! Rop høyt til noen kommer. Jeg kan ikke hjelpe med dette.
  hurt_alone: Rop så høyt du kan, eller finn en annen voksen som du kjenner. Er det farlig, ringer du én, én, tre.
  still_hurt:
    - Dette må en voksen hjelpe deg med. Hent en voksen, eller rop høyt.
    - Jeg kan ikke hjelpe deg med det, men det kan en voksen. Hent en voksen, så venter jeg.
  ask_if_hurt: Har du vondt på ordentlig, må du hente en voksen. Går det bra med deg?
  ask_if_well: Jeg venter til en voksen har sett til deg. Går det bra med deg nå?
  glad_you_are_well: [Så godt å høre., Det var godt.]

  waiting:
    - Det er helt i orden. Jeg venter her, så sier du fra når du er klar.
    - Bare ta den tiden du trenger. Jeg venter til du sier fra.
  waiting_for_die: Terninger liker å gjemme seg! Jeg venter mens du leter.
  still_waiting: Da venter jeg litt til.
  ask_if_ready: [Er du klar til å fortsette?, Skal vi fortsette nå?]
  good_to_have_you_back: [Så fint! Da fortsetter vi., Da er vi i gang igjen!]

  reassure: Det er lov å bli redd. Det er bare en fortelling, og vi kan stoppe når du vil.
  offer_goodnight:
    - Det er helt greit å stoppe. Skal vi si god natt?
    - Vi kan godt gi oss for i dag. Skal vi si god natt?
  offer_pause: Skal vi ta en pause?
