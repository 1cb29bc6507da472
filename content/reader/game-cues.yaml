# How Norwegian booklets mark their parts. Each entry is a list of regular expressions, matched in any case.
# <leader> and the like stand for another entry. The code takes out what (?P<name>…) holds.

# Whoever leads the game. No character in a story is called this.
game_leader: ['(spill?|spille|spell?|eventyr|aktivitets)[- ]?(leder|leiar|ledar|mester|meister)(e|en|ens|ne)?', 'sl', 'gm', 'dm', '(game|dungeon) ?master', '(deg|dere|den) som (les|leser|leder|leier)', 'oppleser(en)?', 'formidler(en)?']
leader: ['<game_leader>', 'le(der|iar)(en)?', 'personalet', '(de )?ansatte', 'forteller(en)?', '(d(en|e|ei) )?v[oa]ks(ne|en)', 'foreldr(e|ene|a)', 'foresatte', 'lær[ea]r(en)?', 'pedagog(en)?', '<either_parent>']
either_parent: ['<grown_up>( eller | ?/ ?)<grown_up>']
# These may as well be in the story, so words for them are a mark only beside <advice>.
grown_up: ['mamma', 'pappa', 'mor', 'far', 'beste(mor|far)', 'verten']
party: [dere, du, de, heltene, helten, barna, barnet, spillerne, spilleren, gruppa, gruppen, følget, vi, man, noen, alle, ungene]

# Labels, which stand before a colon or on a line of their own.
read_aloud: ['les( dette| følgende)? (høyt|opp)( (for|til) \w+)?', 'les( dette)? for (barna|spillerne|heltene|barnet)', 'leses (høyt|opp)', 'høytlesn?ing(stekst)?', 'opplesn?ing(stekst)?', 'til (høytlesn?ing|opplesn?ing|barna)', 'fortell(( til)? barna| dette)?', 'si til barna', 'les']
attention: ['nb', 'obs', 'viktig', 'merk', 'advarsel']
remark: ['bare', 'berre', 'kun', 'tips', 'råd', 'info(rmasjon)?', 'notat(er)?', 'merknad(er)?', 'bakgrunn', 'hemmel[ie]g(het(er)?)?', 'beskjed', 'veiledning', 'forklaring', 'regler', '(noen )?ord', 'forord', 'etterord']
for_the_leader:
  - '(<remark> )*(til|for) <leader>( (og|eller) <leader>)?'
  - '(bare|berre|kun|tips|info|notat|merknad) (til|for) <grown_up>( og <grown_up>)?'
  - '(<game_leader>|leder|lærer|voksen|foreldre)s?[- ]?(notat|tips|info|tekst|veiledning|side|ark|del|hjørne|hemmelighet)\w*'
  - '<game_leader>([’'']?s)?[- ](notes?|only|info|secrets?|tips?)'
  - '((notes?|only) )?(to|for) (the )?(gm|dm|(game|dungeon) ?master)( only)?'
