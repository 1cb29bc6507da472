# The goodbye. It recalls the evening, and one good thing that each child did.
lines:
  goodnight_alone: ["Takk for i dag! Kom gjerne igjen."]
  goodnight_opening: ["Nå kryper heltene sammen rundt bålet, og gjesper så det knaker."]
  goodnight_about: ["Tenk at vi fikk være med i eventyret om {about}!"]
  goodnight_title: ["Tenk at vi fikk være med i «{about}»!"]
  # Left unsaid when the game is not kept.
  until_next_time: ["Jeg passer godt på eventyret til neste gang."]
  goodnight_closing: ["Takk for i dag, og drøm om noe fint. God natt!"]
  deed_befriended: ["{who.call}, du ble venn med {other}. Det var snilt gjort."]
  deed_healed: ["{who.call}, du hjalp {other} da det trengtes. Sånn gjør en god venn."]
  deed_idea: ["{who.call}, du fant på noe som ingen andre hadde tenkt på."]
  deed_light: ["{who.call}, du lyste opp i mørket, så alle fant veien."]
  deed_open: ["{who.call}, du tryllet opp låsen så det sa klikk."]
  deed_chased: ["{who.call}, du holdt ut helt til {other} ga seg. Det var tøft gjort."]
  deed_arrow: ["{who.call}, du traff {other} med en magisk pil, så det gnistret."]
  deed_hit: ["{who.call}, du sto modig imot {other}. Det skal jeg huske."]
  deed_dared: ["{who.call}, du turte å prøve, og det er det helter gjør."]
  deed_came_along:
    - "{who.call}, det var så koselig at du var med."
    - "{who.call}, det var trygt å ha deg med."
    - "{who.call}, alt ble morsommere med deg."
    - "{who.call}, for en fin turvenn du er."
    - "{who.call}, eventyret var heldig som fikk deg."
    - "{who.call}, du er en ekte helt."
