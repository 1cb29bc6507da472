# A fight. Every figure has the parts name, kind, indefinite, plural, pronoun, hearts, mana, attack and
# defence, call (the form for speaking to it) and brief ("den røde"). A hero also has weapon. A routine
# reply joins two or three of these lines, so keep them short.
lines:
  fight_starts:
    - "Her kommer {who}! Gjør {deg klar/dere klare}."
    - "Se opp, der er {who}!"
  fight_joined: ["Nå er {who} med i kampen."]
  enemies_join: ["Oi, her kommer {who} også!"]
  ask_enemy: ["Hvem møter {du/dere}?"]
  story_enemies: ["Mot {deg/dere} står {who}."]
  one_enemy: ["{who.indefinite}"]
  several_enemies: ["{number} {who.plural}"]
  twins: ["Vi kaller {kind} {twins}."]
  # Beside one that has a name.
  other_twins: ["De andre {kind} kaller vi {twins}."]
  other_twin: ["{who.pronoun} andre {kind} kaller vi {twins}."]
  enemy_entered:
    - "Her kommer {who.indefinite} med {who.hearts:ett hjerte|hjerter}, {who.attack} i angrep og {who.defence} i forsvar."

  your_turn:
    - "{who.call}, din tur."
    - "Det er {who:s} tur."
    - "Din tur, {who.call}."
  turn_is: ["Det er {who:s} tur."]
  out_of_turn: ["Det er egentlig {due:s} tur, men {actor} får en ekstra tur!"]
  skipped: ["{who} står over."]
  free_idea:
    - "For en god idé, {actor.call}!"
    - "Så lurt, {actor.call}! Det gjør vi."

  needs_six: ["seks"]
  needs_at_least: ["{number} eller mer"]
  needs_briefly: ["minst {number}"]
  ask_attack_roll:
    - "{who.call}, du må få {needed}."
    - "Fram med {who.weapon}, {who.call}! Du må få {needed}."
    - "Trill terningen, {who.call}. Du må få {needed}."
  ask_roll: ["Trill terningen, {who.call}. Du må få {needed}."]
  ask_anyones_roll: ["Trill terningen. {Du/Dere} må få {needed}."]
  ask_enemy_roll: ["{who} angriper {target}, og må få {needed}."]
  ask_counter_roll:
    - "{who.brief} må få {needed}."
  ask_roll_for_enemy: ["{roller.call}, trill for {who}. {who.pronoun} må få {needed}."]
  offer_to_roll:
    - "Trill for fienden, eller si «trill for meg»."
  ask_face: ["Hva viser terningen?", "Hvor mange prikker ble det?"]
  ask_face_again: ["Terningen går fra én til seks. Hva viser den?"]
  confirm_same_die: ["Fikk {who} det samme?"]
  same_die: ["Da venter vi på terningen."]
  noted: ["Det husker jeg."]
  action_dropped: ["Da venter vi med {who}."]
  impossible_roll: ["Terningen går fra én til seks."]
  floor_die: ["Terninger på gulvet teller ikke. Trill en gang til!"]
  assistant_rolls: ["Jeg triller."]

  face_1: ["en ener"]
  face_2: ["en toer"]
  face_3: ["en treer"]
  face_4: ["en firer"]
  face_5: ["en femmer"]
  face_6: ["en sekser"]
  hero_hits:
    - "{actor} fikk {roll:face}! Kryss ut ett hjerte på {target.brief}."
    - "{actor} traff med {roll:face}! Ett kryss på {target.brief}."
  hero_hits_last:
    - "{actor} fikk {roll:face}. Siste hjerte!"
  six_returns_mana:
    - "{actor} får én stjerne tilbake!"
  hero_misses:
    - "{actor} fikk {roll:face}. Bom, men godt forsøk!"
    - "Det ble {roll:face}, og bom. Heia {actor.call}!"
    - "{actor} fikk {roll:face} og treffer bare lufta."
    - "{actor} fikk {roll:face} og bommer, men ser tøff ut!"
  enemy_attacks: ["{actor} angriper {target}."]
  enemy_answers: ["Så er det fiendens tur.", "Pass på!", "Nå kommer svaret!", "Hold {deg/dere} fast!"]
  enemy_hits:
    - "{actor.brief} traff med {roll:face}! Kryss ut ett hjerte på {target:s} kort."
    - "Au, {actor.brief} fikk {roll:face}! Kryss ut ett hjerte på {target:s} kort."
  enemy_misses:
    - "{actor.brief} fikk {roll:face} og bommer!"
    - "{actor.brief} bommer med {roll:face} og ramler på rumpa."
    - "{actor.brief} bommer med {roll:face} og ser feil vei."
    - "{actor.brief} bommer med {roll:face} og snurrer bare rundt."
    - "{actor.brief} bommer med {roll:face} og treffer en busk."
  enemy_blunders:
    - "{actor.brief} bommer med {roll:face} og {blunder}."
  enemy_gives_up:
    - "«Det holder!» sier {who.brief}."
    - "«Puh, pause!» peser {who.brief}."
    - "«Nok, nok!» roper {who.brief}."
  hero_falls: ["{who} hviler nå, men våkner igjen etter kampen."]
  roll_meanwhile: ["Du kan trille for fiendene imens!"]
  all_fall:
    - "Nå hviler {du/alle heltene}, og kampen er over. Men se, der kommer en snill ugle med varm kakao!"
    - "Nå hviler {du/alle heltene}, og kampen er over. Men se, der kommer et snilt pinnsvin med plaster!"

  arrow_hits:
    - "{actor.call}, kryss ut én stjerne! {target.brief} mister ett hjerte."
  arrow_hits_last:
    - "Treff! {actor.call}, kryss ut én stjerne."
  arrow_ends_fight: ["Svisj, pila til {actor} treffer!"]
  enemy_arrow_hits:
    - "{actor.brief} bruker én stjerne på en magisk pil! Kryss ut ett hjerte på {target:s} kort."
  heals:
    - "{actor} krysser ut én stjerne og gir {target} ett hjerte!"
    - "Kryss ut én stjerne hos {actor} og gi {target} ett hjerte!"
  heals_self:
    - "{actor} krysser ut én stjerne og får ett hjerte tilbake!"
    - "{actor.call}, kryss ut én stjerne og visk ut ett hjertekryss!"

  hero_attempts: ["{who} fikk {roll:face}. {result}"]
  anyone_attempts: ["Det ble {roll:face}. {result}"]
  attempt_succeeds: ["Det gikk fint!", "Ja, det gikk!"]
  attempt_fails: ["Oi, det gikk ikke helt som planlagt.", "Oi sann! Men det var godt forsøkt."]

  befriended:
    - "«Nå er vi venner!» sier {who}."
    - "«Jeg vil heller være vennen {din/deres}!» sier {who}."
  fled: ["{Du/Dere} løper alt {du/dere} kan, og kommer {deg/dere} unna!"]
  ask_complete:
    - "Hurra! Er møtet fullført?"
    - "{Du/Dere} klarte det! Er møtet fullført?"
  complete_later: ["Greit. Si «møtet er fullført» når {du er klar/dere er klare}."]
  encounter_completed: ["Møtet er fullført."]
  confirm_new_encounter: ["Stjernene for dette møtet er delt ut. Var dette et nytt møte?"]
  mana_returns: ["{who} får én stjerne tilbake."]
  mana_returns_to_each: ["{who} får tilbake én stjerne hver."]
  rescued_wake: ["{who} våkner med ett hjerte."]

  ask_among: ["{question} {options:eller}?"]
  brief_name: ["{who.brief}"]
  ask_whom_to_attack: ["Hvem vil du angripe, {who.call}?"]
  ask_whom_enemy_attacks: ["Hvem går {who} løs på?"]
  ask_whom_to_shoot: ["Hvem skal pila treffe?"]
  ask_whom_to_heal: ["Hvem vil du helbrede?"]
  ask_which: ["Hvem av dem?"]
  ask_who: ["Hvem av dere?"]
  cannot_see: ["Jeg kan ikke se, så jeg må få høre navnet."]
  ask_weapon: ["Vanlig pil, eller magisk pil?"]
  ask_spell: ["{who.call}, vil du bruke {spells:eller}?"]
  spell_arrow: ["magisk pil"]
  spell_heal: ["helbredelse"]
  spell_open: ["Åpne"]
  spell_light: ["Lys"]
  never_mind: ["Greit, da lar vi det være."]

  enemy_roller: ["{who} triller for fiendene. Det er en viktig jobb!"]
  roll_for_enemies_on: ["Greit, jeg triller for fiendene."]
  roll_for_enemies_off: ["Greit, {du/dere} triller for fiendene."]
  enemies_answer_once_a_round_on: ["Ny husregel: Fiendene svarer bare én gang i hver runde."]
  enemies_answer_once_a_round_off: ["Ny husregel: En fiende svarer etter hver helt."]

sounds:
  hero_hits: hit
  hero_hits_last: hit
  enemy_hits: hit
  hero_misses: miss
  enemy_misses: miss
  enemy_blunders: miss
  arrow_hits: magic
  arrow_hits_last: magic
  arrow_ends_fight: magic
  enemy_arrow_hits: magic
  heals: magic
  heals_self: magic