for_a_grown_up: ['(<remark> )?(til|for) <grown_up>( og <grown_up>)?']
secret: ['<for_the_leader>', '<game_leader>', '<either_parent>', '<note>', 'regi', 'voksen', '(topp)?hemmel[ie]g(het(en|er)?)?', 'løyndom', 'secret', 'psst', 'spoiler(s|e)?', 'bak kulissene']
# A mark in brackets that is about the sentence it stands in: "Premie (ikke les høyt): …".
tag: ['[(\[](<secret>|((bare|berre|kun) )?(til|for) <grown_up>|<do_not_read>)[.!]?[)\]](?=[*_]{0,2} ?([:.!–—]|$))']
# As chat programs write one.
spoiler: ['\|\|[^|]{1,600}\|\|', '>![^<]{1,600}!<']
note: ['notat', '(merknad|notat|tips|råd|info) (til|for) (?!<party>)\w+']
solution: ['<sure_solution>', '(riktig |rett )?svar(et)?', 'løsningen', 'løysinga', 'passord(et)?']
sure_solution: ['(riktige?|rett) svar', '(løsning(er|ene)?|løysing(ar|ane)?|svarene)( på <task>)?', '(svar(et)?|løsningen|løysinga) på <task>', 'fasit(en)?', 'løsningsord(et)?', 'løsningsforslag', 'solutions?', 'answers?', '(vis|se|trykk for) (svar(et)?|løsning(en)?|fasit(en)?)']
task: ['(gåt|oppg[aå]v|spørsmål|rebus)\w*( \d+)?']
saying: ['(si|les|fortell)(er du)?( høyt| opp)?']
hint: ['hint( \d)?', 'ledetråd( \d)?', 'tips( \d)?']
riddle: ['gåt(e|en|a)']
reward: ['belønning', 'premie', 'skatt']
fight: [kamp, 'fiender?', 'motstandere?', 'monst(er|re)']

# Headings. Each must be the whole heading, or all that stands in brackets or on one side of a colon or a dash.
# Under the first kind all is secret. The others are no part of the story in a booklet that is a game.
secret_heading:
  - '<for_the_leader>'
  - '(.* )?(til|for) <game_leader>( .*)?'
  - '<game_leader>'
  - '.*<do_not_read>.*'
  - '(topp)?hemmel[ie]g( (info|informasjon|bakgrunn|notat\w*))?|hemmeligheter|spoiler(s|e)?'
  - '(\w+ (og|med) )?(<sure_solution>|svar)( (og|med) \w+| (til|for) (<leader>|<task>|<passage>.*))?'
doubtful_heading: ['<for_a_grown_up>', '<solution>', 'hemmelighet(en)?', 'notat(er)?', 'bak kulissene']
leader_heading: ['innhold(sfortegnelse)?', 'slik spiller (<party>|du)( .*)?', 'hvordan (<party> spiller|spiller <party>|spille)( .*)?', '(spille)?regler', '((dette|det|hva) )?(<party> trenger|trenger <party>)', 'utstyr', 'før dere begynner', 'forberedelser?', 'om (heftet|eventyret|spillet|boka)', 'forord', 'bakgrunn', '(vedlegg|tillegg)( \w{1,2})?(\W.*)?']
# Only where enemies' values stand under it.
bestiary_heading: ['(.* )?(fiender|fiendene|monstre|monstrene|motstandere|motstanderne|bestiarium|fiendeliste|monsterliste|fiendekort|skapninger)( .*)?']

# Sentences.
do_not_read:
  - '\b(ikkj?e les|les ikkj?e)( (de(t|tte|nne|n)( \w+)?|resten|videre|neste \w+|det som \w+( \w+)?))?( (høyt|høgt|opp))*( (for|til) \w+)?(?= *([^\w ,]|$))'
  - '\bikkj?e les( \w+){0,4} (høyt|høgt|(for|til) <listeners>)'
  - '\b((skal|må|bør) ikkj?e les[ea]s|les[ea]st? ikkj?e)t?\b( (høyt|høgt|opp))?( (for|til) \w+)?'
  - '\b(ikkj?e (si|sei|fortell|fortel|røp|avslør|vis)|(si|fortell|røp|avslør|vis) ikkj?e)( (dette|det|noe|svaret|løsningen))?( (til|for))? <listeners>( (dette|det))?'
  - '\b<listeners> (skal|må) ikkj?e (få )?(vite|høre) (dette|det)\b'
  - '^\W*(de(nne|tte) (siden |delen |avsnittet )?er )?(bare|berre|kun) (for|til) <leader>(?= *([^\w ,]|$))'
  - '^\W*de(nne|tte) (siden |delen |avsnittet )?er (for|til) <leader>'
  - '\b(do not|don.t) read( this)?( aloud| out loud)'
