# The goodbye. It recalls the evening, and one good thing that each child did.
lines:
  goodnight_alone: ["Takk for i dag! Kom gjerne igjen."]
  goodnight_opening: ["Nå {sitter du godt og varmt ved/kryper heltene sammen rundt} bålet, og gjesper så det knaker."]
  goodnight_about: ["Tenk at vi fikk være med i eventyret om {about}!"]
  goodnight_title: ["Tenk at vi fikk være med i «{about}»!"]
  # Left unsaid when the game is not kept, or the adventure is over.
  until_next_time: ["Jeg passer godt på eventyret til neste gang."]
  goodnight_closing: ["Takk for i dag, og drøm om noe fint. God natt!"]
  # Two children may be praised for the same kind of deed, so each has two wordings.
  deed_befriended:
    - "{who.call}, du ble venn med {other}. Det var snilt gjort."
    - "{who.call}, du ble venn med {other}, bare ved å være snill."
  deed_healed:
    - "{who.call}, du hjalp {other} da det trengtes. Sånn gjør en god venn."
    - "{who.call}, du hjalp {other}, og det var godt gjort."
  deed_idea:
    - "{who.call}, du fant på noe som ingen andre hadde tenkt på."
    - "{who.call}, for noen ideer du har!"
  deed_light:
    - "{who.call}, du lyste opp i mørket, så {vi/alle} fant veien."
    - "{who.call}, det var godt å ha lyset ditt med."
  deed_open:
    - "{who.call}, du tryllet opp låsen så det sa klikk."
    - "{who.call}, ingen lås kunne stoppe deg."
  deed_chased:
    - "{who.call}, du holdt ut helt til {other} ga seg. Det var tøft gjort."
    - "{who.call}, du fikk {other} til å gi seg."
  deed_arrow:
    - "{who.call}, du traff {other} med en magisk pil, så det gnistret."
    - "{who.call}, den magiske pila di suste rett på {other}."
  deed_hit:
    - "{who.call}, du sto modig imot {other}. Det skal jeg huske."
    - "{who.call}, du sto modig imot {other}, som en ekte helt."
  deed_dared:
    - "{who.call}, du turte å prøve, og det er det helter gjør."
    - "{who.call}, du trillet terningen som en ekte helt."
  deed_came_along:
    - "{who.call}, det var så koselig at du var med."
    - "{who.call}, det var trygt å ha deg med."
    - "{who.call}, alt ble morsommere med deg."
    - "{who.call}, for en fin turvenn du er."
    - "{who.call}, eventyret var heldig som fikk deg."
    - "{who.call}, du er en ekte helt."
