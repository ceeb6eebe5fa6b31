"""Words that name no subject in a prompt that is not in English. A model wrote the lists.

They are written as `words.py` leaves them, without accents and in pairs of letters where a script
has no spaces, and are compared unstemmed. One that is also an English programmer's word, such as
the Polish `pod` or the Italian `come`, is left out.
"""

# ruff: noqa: RUF001 (letters that look like Latin ones are meant)

_LISTS = (
    # German
    """
    aber alle allem allen aller alles als auch auf aus bei beim bereits bisschen bitte brauche dabei
    dafur damit danach danke dann darf darum das dass dazu dein deine dem den denn der des dich die
    dies diese diesem diesen dieser dieses doch dort durch ein eine einem einen einer eines einfach
    einmal er es etwas euch fur ganz gegen geht genau gerade gerne gibt gleich habe haben hallo hast
    hatte heute hier ich ihm ihn ihnen ihr ihre immer ist ja jede jeden jeder jedes jetzt kann
    kannst kein keine keinen konnen konnte konntest lassen mach mache machen macht mal mehr mein
    meine meinen mich mir mit mochte muss musst mussen nach nein neu neue neuen nicht nichts nie
    noch nochmal nur oder ohne schau schon sehr sein seine seit selbst sich sie sind soll sollen
    sollte sondern uber und uns unser unsere unter viel viele vielleicht vom von vor wann waren
    warum weil weiter welche welcher wenn wer werde werden wie wieder wieso wir wird wo wollen wurde
    zeig zeit zu zuerst zum zur zwischen
    """,
    # French
    """
    ainsi alors apres au aucun aussi autre autres aux avait avant avec avez avoir avons beaucoup
    besoin bien bonjour bonne ca ce ceci cela celle celui ces cet cette chaque chez comme dans de
    deja depuis dois doit doivent donc du elle elles en encore entre est et etait etre faire fais
    fait faut fois ici il ils jamais je juste la le les leur leurs lui ma maintenant mais merci mes
    moi moins ne non nos notre nous ont ou oui par parce pas pendant pense personne peut peuvent
    peux plait pour pourquoi pouvez puis qu quand que quel quelle quelque qui quoi rien sa sans se
    sera si soit sommes sont sous suis sur te toi toujours tous tout toute toutes tres trop tu un
    une va vais veux voici voila voir vos votre vous
    """,
    # Spanish
    """
    ahora al algo algun alguna alli antes aqui asi aun bueno cada como con cosa creo cual cuando
    cuanto debe deben deberia decir del desde despues donde durante el ella ellos entonces eres esa
    ese eso esta estamos estan estas este esto estos estoy favor fue gracias hace hacer hasta hay
    haz hecho hola hoy las lo los luego mas mejor menos mi mis mismo mucho muy nada necesito ni
    nosotros nuestra nuestro nuevo nunca otra otro para pero poco podemos podrias por porque pueda
    puede pueden puedes puedo pues quien quiero seguir segun ser siempre sigue sobre su sus tambien
    tenemos tener tengo tiempo tiene tienen todas una unas uno unos usar vamos vez ya yo
    """,
    # Portuguese
    """
    acho agora ainda ao aos apenas assim ate bem bom coisa com da depois deve devem ela elas ele
    eles em entao essa esse estao estou eu faca faz fazer foi hoje isso isto mesmo meu minha muito
    na nao nas nem nossa nosso numa obrigada obrigado ola onde outra outro pelo pode podem pois
    posso precisa preciso qual quando quem quero sao seja sem sempre seu tambem temos tenho ter toda
    tudo um uma vai voce voces vou
    """,
    # Italian
    """
    abbiamo adesso agli alla allora altro anche ancora avere bene che chi ciao cosi dai dalla degli
    dei della delle dello devi devo devono di dopo essere fai fare fatto favore gia gli grazie hai
    hanno ho loro mai mia mio molto negli nei nel nella nelle niente noi nostro oggi ogni perche
    piu poi possiamo possono prima puoi puo quale quella quello questa queste questi questo quindi
    senza sia siamo sono stato sui sulla suo tutta tutte tutti tutto voglio voi vorrei
    """,
    # Dutch
    """
    aan alleen alsjeblieft altijd bedankt bij daar dan dank dat deze dit doen een eens elk elke gaan
    gaat geen goed graag haar heb hebben hebt heeft het hij hoe hun iets ik jij jullie kan kun
    kunnen kunt maak maar maken meer mij mijn moet moeten naar niet niets nog nooit omdat onder ons
    onze ook tegen toch uit van veel voor waar waarom wanneer wat weer wel welke werd wij wil willen
    worden wordt ze zal zich zij zijn zonder zou
    """,
    # Polish
    """
    aby albo ale bardzo beda bedzie bez byc był była było chce cie cos czy dla dlaczego dobrze
    dzieki dziekuje gdy gdzie jak jako jego jej jesli jest jestem jeszcze juz kazdy kiedy ktora
    ktore ktory lub mam mamy mnie moga moge moze mozesz mozna musi nad nalezy nigdy od oraz po
    prosze przed przez przy sobie tak takze tego teraz tez trzeba tutaj tych tylko tym wiem wiec
    wszystkie wszystko za zawsze zeby zrob
    """,
    # Turkish
    """
    ama artık bana bazı beni benim bir biraz biz bize bu bunu burada cok cunku daha degil devam diye
    eger evet fakat gibi gore hangi hayır hic icin ile kadar ki lazım lutfen mı misin nasıl neden
    nerede olan olarak olur onu sadece sana sen sey simdi siz sonra tamam tesekkurler tum ve
    veya yani yap yine yok zaman
    """,
    # Russian and Ukrainian
    """
    або але без больше будем будет будь бы был была были было быть вам вас ваш ведь весь вместо во
    вот время все всегда всего всех вы где да даваи даже дальше для до должен должна должно должны
    дуже дякую его ее если есть еще же за зачем здесь из или им их как какая какие какои когда
    конечно кто куда ласка ли либо лучше между меня мне много мнои мог могу может можем можешь можна
    можно мои мы на над надо нам нас наш наша наши не него нее нельзя нет ни никогда них ничего но
    ну нужен нужна нужно об один он она они оно опять от очень перед по под пожалуиста пока покажи
    после посмотри потом потому почему при привет про продолжаи просто пусть раз сам свои сделаи
    сделать себя сегодня сеичас скажи снова со спасибо так также такое такои там тебе тебя теперь то
    тогда того тоже только том тот треба тут ты уже хорошо хотя хочу це чего чем через что чтобы що
    щоб эта эти этим это этого этои этом этот эту як якщо
    """,
    # Chinese
    """
    我们 你们 他们 可以 不能 不要 不会 不是 没有 这个 那个 这些 那些 这里 那里 这样 一个 一下 一些
    什么 怎么 为什 如何 是否 现在 今天 已经 还是 还有 但是 因为 所以 如果 然后 或者 而且 应该 需要
    必须 可能 知道 觉得 谢谢 你好 好的 继续 帮我 请问 看看 时候 之前 之后 所有 使用 进行 问题 东西
    自己
    """,
    # Korean
    """
    합니 니다 입니 있습 습니 없습 됩니 하세 세요 주세 해주 해줘 해야 해서 하는 하고 하지 에서 서만
    으로 에게 있는 있어 어요 없는 감사 계속 그리 리고 지만 우리 이것 그것 지금 어떻 떻게 무엇 해요
    """,
)
_WORDS = frozenset(" ".join(_LISTS).split())


def is_filler_elsewhere(word: str) -> bool:
    """Japanese needs no list: it writes its grammar in hiragana, and its subjects otherwise."""
    return word in _WORDS or all("\u3040" <= letter <= "\u309f" for letter in word)