# What shows that words are a character's: the tag after them, or the other parts in a play.
speech_tag: [', (sa|sier|seier|rop(te|er)|hvisk(et|er)|skr(ek|iker)|svar(te|er)|mumle[tr]) ']
part_or_leader: [voksen]
part_in_a_play: ['barn(et|a)?( \d)?', 'alle', 'forteller']
listeners: [barna, barnet, borna, ungene, ungane, spillerne, spelarane, spilleren, elevene, heltene]
# Words to the leader about the table, which a story has no use for.
advice: ['\b(spillerne|spilleren|spelarane)\b', '\b(la|be|hjelp|gi|oppmuntre|hvis|dersom) (<listeners>|dem)\b', '\b<listeners> (skal|bør)\b', '\bles\b.{0,40}\bhøyt', '\bhint\b', '\bgodta\b', '\bdu kan (la|gi|hjelpe|minne)\b']
revealing: ['\b(egentlig|eigentleg|i virkeligheten|i hemmelighet|sannheten)\b']
to_several: ['\b(dere|deres|dykk)\b']
to_one: ['\b(du|deg)\b']
# How a paragraph that moves the game on begins, or the jump in it.
step: ['^\W*(<ending>|<die>\b|<riddle>\W*:|<reward>\W*:|hver helt\b)', '\b<go> ?(<page>|<passage>)? ?\d', '\b(gå|bla|hopp|slå opp)( videre| tilbake)? (til|på) (?-i:[A-ZÆØÅ«])', '→|->', '\?\W*$']
is_read: ['\bles(es|er du)?\b.{0,60}\b(høyt|opp)\b']
is_for_leader: ['\b(til|for) (<leader>|<grown_up>|deg)\b', '<is_not_read>']
is_not_read: ['\bikkj?e les(es)?\b', '\bles(es|er du)? ikkj?e\b', '\b(bare|kun) (for|til) (<leader>|<grown_up>)']
box: ['ramme\w*', 'boks\w*', 'rute\w*', 'felt\w*', 'innramm\w*', 'innrykk\w*']
italic: ['kursiv\w*', 'skrå ?(skrift|stilt)\w*']
quotes: ['anførselstegn\w*', 'hermetegn\w*', 'sitattegn\w*', 'gåseøyne']
brackets: ['(hake)?parentes\w*', 'klamme\w*']
about_the_booklet: ['spilletid', '\bfor (barn|\d.{0,8} (helter|spillere|barn))', '\d+ ?(–|-|til) ?\d+ år', '\bfra \w+ år', '\bles\b', 'forlag', 'begynn på', 'laget til', '\bmål:', 'dere trenger', 'du trenger', '©', '\bversjon \d', '^(skrevet |laget |tekst )?av [A-ZÆØÅ]']
about_the_players: ['\b(barna|spillerne|heltene|barnet)\b']
ending: ['(?-i:\bSLUTT\b)', '^\W*slutt\W*$', '\b(the end|game over)\b', 'eventyret (er )?(slutt|ute|over|ferdig)', '(er|var) eventyret (slutt|ute|over|ferdig)', '<here_ends> (\w+ )?(eventyr|historie|fortelling|spill|bok|heft)\w*', 'snipp,? snapp', '(eventyret|historien) slutter', '^\W*\w+ slutt\W*$']
# It may as well be a path that ends.
here_ends: ['\bher (slutter|ender)']

