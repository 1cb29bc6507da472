# How Norwegian booklets mark their parts. Each entry is a list of regular expressions, matched in any case.
# <leader> and the like stand for another entry.

leader: ['(spill?|eventyr|aktivitets)?leder(en|ens)?', 'formidler(en)?', 'personalet', '(de )?ansatte', 'verten', 'beste(mor|far)', 'sl', 'spillmester(en)?', 'forteller(en)?', 'd(en|e) voksne', 'voksne?', 'foreldre(ne)?', 'lærer(en)?', 'mamma', 'pappa', '(deg|den) som (leser|leder)', 'oppleser(en)?', 'pedagog(en)?']
party: [dere, du, de, heltene, helten, barna, barnet, spillerne, spilleren, gruppa, gruppen, følget, vi, man, noen, alle, ungene]

# Labels, which stand before a colon or on a line of their own.
read_aloud: ['les( dette| følgende)? (høyt|opp)( (for|til) \w+)?', 'les( dette)? for (barna|spillerne|heltene|barnet)', 'leses (høyt|opp)', 'høytlesn?ing(stekst)?', 'opplesn?ing(stekst)?', 'til (høytlesn?ing|opplesn?ing|barna)', 'fortell(( til)? barna| dette)?', 'si til barna', 'les']
secret: ['((bare|kun|tips|råd|info|informasjon|notat|merknad|bakgrunn|hemmelig|hemmelighet|beskjed) )?(til|for) <leader>( (og|eller) <leader>)?', 'spilleder(en)?', 'spillmester', '(merknad|notat|tips|råd|info|beskjed) (til|for) (?!<party>)\w+', 'regi', 'voksen', 'sl', 'gm', 'dm', '(spill?)?leder-?(notat|tips|info|tekst)\w*', 'voksen(tips|info|notat)', 'notat', 'hemmelig(het(en|er)?)?', 'ikke les( dette)?( høyt| opp)?( for \w+)?', 'leses ikke( høyt| opp)?', 'skal ikke leses( høyt| opp)?', 'psst', 'spoiler', 'bak kulissene']
solution: ['(riktig |rett )?svar(et)?', 'løsning(en)?( på gåten| på gåta)?', 'fasit', 'passord(et)?', 'løsningsord(et)?', '(vis|se|trykk for) (svar(et)?|løsning(en)?|fasit(en)?)']
saying: ['(si|les|fortell)(er du)?( høyt| opp)?']
hint: ['hint( \d)?', 'ledetråd( \d)?', 'tips( \d)?']
riddle: ['gåt(e|en|a)']
reward: ['belønning', 'premie', 'skatt']
fight: [kamp, 'fiender?', 'motstandere?', 'monst(er|re)']

# Headings. Under the first kind all is secret. The others are for the leader only in a booklet that is a game.
secret_heading: ['<secret>.*', '.*<do_not_read>.*', '.*\b(til|for) <leader>\b.*', '(spilleder|leder|voksen)\w*s? ?(side\w*|ark\w*|del\w*|notat\w*)', 'løsninger.*', 'løsning(en)?( på .*)?', 'fasit.*', 'svar( på .*)?', '.*\b(og|med) (løsninger|fasit|svar)']
leader_heading: ['innhold(sfortegnelse)?', 'slik spiller .*', 'hvordan .*spill.*', '(spille)?regler.*', '.* trenger', 'utstyr', 'før dere begynner', 'forberedelser?', 'om (heftet|eventyret|spillet|boka)', 'forord', 'bakgrunn', 'vedlegg.*', 'tillegg.*', '<bestiary_heading>']
bestiary_heading: ['(.* )?(fiender|fiendene|monstre|monstrene|motstandere|motstanderne|bestiarium|fiendeliste|monsterliste|fiendekort|skapninger)( .*)?']

# Sentences.
do_not_read: ['\bikke les\b', '\bles ikke\b', '\bleses ikke\b', '\bikke leses\b', '\b(bare|kun) (for|til) <leader>', '^de(nne|tte) (siden |delen )?er (for|til) <leader>']
is_read: ['\bles(es|er du)?\b.{0,60}\b(høyt|opp)\b']
is_for_leader: ['\b(til|for) (<leader>|deg)\b', '<do_not_read>']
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
