"""How much a word says about a prompt's subject, before any memory is looked at.

In a store of a dozen memories every word is rare, "look" as much as "deploy". These lists tell
the two apart. A word on none of them is taken to name a subject.
"""

from strata.memory.words import stem

# Words that only hold a sentence together, in English and then in other languages' prompts.
_FILLER = """
a about above after again against ago ahead all almost along already also although always am an and
another any anybody anyone anything anyway anywhere are aren around as at away back be because been
before behind being below beside besides between beyond both but by can cannot could couldn did didn
do does doesn doing don done down during e each eg either else enough etc even ever every everybody
everyone everything everywhere few for from further g get go goes going gone gonna got had hadn has
hasn have haven having he hello her here hers hey hi him his hmm how however i ie if im in inside
instead into is isn it its itself just least less let like lot lots many may maybe me might mine
more most much must my myself neither never no nobody none nope nor not nothing now of off often oh
ok okay on once one only onto or other others otherwise our ours out outside over own per perhaps
please pls quite rather really s same several shall she should shouldn since so some somebody
somehow someone something sometimes somewhere soon still such sure t than thank thanks that the
their theirs them themselves then there these they thing this those though through thus till to
together too toward two under unless until up upon us use used using usually very via vs want was
wasn way we well were weren what whatever when whenever where wherever whether which while who whole
whom whose why will with within without won would wouldn yeah yep yes yet you your yours yourself
aber auch auf aus bei bitte das dem den der des die ein eine einem einen einer es fur ich ist kann
mit nach nicht noch nur oder sich sie sind und von vor wenn werden wie wir wird zu zum zur au aux
avec ce cette dans de du elle en est et il je la le les mais ne nous ou pas pour que qui sont sur un
une vous al como con el esta este las lo los para pero por se si su una y ao com da em nao os um uma
che della di gli non dat een het niet van voor
"""

# Words of everyday talk, and those that any request about code may use whatever it is about.
_EVERYDAY = """
ability able absolute accept accident according account accurate achieve across act action active
activity actual actually add addition additional address adjust admit advance advantage advice
affect afraid afternoon age agree aim air algorithm align alive allow alone alphabet alphabetical
alright alter alternative amazing amount analogy analysis analyze angle animal annoying answer apart
apparently appear append apple apply appreciate approach appropriate approximately area arg argument
arm arrange array arrive art article ascending aside ask aspect assign assume assumption attach
attempt attention author automatic automatically available average avoid aware awesome baby
background backwards bad bag balance ball bank bar base basic basically basis bear beat beautiful
became become bed began begin beginner behave behavior behaviour believe belong benefit best bet
better big bigger biggest bill binary birthday bit black blank block blue board body bold book bool
boolean boring born bother bottom bought bound box boy bracket brain brainstorm break breakfast
brief bright brilliant bring broad broke broken brother brought brown bug bullet bunch business busy
button buy bye byte calculate calendar call caller calm came cancel capital capitalize car card care
careful carry case cat catch category caught cause cell center centre certain chain chance change
chapter char character charge chat cheap cheaper check cheers child children choice choose chose
chosen chunk circle city claim clarify class clause clean cleaner clear clever click clock close
closer code coffee cold collapse collect collection combine come comma command common company
compare comparison complain complete complex complexity complicated compute computer concept concern
concise condition confirm confuse connect cons consider consistent constant construct contain
content context continue control conversation conversion convert cook cool copy corner correct cost
count counter country couple course cover crazy create cross curious current custom cut cycle daily
damn danger dark data date day dead deal dear decent decide decimal decision declare decrease deep
default define definitely definition degree delay delete depend depth descending describe
description design detail detect determine develop developer dict dictionary diff differ difference
different difficult digit dinner direct direction disagree disappear discover discuss display
distance divide dog dollar door double doubt draft drag draw dream drink drive drop dry due dumb
duplicate earlier early earth easier easily easy eat edge edit effect efficient effort eight
elaborate elegant element email emoji empty end energy engineer english enjoy ensure enter entire
entry equal equivalent error escape especially essay estimate evening event eventually exact example
exceed excellent except exception excuse exercise exist exit expand expect expensive experience
explain explanation explicit explore express expression extend extra extract eye face fact factor
fail fair fall false familiar family famous fancy far fast faster father fault favor favorite
favourite fear feature february feedback feel feet fell felt fewer field fifth figure file fill
filter final finally find fine finish fire first fish fit five fix flat flatten flip float floor
flow fly focus fold folder follow foo food foot force forever forget forgot form formal formula
forth forward found four fourth fraction frame free frequent fresh friday friend friendly front full
fully fun function funny future gain game gap garden gather gave general generate girl give given
glad global goal gold good goodbye grab grade grammar graph gray great greater green greet grey grid
ground group grow guess guide guy half hand handle handler hang happen happy hard harder hate head
heading health hear heard heart heavy height held help helper helpful hidden hide high higher
highest highlight hint history hit hold hole holiday home honest hope horizontal hot hour house huge
human hundred hurry hurt ice idea ideal identical identify ignore imagine immediately impact
implement implicit important impossible improve include incorrect increase increment indeed indent
indicate individual infinite info inform information initial inner input insert insight instance
instruction int integer intend interest internal internet interview introduce invalid invent invert
investigate invite involve issue item iterate january job join joke july jump june keep kept key
kick kid kill kind kitchen knew know knowledge known label lack land language large larger largest
last late later latest laugh law lay lead learn leave led left leg legal length lesson letter level
lie life lift light likely limit line link list listen literal little live load local locate
location lock logic long longer longest look loop loose lose loss lost loud love low lower lowercase
lowest luck lunch machine made magic mail main maintain major make man manage manner manual map
march margin mark market match material math matrix matter max maximum mean meaning meant measure
median medium meet meeting member men mention menu mess message messy met meter method middle mile
million min mind minimal minimum minor minus minute miss mistake mix mode modern modify moment
monday money month morning mother mountain mouse move movie multiple multiply music name narrow
natural nature near nearest neat necessary need negative nest new newer newest news next nice nicer
night nine noise normal north note notice null number numeric object obvious occur odd offer office
offset old older oldest open operate operation operator opinion opposite option optional order
ordinary organize original outer outline output overall overview pad page paid pain paint pair paper
paragraph param parameter parent parenthesis park parse part particular party pass past paste path
pattern pause pay people percent percentage perfect perform period person personal phone photo
phrase physical pick picture piece pixel place plain plan planet play player pleasant plenty plot
plural plus poem point polish polite poor pop popular position positive possible post potential
pound power practice precise prefer prefix prepare present press pretty prevent previous price
primary prime principle print prior private probably problem procedure proceed process produce
product professional program progress project promise proof proper property propose pros protect
prove provide public pure purpose put quality quantity quarter question quick quicker quiet quit
quote rain raise ran random range rank rare rate ratio raw reach react read readable reader ready
real realize reason reasonable recap receive recent recipe recognize recommend record recursion
recursive red redo reduce redundant refactor refer reference reflect refuse regard regular reject
relate relative relevant rely remain remember remind remove rename reorder repeat rephrase replace
reply report represent request require research resolve respect respond response rest result resume
return reuse reverse reword rewrite rich rid ride right ring rise risk river road rock role roll
room root rotate rough round routine row rule run rush sad safe safer said sale sample sat saturday
save saw say scale scenario school science score scratch screen scroll sea search season seat second
section see seem seen select self sell send sense sent sentence separate sequence series serious
serve set settle setup seven shape share sharp sheet shift shop short shorten shorter shortest shot
show shown shuffle shut side sign signal significant silent silly similar simple simpler simplest
simplify simply sing single sister sit site situation six size sketch skill skip sky sleep slice
slide slight slow slower small smaller smallest smart smooth snippet social soft software sold solid
solution solve song sorry sort sound source south space speak special specific specify speed spend
spent split spoke sport spot spread square stand standard star start state statement status stay
step stick stop store story straight strange strategy street stretch strict string strip strong
struct structure stuck student study stuff stupid sub subject submit substring subtract succeed
success sudden suffix suggest suit sum summarize summary summer sun sunday super supply support
suppose surface surprise surround swap sweet switch symbol syntax system tab take taken talk tall
target task taste taught teach teacher team technical technique tell ten tend term terrible text
theory thin think third thorough thought thousand three threw throw thursday tidy tie tight time
timer tiny tip tired title today toggle told tomorrow tone tonight took tool top topic total touch
tough town track trade tradeoff trail train transform translate travel treat tree trick tricky
trigger trim trip trouble true truncate trust truth try tuesday tuple turn tweak twelve twenty twice
type typical ugly unable unclear undefined understand understood undo unexpected unique unit unknown
unnecessary unused update upper uppercase usage useful useless user usual valid value var variable
variant various vary verbose verify vertical video view visible visit voice wait wake walk wall war
warm waste watch water weak wear weather web website wednesday week weekend weight weird welcome
went west white whitespace wide wider width wife wild win wind winter wise wish woman women wonder
word wording work world worry worse worst worth wrap write writer wrong year yellow yesterday young
zero
"""