go: ['les videre under', 'begynn(er)? på nytt (fra|på|i)', '(gå|går|bla|blar|hopp|hopper|fortsett|fortsetter|vend|returner|slå(r \w+)? opp|les|leser|dra|snu|flytt)( (dere|du|de|så|da|deretter|etterpå|nå|uansett|heller))*( (videre|tilbake|rett|fram|frem|opp|om|direkte))*( (til|på|i|ved|med|fra))?', 'videre (til|på|i)', 'tilbake til', '(leder|fører) (videre )?til', 'så følger', '(\w+r <party> )?til(?= (<page>|<passage>) ?\d)', 'til(?= (?-i:[A-H])(?![\w-]))', 'deretter', 'etterpå', 'etter (kampen|seier(en)?)', '→', '->', '⇒', '➔', '►']
see: ['se', 'jf\.?']
passage: ['avsnitt(et)?', 'nummer', 'nr\.?', 'punkt', 'del(en)?', 'kapittel', 'kap\.', 'rom', 'post', 'luke', 'scene(n)?', 'sted', 'rute', 'kort', 'stasjon', 'trinn', 'steg', 'bolk', 'paragraf', '§']
page: ['side', 's\.']

# What comes before a choice: "hvis dere vil", "vil du".
choosing:
  - '(eller |men )?(hvis|om|dersom) <party>( (heller|vil|velger( å)?|ønsker å|har lyst til å|prøver å|tør( å)?|bestemmer \w+ for å|skal))*'
  - '(eller |men )?(vil|velger|ønsker|tør|prøver|skal|foretrekker|har) (<party>|det|han|hun)( (heller|lyst til|å))*'
  - '(eller )?<party> (kan|vil|må velge)( (enten|også|heller|velge å))*'
  - '(eller|enten|for å|ønske om å|valg \w|alternativ \w|[a-d]\))'
direction: [til, under, over, langs, opp, ned, inn, ut, hjem, fram, bak, mot, rett]
afterwards: [deretter, etterpå, så, uansett, 'til slutt', 'når\b.*', '(i )?begge\b.*', 'etter \w+.*', 'videre', 'fortsett', 'neste( \w+)?']
success: ['vinner', 'vant', 'vunnet', 'seier', 'seirer', 'beseir\w+', 'slått', 'klarer', 'klarte', 'lykkes', 'lyktes', 'greier', 'suksess', 'riktig', 'rett svar', 'løser', 'løst', 'gir (seg|opp)(?<!gir opp)', 'er over', 'går det bra', 'overvinner', 'jager', 'etter kampen', 'gjette[rt]', 'funnet (svaret|det ut)', 'vet svaret']
failure: ['taper', 'tapte', 'tap', 'mislykk\w+', 'feiler', 'feil', 'galt', 'ellers', 'ikke', 'gir (\w+ )?opp', 'mister alle', 'tom(me)? for hjerter', '(ingen|null|uten) (flere )?(hjerter|liv)', 'går det dårlig', 'står \w+ fast', 'bom(me[rt])?', 'slitne', 'alt annet', '(lavere|mindre)']
die: ['terning\w*', 'trill\w*', 'kast(et|er)?', 'rull\w*', 'prøve(?=:)', 'slå(?= (minst )?\d)', 'triller', '🎲', 'vanskelighet\w*', 't6', 'd6', '1t6']
difficulty: ['vanskelighet\w*', 'måltall', 'terskel', 'vg']
at_least: ['eller (mer|høyere|bedre|over|flere|større)', 'og (oppover|over)', '\+']
at_most: ['eller (mindre|lavere|under|færre|dårligere)', 'og (nedover|under)']
hearts: ['hjerter?', 'liv', 'livspoeng', 'helse', 'hp', '♥', '❤', 'h']
attack: ['angrep', 'angriper med', 'styrke', 'sverd', 'a']
defence: ['forsvar', 'rustning', 'skjold', 'f']
mana: ['mana', 'stjerner']
fighting: ['\bkamp\w*', '\bkjemp(e|er)?\b', '\bslåss\b', '\bsloss\b', '\bangriper\b', '\bbeseir', '\bvinner\b']
answering: ['svar(er|te)?', 'gjetter', 'sier']
having: ['((hvis|om|dersom) <party>( <denial>)? (har|fikk|fant|tok)|(har|fikk|fant|tok) <party>)( <denial>)?( (med \w+|fått|funnet))?']
getting: ['får', 'finner', 'tar( med)?( dere| deg| seg)?', 'plukker opp', 'gir (dere|deg|heltene|dem)', 'vinner', 'har (nå|fått)']
rest: ['alle hjert\w+ (sine |deres |dine )?tilbake', 'tilbake alle hjert', 'fulle hjerter']

