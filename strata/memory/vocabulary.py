"""How much a word says about a prompt's subject, before any memory is looked at.

In a store of a dozen memories every word is rare, "look" as much as "deploy". These lists tell
the two apart. A word on none of them is taken to name a subject.
"""

from strata.memory.other_languages import is_filler_elsewhere
from strata.memory.words import stem

# Words that only hold a sentence together.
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
"""

# Words of everyday talk, and those that any request about code may use whatever it is about.
_EVERYDAY = """
ability able abort absent absolute accept accident according account accurate achieve across act
action active activity actual actually adapt add addition additional address adjust admit adopt
advance advantage advice affect afraid afternoon age agree aim air algorithm align alive allow alone
alphabet alphabetical alright alter alternative amazing amount analogy analysis analyze angle animal
annoying answer anyhow apart apparently appear append apple apply appreciate approach appropriate
approximately arbitrary area arg argument arm arrange array arrive art article ascending aside ask
aspect assign assist assume assumption attach attempt attention author automatic automatically
available avenue average avoid aware awesome baby background backwards bad bag balance ball bank bar
barely base basic basically basis bear beat beautiful became become bed began begin beginner behave
behavior behaviour believe belong beneath benefit best bet better big bigger biggest bill binary
birthday bit black blame blank blind block blow blue board body boil bold book bool boolean boring
born borrow bother bottom bought bounce bound boundary box boy brace bracket brain brainstorm break
breakfast breath brief bright brilliant bring broad broke broken brother brought brown bug bullet
bump bunch burn bury business busy button buy bye byte calculate calendar call caller calm came
cancel cap capable capital capitalize capture car card care careful carry case casual cat catch
category caught cause cell center centre certain chain chance change chapter char character charge
chat cheap cheaper cheat check cheers child children choice choose chop chose chosen chunk circle
cite city claim clarify class clause clean cleaner clear clever click climb clock close closer clue
clumsy code coffee coin cold collapse collect collection combine combo come comma command common
compact company compare comparison complain complete complex complexity complicated compose
comprehension compute computer concept concern concise conclude condition confirm confuse connect
cons consequence consider consistent constant construct consume contain content context continue
control convenient conversation conversion convert convince cook cool copy corner correct cost count
counter country couple course cover crack craft crazy create critical crop cross cure curious
current curve custom cut cycle daily damage damn danger dark dash data date day dead deal dear
decent decide decimal decision declare decrease dedicated deep default define definitely definition
degree delay delete deliver demand demonstrate deny depend depth derive descending describe
description deserve design desire destroy detail detect determine develop developer diagram dict
dictionary diff differ difference different difficult dig digit dim dinner direct direction dirty
disagree disappear discover discuss dismiss display distance distinct distinguish dive divide dog
dollar door dot double doubt drag draw dream drink drive drop dry due dumb dummy dump duplicate
eager earlier early earn earth ease easier easily easy eat edge edit effect efficient effort eight
elaborate elegant element eliminate emoji emphasize empty encounter end endless energy engineer
english enjoy enormous ensure enter entire entry equal equivalent error escape especially essay
essential establish estimate evaluate evening event eventually evidence exact examine example exceed
excellent except exception excess exclude excuse exercise exhaust exist exit expand expect expensive
experience expert explain explanation explicit explore express expression extend extra extract eye
face fact factor fade fail fair faith fake fall false familiar family famous fancy far fashion fast
faster father fault favor favorite favourite fear feature february feedback feel feet fell felt
fewer field fifth fight figure file fill final finally find fine finish fire firm first fish fit
five fix flash flat flatten flexible flip float floor flow fluent fly focus fold folder follow foo
food foot forbid force forever forget forgot form formal formula forth forward found four fourth
fraction fragile frame frankly free frequent fresh friday friend friendly front frustrate full fully
fun function funny future fuzzy gain game gap garden gather gave general generate generic gentle
girl give given glad glance global glue goal gold good goodbye grab grade gradual grammar grant
graph grasp gray great greater green greet grey grid ground group grow guarantee guard guess guide
guy habit half halt hand handle handler happen happy hard harder harm hate head heading health heap
hear heard heart heavy height held help helper helpful hesitate hidden hide high higher highest
highlight hint history hit hold hole holiday home honest hop hope horizontal horrible hot hour house
huge human hundred hurry hurt ice idea ideal identical identify ignore illustrate imagine immediate
immediately impact implement implicit imply important impossible improve include incomplete
incorrect increase increment indeed indent independent indicate individual infinite info inform
information initial inner input insert insight inspect instance instant instruction int integer
intend interest internal internet interpret interrupt interview introduce intuition invalid invent
invert investigate invite involve isolate issue item iterate january job join joke judge july jump
june justify keep kept key kick kid kill kind kitchen knew know knowledge known label lack land
language large larger largest last late later latest laugh law lay lazy lead lean learn leave led
left leg legal legit length lesson letter level lie life lift light likely limit line liner link
list listen literal literally little live load local locate location logic long longer longest look
lookup loop loose lose loss lost loud love low lower lowercase lowest luck lunch machine made magic
mail main maintain major make man manage manner manual map march margin mark market match material
math matrix matter max maximum mean meaning meant measure median medium meet meeting member men
mention menu mere mess message messy met meter method middle mild mile million min mind minimal
minimum minor minus minute mirror mislead miss mistake mix mode modern modify moment monday money
month morning mother motion motivate mountain mouse move movie multiple multiply music mutual naive
name narrative narrow natural nature near nearest neat necessary need negative neighbor nest neutral
new newer newest news next nice nicer night nine noise nonsense normal north note notice novel null
number numeric object obtain obvious occasion occur odd offer office offset old older oldest omit
open operate operation operator opinion opportunity opposite option optional order ordinary organize
original ought outcome outer outline output overall overlap overview overwrite pace pad page paid
pain paint pair paper paragraph param parameter parent parenthesis park parse part particular party
pass past paste path patience pattern pause pay peak peek people percent percentage perfect perform
period persist person personal phone photo phrase physical pick picture piece pile pitch pixel place
plain plan planet play player pleasant plenty plot plural plus poem point polish polite poor pop
popular portion position positive possible post potential pound power practice precede precise
predict prefer prefix prepare present press presume pretty prevent previous price primary prime
principle print prior priority private probably problem procedure proceed process produce product
professional program progress project promise proof proper property proportion propose pros protect
prove provide public pure purpose put puzzle quality quantity quarter question quick quicker quiet
quit quote rain raise ran random range rank rapid rare rarely rate ratio raw reach react read
readable reader ready real realize rearrange reason reasonable recall recap receive recent recipe
recognize recommend reconsider record recover recursion recursive red redo reduce redundancy
redundant refer reference refine reflect refuse regard regardless regular reject relate relative
relax relevant rely remain remainder remark remember remind remove rename reorder repeat rephrase
replace reply report represent request require research resemble reserve resist resolve respect
respond response rest restate restrict result resume retain retrieve return reuse reveal reverse
revise revisit reward rewind reword rewrite rich rid ride right rigid ring rise risk river road rock
role roll room root rotate rough round routine row ruin rule run rush sad safe safer said sale
sample sane sat satisfy saturday save saw say scale scan scatter scenario school science score
scratch screen sea search season seat second section see seek seem seen segment select self sell
send sense sent sentence separate sequence series serious serve set settle setup seven severe shade
shadow shake shape share sharp sheet shift shop short shorten shorter shortest shot show shown
shrink shuffle shut side sign signal significant silent silly similar simple simpler simplest
simplify simply sing single sink sister sit site situation six size sketch skill skip sky slice
slide slight slip slow slower small smaller smallest smart smell smooth snap snippet social soft
software sold solid solution solve song sorry sort sound source south space spare speak special
specific specify speed spend spent spin split spoke sport spot spread square squash stable stand
standard star start state statement status stay steady steer step stick stop store story straight
strange strategy stray streamline street stretch strict strike string strip strong struct structure
struggle stuck student study stuff stupid sub subject submit substitute substring subtle subtract
succeed success sudden sufficient suffix suggest suit sum summarize summary summer sun sunday super
supply support suppose surface surprise surround survive suspect swallow swap sweep sweet swing
switch symbol syntax system tab tackle tail take taken talk tall target task taste taught teach
teacher team tear technical technique tedious tell tempt ten tend term terrible terse text theory
thick thin think third thorough thought thousand three threw throw thursday tidy tie tight time
timer tiny tip tired title today toggle told tomorrow tone tonight took tool top topic toss total
touch tough town track trade tradeoff trail train transform translate trap travel treat tree trick
tricky trigger trim trip trivial trouble true truncate trust truth try tuesday tune tuple turn tweak
twelve twenty twice twist type typical ugly unable unclear undefined undergo underline understand
understood undo unexpected uniform unique unit unknown unlike unlikely unnecessary unused unusual
update upper uppercase urge urgent usage useful useless user usual vague valid value vanish var
variable variant various vary vast verb verbose verify versus vertical video view visible visit
voice volume wait wake walk wall war warm warrant waste watch water weak wear weather web website
wednesday week weekend weigh weight weird welcome went west white whitespace wide wider width wife
wild win wind winter wipe wisdom wise wish woman women wonder word wording work world worry worse
worst worth worthwhile write writer wrong year yellow yesterday yield young zero
"""

# Subjects of nearly every request.
_CONSTANT = """
api app build client id java js py python rust script server service test ts
"""

# Subjects that come up in most projects. One alone is a weak sign, and two together a good one.
_FAMILIAR = """
access admin agent alert assert async await backend branch browser cache callback chart class cli
clone color column comment commit compile component config console constructor container cpu crash
css csv cursor customer dashboard db debug dep dev dialog disable disk doc download draft dropdown
editor email enable encode endpoint enum env execute export fetch filter flag font footer format
framework frontend git handler hang hash header hook host html http icon image import index init
inline install interface json layout lib lock log login manager memory merge metric mobile mock
modal model module network node null package padding panel patch payload payment perf pointer popup
port production prompt pull push query queue readme refactor refresh regex render repo reset
resource restart retry revert review route runtime schema scope screen scroll session setting shell
sidebar signature sleep spec sql stack static storage stream style sync table tag temp template
terminal theme thread ticket timeout timestamp todo token trace ui upgrade upload url util validate
version warning window worker wrap wrapper yaml
"""

FILLER, EVERYDAY, CONSTANT, FAMILIAR, SUBJECT = 0.0, 0.25, 0.35, 0.5, 1.0
_WEIGHTS = {
    stem(word): weight
    for words, weight in (
        (_EVERYDAY, EVERYDAY),
        (_CONSTANT, CONSTANT),
        (_FAMILIAR, FAMILIAR),
        (_FILLER, FILLER),
    )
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


def is_filler(word: str) -> bool:
    return _WEIGHTS.get(stem(word)) == FILLER or is_filler_elsewhere(word)