# Subjects that come up in most projects. One alone is a weak sign, and two together a good one.
_FAMILIAR = """
access admin agent alert api app assert async await backend branch browser build cache callback
chart class cli client clone color column comment commit compile component config console
constructor container cpu crash css csv cursor customer dashboard db debug dep dev dialog disable
disk doc download dropdown editor enable encode endpoint enum env execute export fetch flag font
footer format framework frontend git handler hash header hook host html http icon id image import
index init inline install interface java js json layout lib log login manager memory merge metric
mobile mock modal model module network node null package padding panel patch payload payment perf
pointer popup port production prompt pull push py python query queue readme refresh regex render
repo reset resource restart retry revert review route runtime rust schema scope screen script server
service session setting shell sidebar signature spec sql stack static stream style sync table tag
temp template terminal test theme thread ticket timeout timestamp todo token ts ui upgrade upload
url util validate version warning window worker wrapper yaml
"""

FILLER, EVERYDAY, FAMILIAR, SUBJECT = 0.0, 0.25, 0.5, 1.0
_WEIGHTS = {
    stem(word): weight
    for words, weight in ((_EVERYDAY, EVERYDAY), (_FAMILIAR, FAMILIAR), (_FILLER, FILLER))
    for word in words.split()
}


def weight_of(stemmed: str) -> float:
    if stemmed in _WEIGHTS:
        return _WEIGHTS[stemmed]
    if stemmed.isdecimal():
        return FAMILIAR if len(stemmed) > 3 else EVERYDAY if len(stemmed) == 3 else FILLER
    if not stemmed.isascii() and len(stemmed) <= 3:
        return FAMILIAR if len(stemmed) > 1 and stemmed[0] > "\u0e00" else EVERYDAY
    return SUBJECT if len(stemmed) > 1 else FILLER


def is_filler(stemmed: str) -> bool:
    return _WEIGHTS.get(stemmed) == FILLER
