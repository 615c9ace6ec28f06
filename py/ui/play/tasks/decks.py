"""The ready tasks. Saves name a task by its place, so a deck is never reordered."""

from collections.abc import Mapping

from engine.room.tasks import Deck, Own, Task
from ui.core.screen import Context
from ui.core.text import Text

NAMES: Mapping[Deck, Text] = {
    "children": Text("Малышам", "Small children"),
    "family": Text("Для семьи", "Family"),
    "friends": Text("Для друзей", "Friends"),
}

TASKS: Mapping[Deck, tuple[Text, ...]] = {
    "children": (
        Text("Попрыгать как зайчик десять раз", "Hop like a bunny ten times"),
        Text("Показать, как кошка умывается", "Show how a cat washes"),
        Text("Прорычать как самый грозный лев", "Roar like the fiercest lion"),
        Text("Пройтись как пингвин", "Waddle like a penguin"),
        Text("Постоять на одной ноге, считая до десяти", "Stand on one leg and count to ten"),
        Text("Спеть песенку из мультфильма", "Sing a song from a cartoon"),
        Text("Состроить самую смешную рожицу", "Pull your funniest face"),
        Text("Найти в комнате три красные вещи", "Find three red things in the room"),
        Text("Полетать по комнате как самолёт", "Fly round the room like a plane"),
        Text("Показать, как растёт цветок", "Show how a flower grows"),
        Text("Назвать пять зверей", "Name five animals"),
        Text("Прокукарекать три раза", "Crow like a rooster three times"),
        Text("Потанцевать как робот", "Dance like a robot"),
        Text("Дать пять каждому игроку", "Give everyone a high five"),
        Text("Показать слона с хоботом", "Be an elephant with a trunk"),
        Text("Рассказать любой стишок", "Recite any little rhyme"),
        Text(
            "Замереть как статуя, пока считают до десяти",
            "Freeze like a statue while the others count to ten",
        ),
        Text("Пройти по комнате на цыпочках", "Cross the room on tiptoe"),
        Text("Нарисовать пальцем в воздухе домик", "Draw a house in the air"),
        Text("Показать, как медведь спит в берлоге", "Show a bear asleep in its den"),
        Text("Проквакать своё имя", "Croak your name like a frog"),
        Text("Назвать три вкусных фрукта", "Name three tasty fruits"),
        Text("Изобразить паровоз с гудком", "Be a train with a whistle"),
        Text("Похлопать в ладоши за спиной пять раз", "Clap behind your back five times"),
        Text("Показать, как тает снеговик", "Show a snowman melting"),
        Text("Сказать соседу доброе слово", "Say something kind to your neighbour"),
        Text("Надуть щёки как хомяк", "Puff out your cheeks like a hamster"),
        Text("Прошагать как солдатик на параде", "March like a toy soldier"),
        Text("Показать, как едят очень кислый лимон", "Pretend to eat a very sour lemon"),
        Text("Пожужжать как пчела над цветком", "Buzz like a bee over a flower"),
        Text("С закрытыми глазами дотронуться до носа", "Touch your nose with your eyes shut"),
        Text("Назвать четыре круглые вещи", "Name four round things"),
        Text("Покачаться как дерево на ветру", "Sway like a tree in the wind"),
        Text("Показать, как плавает рыбка", "Show how a fish swims"),
        Text("Посмеяться как Дед Мороз", "Laugh like Santa Claus"),
        Text("Сделать из ладоней бабочку", "Make a butterfly with your hands"),
        Text("Прошептать название любимой игрушки", "Whisper the name of your favourite toy"),
        Text("Показать, как вылупляется цыплёнок", "Show a chick hatching"),
        Text("Потопать как великан", "Stomp like a giant"),
        Text("Поклониться всем как артист", "Take a bow like a star"),
    ),
    "family": (
        Text("Изобразить животное, пока не угадают", "Act out an animal until someone guesses it"),
        Text("Спеть куплет любой песни", "Sing a verse of any song"),
        Text("Сказать каждому комплимент", "Pay everyone a compliment"),
        Text("Трижды произнести скороговорку", "Say a tongue twister three times"),
        Text("С закрытыми глазами нарисовать соседа", "Draw your neighbour with your eyes shut"),
        Text("Рассказать смешной случай из детства", "Tell a funny story from your childhood"),
        Text("Объявить прогноз погоды голосом робота", "Give the weather forecast as a robot"),
        Text("Сочинить две строчки о победителе", "Make up a rhyme about the winner"),
        Text("Показать фильм без слов", "Mime a film"),
        Text("Назвать пять городов на одну букву", "Name five cities that start with one letter"),
        Text("Минуту не улыбаться, пока все смешат", "Keep a straight face for a minute"),
        Text("Придумать рекламу своему носку", "Make up an advert for your sock"),
        Text("Пересказать «Колобка» за двадцать секунд", "Tell a fairy tale in twenty seconds"),
        Text("Загадать всем загадку", "Ask everyone a riddle"),
        Text("Показать, как кто-то из игроков просыпается утром", "Show how one of the players wakes up"),
        Text("Напеть мелодию без слов, пока не угадают", "Hum a tune until someone guesses it"),
        Text("Произнести своё имя задом наперёд", "Say your name backwards"),
        Text("Вспомнить лучший день этого года", "Tell of your best day this year"),
        Text("Показать профессию без слов", "Mime a job"),
        Text("Назвать семь овощей за десять секунд", "Name seven vegetables in ten seconds"),
        Text("Провести для всех зарядку из трёх упражнений", "Lead everyone in three exercises"),
        Text("Рассказать рецепт бутерброда как страшную сказку", "Tell a sandwich recipe as a scary story"),
        Text("Изобразить закипающий чайник", "Be a kettle coming to the boil"),
        Text("Придумать каждому имя супергероя", "Give everyone a superhero name"),
        Text("Написать своё имя носом в воздухе", "Write your name in the air with your nose"),
        Text(
            "Поблагодарить кого-нибудь за то, что давно помните",
            "Thank someone for something you still remember",
        ),
        Text("Прочитать стихотворение голосом диктора", "Recite a poem like a newsreader"),
        Text("Показать три вида спорта без слов", "Mime three sports"),
        Text("Придумать новый праздник и его обычай", "Invent a holiday and its custom"),
        Text("Посчитать от тридцати назад через три", "Count down from thirty in threes"),
        Text("Станцевать сидя", "Dance without standing up"),
        Text("Описать предмет в комнате, не называя его", "Describe something in the room without naming it"),
        Text("Вспомнить три пословицы", "Recall three proverbs"),
        Text("Придумать сказке новый конец", "Give a fairy tale a new ending"),
        Text("Изобразить кота, который просит есть", "Be a cat asking for dinner"),
        Text("Рассказать, кем хотелось стать в детстве", "Say what you wanted to be as a child"),
        Text("Продирижировать невидимым оркестром", "Conduct an invisible orchestra"),
        Text("Назвать любимое блюдо каждого игрока", "Name each player's favourite dish"),
        Text("Сделать общий снимок с самыми важными лицами", "Take a group photo with very grand faces"),
        Text("Придумать девиз вашей семьи", "Make up a motto for your family"),
    ),
    "friends": (
        Text(
            "Рассказать о своём дне как спортивный комментатор", "Commentate on your day like a sports match"
        ),
        Text("Спеть припев известной песни оперным голосом", "Sing a famous chorus as an opera singer"),
        Text(
            "Изобразить кого-нибудь из игроков, пока не угадают",
            "Imitate one of the players until someone guesses",
        ),
        Text("Назвать две правды и одну выдумку о себе", "Tell two truths and a lie about yourself"),
        Text(
            "За полминуты продать соседу ближайший предмет",
            "Sell the nearest object to your neighbour in half a minute",
        ),
        Text("Произнести речь на вручении премии за проигрыш", "Give an acceptance speech for losing"),
        Text("Прочитать рэп о сегодняшнем вечере", "Rap about this evening"),
        Text("Пересказать известный фильм как можно скучнее", "Retell a famous film as dully as you can"),
        Text("Рассказать, как вы познакомились с соседом", "Tell how you first met your neighbour"),
        Text("Провести экскурсию по комнате как по музею", "Give a museum tour of the room"),
        Text("Придумать каждому гороскоп на завтра", "Make up tomorrow's horoscope for everyone"),
        Text("Минуту отвечать на вопросы только вопросами", "Answer only with questions for a minute"),
        Text("Показать пословицу без слов", "Mime a proverb"),
        Text("Взять у победителя интервью из трёх вопросов", "Interview the winner with three questions"),
        Text("Рассказать о самой нелепой своей покупке", "Tell of your silliest purchase"),
        Text(
            "Объяснить, что такое интернет, средневековому рыцарю",
            "Explain the internet to a medieval knight",
        ),
        Text("Озвучить соседа как героя фильма о природе", "Narrate your neighbour as in a nature film"),
        Text("Придумать название и сюжет фильма о вашей компании", "Pitch a film about this group"),
        Text("Показать свой самый бесполезный талант", "Show your most useless talent"),
        Text(
            "Сказать «добрый вечер» с пятью разными чувствами", "Say “good evening” in five different moods"
        ),
        Text(
            "Придумать самое невероятное оправдание за опоздание", "Make up the wildest excuse for being late"
        ),
        Text(
            "Полминуты говорить о пельменях без пауз",
            "Talk about dumplings for half a minute without a pause",
        ),
        Text("Изобразить замедленный повтор своего проигрыша", "Act out your defeat in slow motion"),
        Text("Назвать, за что вы цените каждого игрока", "Say what you value in each player"),
        Text("Прочитать любую этикетку как трагедию", "Read any label aloud as a tragedy"),
        Text("Сочинить хокку о соседе", "Compose a haiku about your neighbour"),
        Text("Показать танец своих школьных лет", "Show a dance from your school years"),
        Text(
            "Побыть голосовым помощником и ответить на три вопроса",
            "Be a voice assistant and answer three questions",
        ),
        Text(
            "Рассказать историю, где все слова на одну букву",
            "Tell a story whose words all start with one letter",
        ),
        Text("Раздать игрокам роли в экипаже космического корабля", "Give everyone a job on a spaceship"),
        Text("Изобразить известную картину", "Pose as a famous painting"),
        Text("Вспомнить самое странное своё путешествие", "Tell of your strangest journey"),
        Text(
            "Прочесть лекцию на тему, которую назовут другие",
            "Give a short lecture on a topic that the others pick",
        ),
        Text("Прозвучать как три музыкальных инструмента", "Sound like three musical instruments"),
        Text("Убедить всех, что понедельник — лучший день", "Convince everyone that Monday is the best day"),
        Text("Придумать тайное рукопожатие вашей компании", "Invent a secret handshake for the group"),
        Text(
            "Объявить посадку на рейс в страну своей мечты",
            "Announce boarding for a flight to your dream country",
        ),
        Text("Рассказать анекдот с совершенно серьёзным лицом", "Tell a joke with a perfectly straight face"),
        Text("Предсказать, где каждый будет через десять лет", "Predict where everyone will be in ten years"),
        Text(
            "Предложить дату и план следующей встречи", "Propose a date and a plan for your next get-together"
        ),
    ),
}


def say(task: Task, ctx: Context) -> str:
    return task.text if isinstance(task, Own) else ctx.say(TASKS[task.deck][task.number])
