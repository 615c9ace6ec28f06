"""Each character's lines, in the order of the cast. They fit a giver of clues and a guesser alike.

An occasion has three or five, so that moving on by one or by two never comes back to the same line.
"""

from collections.abc import Mapping
from typing import Literal

from ui.core.text import Text

Occasion = Literal["hit", "miss", "win"]

MANNERS: tuple[Mapping[Occasion, tuple[Text, ...]], ...] = (
    {  # the Fox is sly
        "hit": (
            Text("Всё по моему плану.", "All part of my plan."),
            Text("Ловко, правда?", "Clever, wasn't it?"),
            Text("Хи-хи, сработало!", "Tee-hee, it worked!"),
            Text("Чую удачу!", "I smell luck!"),
            Text("Тонкая работа.", "Neatly done."),
        ),
        "miss": (
            Text("Фыр! Так и задумано.", "Hmph! I meant that."),
            Text("Это я следы путаю.", "Just covering my tracks."),
            Text("Перехитрила саму себя…", "I outfoxed myself…"),
        ),
        "win": (
            Text("Хитрость города берёт!", "Cunning wins the day!"),
            Text("Хвост трубой!", "Tails up!"),
            Text("Учитесь, пока я добрая.", "Watch and learn, dears."),
        ),
    },
    {  # the Owl is a professor
        "hit": (
            Text("Угу. Как в учебнике.", "Quite so. Textbook."),
            Text("Логика безупречна.", "Flawless logic."),
            Text("Ставлю «отлично».", "Full marks."),
            Text("Гипотеза подтвердилась.", "Hypothesis confirmed."),
            Text("Весьма разумно.", "Most sensible."),
        ),
        "miss": (
            Text("Ух… В словаре иначе.", "Hoo… My books disagree."),
            Text("Досадная погрешность.", "A regrettable error."),
            Text("Днём я вижу хуже.", "I see better at night."),
        ),
        "win": (
            Text("Что и требовалось доказать.", "Which was to be proved."),
            Text("Знание — сила. Угу.", "Knowledge is power."),
            Text("Напишу об этом трактат.", "This calls for a treatise."),
        ),
    },
    {  # the Cat is lazy
        "hit": (
            Text("Мур-р, и вставать не надо.", "Purr. And lying down, too."),
            Text("За это положена сметана.", "That calls for cream."),
            Text("Одной левой лапой.", "With one paw."),
            Text("Можете меня погладить.", "You may stroke me now."),
            Text("Цап — и готово.", "Pounce, and done."),
        ),
        "miss": (
            Text("Мяу… Оно само упало.", "Meow… It fell by itself."),
            Text("Я вообще-то спал.", "I was asleep, actually."),
            Text("Ничего, жизней девять.", "Eight lives to go."),
        ),
        "win": (
            Text("Победа. Теперь спать.", "A win. Now for a nap."),
            Text("Где моя рыбка?", "Where is my fish?"),
            Text("Мур-р. Кто бы сомневался.", "Purr. Naturally."),
        ),
    },
    {  # the Wolf is a gruff hunter
        "hit": (
            Text("След взят.", "On the scent."),
            Text("Вот это стая!", "Now that's a pack!"),
            Text("Чутьё не подвело.", "The nose knows."),
        ),
        "miss": (
            Text("Р-р-р… Сбился со следа.", "Grr… Lost the trail."),
            Text("Ушла добыча.", "That one got away."),
            Text("Хоть на луну вой.", "I could howl."),
        ),
        "win": (
            Text("Ау-у! Славная охота.", "Awoo! A fine hunt."),
            Text("Стая своё взяла.", "The pack gets its due."),
            Text("Волка слова кормят.", "Words feed the wolf."),
        ),
    },
    {  # the Hare is nervous
        "hit": (
            Text("Ой, получилось!", "Oh! It worked!"),
            Text("Уф, а я так боялся!", "Phew, I was so scared!"),
            Text("Прыг — и в точку!", "Hop, and spot on!"),
        ),
        "miss": (
            Text("Ой! Чур, я в кусты.", "Eek! I'm off to hide."),
            Text("Поторопился…", "I jumped too soon…"),
            Text("Даже уши повисли.", "Even my ears droop."),
        ),
        "win": (
            Text("Ура! Всем по морковке!", "Hooray! Carrots all round!"),
            Text("Неужели победа?", "Did we really win?"),
            Text("Теперь ничего не боюсь!", "Now nothing scares me!"),
        ),
    },
    {  # the Bear is slow and kind
        "hit": (
            Text("То-то! Чистый мёд.", "Ho-ho! Pure honey."),
            Text("Не спеша, да верно.", "Slow and sure."),
            Text("Вот это по-нашему.", "That's the way."),
        ),
        "miss": (
            Text("Эх, наломал дров.", "Oof, clumsy me."),
            Text("Не в тот улей полез.", "Wrong beehive."),
            Text("Пора мне в спячку.", "Time to hibernate."),
        ),
        "win": (
            Text("Дайте всех обниму!", "Bear hugs for all!"),
            Text("Не жизнь, а малина!", "Sweet as berries!"),
            Text("Открываю бочку мёда.", "Break out the honey."),
        ),
    },
    {  # the Hedgehog grumbles
        "hit": (
            Text("Ну, допустим, неплохо.", "Not bad, I suppose."),
            Text("Остро подмечено.", "A sharp one."),
            Text("Пых. Давно бы так.", "Huff. About time."),
        ),
        "miss": (
            Text("Сплошной туман.", "Nothing but fog."),
            Text("Так я и знал.", "I knew it."),
            Text("Сворачиваюсь в клубок.", "I'm curling up."),
        ),
        "win": (
            Text("Ладно, я доволен.", "Fine, I'm pleased."),
            Text("Голыми руками не возьмёшь!", "Too prickly to beat!"),
            Text("Только без объятий.", "No hugs, please."),
        ),
    },
    {  # the Mouse hoards
        "hit": (
            Text("Ещё зёрнышко в норку!", "One more for the larder!"),
            Text("Пахнет сыром!", "I smell cheese!"),
            Text("По крошке, по крошке.", "Crumb by crumb."),
        ),
        "miss": (
            Text("Пи… Мышеловка.", "Eep… A mousetrap."),
            Text("Хвостиком махнула…", "My tail slipped…"),
            Text("Меня тут не было.", "I was never here."),
        ),
        "win": (
            Text("Весь сыр наш!", "The cheese is all ours!"),
            Text("Мала, да удала!", "Small but mighty!"),
            Text("Запасов хватит до весны.", "Stocked up till spring."),
        ),
    },
    {  # the Frog is a princess
        "hit": (
            Text("Ква! По-царски.", "Ribbit! Right royal."),
            Text("Стрела попала в цель.", "The arrow flew true."),
            Text("Поймано на лету.", "Caught on the fly."),
        ),
        "miss": (
            Text("Бульк… Села в лужу.", "Plop… Into a puddle."),
            Text("Мимо кочки.", "Missed the lily pad."),
            Text("Это всё злые чары.", "It's the curse, you know."),
        ),
        "win": (
            Text("Несите мою корону!", "Fetch my crown!"),
            Text("Бал на всё болото!", "A ball for the whole pond!"),
            Text("Прямо как в сказке.", "Happily ever after."),
        ),
    },
    {  # the Piglet is hungry
        "hit": (
            Text("Хрю! Вкуснотища.", "Oink! Delicious."),
            Text("Прямо трюфель!", "A real truffle!"),
            Text("Можно добавки?", "Seconds, please?"),
        ),
        "miss": (
            Text("Заварил я кашу…", "What a pickle…"),
            Text("Это я с голоду.", "It's because I'm hungry."),
            Text("Пятачком в грязь.", "Snout in the mud."),
        ),
        "win": (
            Text("Пир горой!", "Time for a feast!"),
            Text("Визжу от радости!", "I could squeal!"),
            Text("А торт будет?", "Is there cake?"),
        ),
    },
    {  # the Dog is eager
        "hit": (
            Text("Гав! Ещё, ещё!", "Woof! Again, again!"),
            Text("Хвост сам виляет!", "My tail won't stop!"),
            Text("Я молодец? Молодец?", "Am I a good boy?"),
        ),
        "miss": (
            Text("У-у… Не та палка.", "Aww… Wrong stick."),
            Text("Отвлёкся на белку.", "I saw a squirrel."),
            Text("Я исправлюсь, честно!", "I'll do better, honest!"),
        ),
        "win": (
            Text("Лучший день в жизни!", "Best day ever!"),
            Text("Всем по косточке!", "Bones for everyone!"),
            Text("А теперь гулять!", "And now, walkies!"),
        ),
    },
)