# The booklet as a whole.
you: ['\b(dere|du)\b']
call_to_play: ['<call_to_roll>', '\d hjerter', '\bhar <number> hjerter', 'hjerter:? \d', '<ending>', '<here_ends>']
sign_of_story: ['\b(dere|du|<go> \d)']
blurb: ['<about_the_booklet>', '<is_read>', '^e[nt] \w*(eventyr|historie|spill\w*)\b']
to_a_name: ['til \W?(?P<name>\w+)']
bare_ending: ['\W*slutt\W*']

# What is read aloud, and what is secret.
end_of_legend_clause: ['[.;!\n]', ', (?:og|men|mens) ', ', (?=resten|alt annet)']
question_label: ['(?m:^\W*spørsmål)']
asking: ['\?', '\bgjett']

# Jumps and choices.
# "Gå til 3 hvis dere vil ro."
trailing_condition: ['(hvis|om|dersom|når|for å)\b']
between_titles: ['[»"”]? eller (til |på )?']
# After a number that is no target: "gå tre skritt".
counted_thing: [' (?!hvis|om|for|dersom|eller|når|og)[a-zæøå]']
# "Dere går til Skogen" is story.
told_going: ['(?!returner)\w+r\b', 'til ', 'i ']
# It still shows the way, as the last words of a passage that has no jump.
told_way_on: ['\W*((deretter|etterpå|så|da|nå|til slutt|etter \w+|når [^,]+,|<party>) )?(går|drar|løper|reiser|klatrer|kryper|kommer|fortsetter)( <party>)?( (<direction>|videre|tilbake))* (til|i|på) ']
opening_condition: ['\W*(hvis|om|dersom|når|<choosing>|\w+ <party>)\b']
lead_up_to_a_jump: ['([,\s]+(så|og|da|kan|må|skal|dere|du))+$']
empty_condition: ['så', 'og', 'da', 'nå', 'eller', '<party>']
start_of_an_option: ['[,:] ', ' (?=[Vv]il \w+ )']
# "Hagen: scene B"
before_a_named_target: ['(?<=\w)(:| =| er(?= <passage>)) (?=(<page>|<passage>) ?\w{1,3}\b|«[^»]+»\W*$)']
before_a_title: ['\b(til|i) (?=(?-i:[A-ZÆØÅ«]))', '\bvelge (mellom )?(?=«)']
# "Hjerter: 4." is no jump.
name_of_a_value: ['<hearts>', '<attack>', '<defence>', '<mana>', '<difficulty>', '<die>', '<solution>', 'antall']
bare_link: ['her']
bare_way_on: ['\W*(videre|fortsett|neste)\W*']
filler_in_a_choice: ['heller', 'å']
themselves: ['seg']
# A choice that opens with one of these is no order, as "kast en stein" is.
no_verb_stem: ['.*[raeiouyæøå]', '<direction>', '<article>']

