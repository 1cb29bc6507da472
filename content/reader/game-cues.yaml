# How Norwegian booklets mark their parts. Each entry is a list of regular expressions, matched in any case.
# <leader> and the like stand for another entry.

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
ending: ['(?-i:\bSLUTT\b)', '^\W*slutt\W*$', '\bthe end\b', 'eventyret (er )?(slutt|ute|over|ferdig)', '(er|var) eventyret (slutt|ute|over|ferdig)', 'her (slutter|ender)', 'snipp,? snapp', '(eventyret|historien) slutter', '^\W*\w+ slutt\W*$']

go: ['(gå|går|bla|blar|hopp|hopper|fortsett|fortsetter|vend|returner|slå(r \w+)? opp|les|leser|dra|snu|flytt)( (dere|du|de|så|da|deretter|etterpå|nå|uansett|heller))*( (videre|tilbake|rett|fram|frem|opp|om|direkte))*( (til|på|i|ved|med|fra))?', 'videre (til|på|i)', 'tilbake til', '(leder|fører) (videre )?til', 'så følger', '(\w+r <party> )?til(?= (<page>|<passage>) ?\d)', 'deretter', 'etterpå', 'etter (kampen|seier(en)?)', '→', '->', '⇒', '➔', '►']
see: ['se', 'jf\.?']
passage: ['avsnitt(et)?', 'nummer', 'nr\.?', 'punkt', 'del(en)?', 'kapittel', 'kap\.', 'rom', 'post', 'luke', 'scene(n)?', 'sted', 'rute', 'kort', 'stasjon', 'trinn', 'steg', 'bolk', 'paragraf', '§']
page: ['side', 's\.']

# What comes before a choice: "hvis dere vil", "vil du".
choosing:
  - '(eller )?(hvis|om|dersom) <party>( (heller|vil|velger( å)?|ønsker å|har lyst til å|prøver å|tør( å)?|bestemmer \w+ for å|skal))*'
  - '(eller )?(vil|velger|ønsker|tør|prøver|skal|foretrekker|har) (<party>|det|han|hun)( (heller|lyst til|å))*'
  - '(eller )?<party> (kan|vil|må velge)( (enten|også|heller|velge å))*'
  - '(eller|enten|for å|ønske om å|valg \w|alternativ \w|[a-d]\))'
direction: [til, under, over, langs, opp, ned, inn, ut, hjem, fram, bak, mot, rett]
afterwards: [deretter, etterpå, så, uansett, 'til slutt', 'når\b.*', '(i )?begge\b.*', 'etter \w+.*', 'videre', 'fortsett', 'neste( \w+)?']
success: ['vinner', 'vant', 'vunnet', 'seier', 'seirer', 'beseir\w+', 'slått', 'klarer', 'klarte', 'lykkes', 'lyktes', 'greier', 'suksess', 'riktig', 'rett svar', 'løser', 'løst', 'gir (seg|opp)(?<!gir opp)', 'er over', 'går det bra', 'overvinner', 'jager', 'etter kampen', 'gjette[rt]', 'funnet (svaret|det ut)', 'vet svaret']
failure: ['taper', 'tapte', 'tap', 'mislykk\w+', 'feiler', 'feil', 'galt', 'ellers', 'ikke', 'gir (\w+ )?opp', 'mister alle', 'tom(me)? for hjerter', 'går det dårlig', 'står \w+ fast', 'bom(me[rt])?', 'slitne', 'alt annet', '(lavere|mindre)']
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
having: ['(hvis|om|dersom) <party> (har|fikk|fant|tok)( (med \w+|fått|funnet))?', '(har|fikk|fant|tok) <party>( (med \w+|fått|funnet))?']
getting: ['får', 'finner', 'tar( med)?( dere| deg| seg)?', 'plukker opp', 'gir (dere|deg|heltene|dem)', 'vinner', 'har (nå|fått)']
rest: ['alle hjert\w+ (sine |deres |dine )?tilbake', 'tilbake alle hjert', 'fulle hjerter']