# Outcomes, offers and rewards.
order_to_fight: ['\b(må (\w+ )?(kjempe|slåss|sloss)|kjemp mot|(blir|til) (det )?kamp|vinner|vunnet|seier|beseir|angriper|kamp(en)?[:!]|kamp mot)']
offer_to_fight: ['<choosing> (kjempe|slåss|angrip)']
hitting: ['\btreff']
die_result: ['\b(får|slår) (<party> )?(minst <number>|<number> <at_least>)']
call_for_the_die: ['terning', '^\W*<die>\b']
pointer_to_the_solution: ['\b(<solution>|fasit\w*|løsning\w*)\b.*\b(bakerst|står|<page>)']
past_the_outcome: ['\W*(?!så\b)(<afterwards>|<choosing>)\b']
words_to_the_players: ['[«»"“”]', '\b(dere|du|deg)\b']
demand_of_the_die: ['\b(må (\w+ )?(få|ha|trille|slå|kaste|bli|vise)|trenger|klarer det (på|med|ved)|<difficulty>)\b', '^\W*<die>']
opening_of_an_outcome: ['\W*(hvis|om|dersom|når|ved|med|har <party>|ellers|etter|<success>|<failure>|(svarer|får|blir|viser|triller|slår) (<party>|det?n?))\b']
wishing: ['\b(vil|velger|ønsker|heller|tør)\b']
yielding: ['gir opp']
denial: [ikke, ikkje, ingen, intet, aldri]
# Only an article or an owner may stand before the thing, since "har dere mistet nøkkelen" is something else.
having_a_thing: ['\W*<having> ((<article>|<determiner>|noen?) (\w+ )??|\w+s )?(?!<stand_in>\b)(?P<thing>\w+)\b\W*($|,|(fra|med|i|til)\b)(?!.*\b<denial>\b)']
stand_in: ['<article>', '<determiner>', '<denial>', 'dem', 'noen?', 'lyst']
opening_of_a_rule: ['\W*(<choosing>|<success>|<failure>|når)\b']
question_word: ['\W*hv']
otherwise: ['ellers', '(hvis|om|dersom) ikke', '<having>(?<=ikke)( (det|den))?', '(hvis|om|dersom) <party> ikke har (det|den)']
way_for_the_rest: ['\W*(<afterwards>|ellers|(hvis|om) (<party> )?ikke\b.*|har <party> ikke\b.*)\W*($|,)']
opening_of_an_offer: ['\W*(<choosing>|\w+r <party>)\b']
opening_of_a_reward: ['\W*(hver helt|<party>) (får|finner) (?!\w+ eller)']
ending_heading: ['\W*(\w+ )?slutt(en)?\b', '.*\(slutt\)']
opening_of_the_aftermath: ['\W*(når|etter|til slutt|endelig|<ending>)']
receiver: [dere, du, deg, vi, alle, heltene, helten, barna, spillerne, hver helt]
party_gets: ['\W*<receiver> (får|finner)']
party_is_given: ['\bgir <receiver>\b', '\b(får|finner) <receiver>\b']
party_takes: ['\W*<receiver> <getting>\b']
not_getting: ['\b<getting>( <receiver>)? <denial>\b']
no_thing: ['hjerte', '<number>', '<die>']
# A sentence that gives a thing and says nothing more is one of these, and then <one_thing>.
plain_giving: ['\W*(<receiver> <getting>|(?P<giver>\w+) gir <receiver>|(der|her|nå|så) (får|finner) <receiver>) ']
one_thing: ['\W*(?P<spoken>((?P<article>hver sin|<article>) (\w+ )??|<determiner> \w+ )?(?P<thing>[^\W\d]{3,}))( hver)?[.!]*']
# What follows the verb in a sentence that says more.
mention_of_a_thing: ['\W*(<receiver> )?(\w+ )?(hver sin|<article>)( \w+,?){1,3}']
# A thing goes in the bag only if it is one of these or a compound of one, or if a choice asks for it.
portable: [nøkkel, kart, perle, edelstein, diamant, krystall, mynt, ring, krone, medalje, amulett, smykke, skjell, fjær, lykt, fakkel, tau, sverd, skjold, stav, fløyte, bjelle, kompass, kikkert, bok, brev, flaske, pose, kurv, skje, sleiv, kopp, spade, hammer, kappe, hatt, lue, vott, sokk, eple, banan, gulrot, kake, bolle, kjeks, egg]
# A sentence with one of these does not even set a flag.
uncertainty: [hvis, dersom, om, men, kanskje, kan, vil, skal, eller, '<denial>', '<success>', '<failure>', '.*\?']
# The rest of the paragraph hangs on it.
open_condition: ['^\W*(hvis|dersom|om|ellers|<choosing> .*\?$)(?!\w)']
fight_outcome: ['\b(vinner|vant|vunnet|seirer|beseir\w+|taper|tapte|tapt)\b']
word_for_a_fight: ['\b(kamp(en)?|kjemper? mot|slåss|sloss|angriper|beseir\w+)\b']
call_to_fight: ['\b(må (\w+ )?(kjempe|slåss|sloss)|kjemp mot|blir (det )?kamp|angriper dere)\b', '^\W*kamp[:!]']
call_to_roll: ['\b(trill|kast|rull)\w* (en )?terning']
# Words that send the reader to whatever comes next.
reading_on: ['\b(les|bla) videre(?= *([.!]|$))', '\b<go> neste (<passage>|<page>)']

# Enemies.
hero: ['dere', 'du', 'helt(en|ene|er)?', 'spiller(en|ne)?', 'barn(a|et)', '(dverg|kriger|tyv|alv|prest|magiker)(en)?']
# Hearts that are no enemy's full number.
other_hearts: ['\b<hero>( \w+)? (har|starter|begynner)\b', '\bigjen\b', '^\W*(når|hvis|dersom|om)\b']
# What may stand between a number and the enemies that it counts: "to ganske små ulver".
describing_several: ['(?!(fra|på|inne|ute|oppe|nede|borte|sa|så|lå)$)\w*[eåa]', 'veldig', 'skikkelig', 'helt', 'og', 'av', 'sky']
before_the_next_enemy: ['(?:,? (?:og|mens)|,) (?=(?:\w+ ){1,3}(?:har|med) <number> <hearts>\b)', '(?<=\))(?:,? (?:og|mens|samt)|,) (?=[^()]+\()']
change_of_a_value: ['\b(mister|får|koster|tilbake)\b']
label_before_an_enemy: ['^\W*(<fight>|<secret>)( mot)?( ?[:!–—-]|(?<=mot))']
after_an_enemys_name: ['\b(har|med|som|de|den|det|hver) (har|hver|med)\b.*', '\b(har|med|hver)\W*$', '\bhar\b.*', '\(.*']
count_column: ['antall', 'stk.*']
before_a_value: ['[:=]', 'er', 'på']
after_a_value: ['i ', 'poeng i ']
stated_count: ['\b(antall:?|[x×])\s*(?P<after><number>)\b', '\b(?P<before><number>)\s*(stk\.?|stykker?\b|[x×](?!\w))']
drawn_hearts: ['(?<!\d)(?<!\d )(hjerter:? ?)?([♥❤]\ufe0f? ?)++(?!:? ?\d)']
no_name: [hver, hvert, begge, alle, av, dem, og, med, i, de, den, det, han, hun, '<fight>', '<party>', '<number>', '<hearts>', '<attack>', '<defence>', '<mana>']
article: ['en', 'ei', 'et']
determiner: ['den', 'det']
each: ['hver']
plural_ending: ['er$', 'ene$']

# Riddles.
before_a_hint: ['\b(hint\w*|ledetråd\w*)\b[^:]{0,60}:\s*']
word_for_solutions: ['\b(løsning|fasit|svar)']
guessing: ['\b(gjett|(?!svart)<solution>|svarer)']
place_of_a_riddle: ['((?P<page><page>)|<passage>|\bi|\bpå|^\W*) ?(?P<number>\d{1,4})\b']
between_answers: ['\beller\b', '[/,;(]']
accepting: ['\b(godta|også|gjerne|evt\.?|eventuelt|godtas|er riktig)\b']
before_an_answer: ['^((det er|selvsagt|selvfølgelig|jo) )*(e[nit] (?=\w))?']
sentence_before_an_answer: ['^(\w+ ){3,}e[nit] (?=\w+$)']
the_answer_is:
  - '\b<solution>( (på|til|i|vi|som)( [\w.«»]+){1,5})? er\b:?\s*'
  - '\b(skal fra?e?m til|(?<=: )(han|hun) tenker på)\s*'
  - '\b<solution>:\s*'
# "(ikke les dette: klokka)"
whispered_answer: ['<do_not_read>[\w ]*: (?=(e[nit] )?\w+[,.)\]])']
after_an_answer:
  - '[.!?)\]]( |$)'
  - ' [–—] '
  - ' (han|hun|de|vi) '
  - ' (din|ditt|min|mitt|vår|vårt|sin|sitt)\b'
  - '[,;] (for|fordi|siden|og|så|men|når|hvis|gå|da|pek|hjelp|gi)\b'
# "Hvis barna svarer «kam»"
answer_in_a_condition: ['\b<answering>( <party>)? ([«"“](?P<answer>[^»"”]{1,60})[»"”]?|(?!<success>|<failure>|noe)(?P<bare>(e[nit] )?\w+)$)']
answer_key: ['fasit']

# What a die must show.
any_face: ['([1-6]|en|ett|to|tre|fire|fem|seks|ener|toer|treer|firer|femmer|sekser)(?!\w| år)']
face: ['(?<![\w–-])<any_face>']
face_or_more: ['(minst|fra og med|<difficulty>:?) (en )?(?P<face><face>)', '(?P<same><face>) ?<at_least>']
above_a_face: ['(over|mer enn|høyere enn) (?!en )(?P<face><face>)(?! (?!øyne|på|så|går|kom|kl)[a-zæøå]+er\b)']
face_or_less: ['(?P<face><face>) ?<at_most>', '(høyst|maks) (?P<same><face>)']
below_a_face: ['(under|mindre enn|lavere enn) (?!en )(?P<face><face>)']
run_of_faces:
  - '<face>(( ?[–-] ?| til |, ?| eller |, eller | og )(?<!\w)<any_face>)+'
  - '(får|fikk|triller|slår|viser|på|blir) (\w+ )?(en )?(6|seks|sekser|1(?=\W*$|[,:](?! ?\d))|ener)\b'

# Numbers, beside those that Bordvenn knows from speech. These are plain words.
also_one: [én]
only_heard_as_a_number: [enn]

# Words that the importer writes. Each is one plain phrase.
# Choices are offered after "vil dere".
word_for_the_party: [dere]
# It makes a verb of an order: "kast" and "kaster".
present_ending: [er]
word_for_using: [bruke]
words_for_lacking: [gå videre uten]
# Between a choice and where it leads, when two choices are alike.
word_before_a_target: [til]
word_for_a_page: [Side]
title_for_the_nameless: [Uten navn]

# Twine. The whole label of a link that starts the story over.
starting_over:
  - '((vil (du|dere) )|(trykk|klikk) her for å )?(spill?e?|spele?|lese?|starte?|begynne?|byrja?)( (spillet|historien|eventyret))? (<once_more>|forfra)'
  - '(nytt spill|omstart|restart|play again|start (over|again)|new game)'
once_more: ['(om |opp ?)?igjen', 'på (nytt|ny)', '(en|én|ein) g[ao]ng til']
# These are weaker, and count only in a story with no other ending: in a label, and in the passage's text.
trying_again: ['<once_more>', 'forfra', '(til|fra) (start(en)?|begynnelsen)', 'try again']
last_words: ['<ending>', '<here_ends>', '\b(du|dere) (har |er )?(vant|vann|vunnet|tapte?|døde?)\W*?[.!]']
# Twine shows all its text to the player, so of the labels for secrets only these keep any back.
sure_mark: ['<for_the_leader>', '<for_a_grown_up>', '<game_leader>', '<note>', '<sure_solution>']
