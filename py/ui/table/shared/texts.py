"""What the screen says to those who are at the table."""

from base.game import Kept
from net.table.events import Link
from net.table.refusals import TableRefusal
from net.table.roster import Entry
from ui.core.text import Plural, Text

TABLE = Text("Стол", "Table")
TABLE_BUTTON = Text("Стол. {link}", "Table. {link}")
INVITATION = Text("Ссылка для друзей", "The link for your friends")
PRIVATE = Text(
    "Пароля в ссылке нет: сообщите его отдельно.",
    "The password is not in the link: pass it on separately.",
)
COPY = Text("Копировать ссылку", "Copy the link")
COPY_FOR_TV = Text("Ссылка для телевизора", "Link for a TV")
COPIED = Text("Ссылка скопирована", "Link copied")
NOT_COPIED = Text(
    "Не получилось. Выделите ссылку и скопируйте её.", "That did not work. Select the link and copy it."
)
UPDATE_WAITING = Text(
    "Вышла новая версия. Место за столом сохранится.", "A new version is out. You will keep your seat."
)

PRIVATE_TABLE = Text("Стол с паролем", "A table with a password")
ASK_FOR_PASSWORD = Text("Пароль знает тот, кто вас позвал.", "Whoever invited you knows it.")
PASSWORD = Text("Пароль", "Password")
WRONG_PASSWORD = Text("Пароль не подошёл. Уточните его у хозяина стола.", "Wrong password. Ask the host.")
ENTER = Text("Войти", "Join")

OWN_LINK: dict[Link, Text] = {
    "direct": Text("Связь прямая", "Connected directly"),
    "relay": Text("Связь через ретранслятор", "Connected through a relay"),
    "away": Text("Нет связи с хозяином", "Not connected to the host"),
}
YOU_HOST = Text("Стол работает на вашем устройстве", "The table runs on your device")
YOU_HOST_HINT = Text("Не закрывайте эту вкладку, пока идёт игра.", "Keep this tab open while you play.")
RELAY_HINT = Text(
    "Играть это не мешает, но для голоса и видео может понадобиться сервер TURN.",
    "The game works as usual, but voice and video may need a TURN server.",
)
NO_RELAYS = Text(
    "Ретрансляторы не отвечают: по ссылке сейчас не войти.",
    "No relay is responding, so nobody can join by link right now.",
)
# Some mobile networks at times pass only approved hosts, and then the site opens from its cache.
NO_RELAYS_ADVICE = Text(
    "Мобильная сеть порой пускает лишь на отдельные сайты: "
    "подключитесь к Wi-Fi или играйте на одном устройстве.",
    "A mobile network may let only some sites through: switch to Wi-Fi, or play on one device.",
)
LINKS: dict[Link, Text] = {
    "direct": Text("напрямую", "direct"),
    "relay": Text("через ретранслятор", "through a relay"),
    "away": Text("нет связи", "away"),
}
HOST = Text("хозяин стола", "host")
YOU = Text("это вы", "you")
DISPLAY = Text("экран", "screen")
PEOPLE = Text("За столом: {n}", "At the table: {n}")

SCREEN_AWAY = Text("Ждём большой экран", "Waiting for the big screen")
SOON_YOURS = Text("Если связь не вернётся, вы сможете принять стол.", "If this lasts, you can take over.")
SOMEONE_ELSES = Text(
    "Если связь не вернётся, стол сможет принять другой игрок.",
    "If this lasts, another player can take over.",
)
SOON_A_NEW_GAME = Text(
    "Если связь не вернётся, можно будет начать новую партию за этим же столом.",
    "If this lasts, you can start a new game at this table.",
)
NOBODYS = Text(
    "Принять этот стол нельзя. Если связь не вернётся, создайте новый.",
    "This table cannot be taken over. If this lasts, make a new one.",
)
TAKE_OVER = Text("Принять стол", "Take over")
TAKE_OVER_HINTS: dict[Kept, Text] = {
    "game": Text(
        "Можно продолжить без хозяина с того же места.", "You can carry on from here without the host."
    ),
    "round": Text(
        "Можно продолжить без хозяина. Этот раунд начнётся заново.",
        "You can carry on without the host. This round will start again.",
    ),
    "lobby": Text(
        "Продолжить эту партию с вашего устройства нельзя. Подождите или примите стол и начните новую.",
        "This game cannot go on from your device. Wait, or take over and start a new one.",
    ),
}
NO_KEY_QUESTION = Text("Принять стол без этой партии?", "Take over without this game?")
NO_KEY_DETAIL = Text(
    "Как только вы начнёте новую, она пропадёт. Игроки, настройки и ссылка останутся.",
    "It will be lost as soon as you start a new one. The players, the settings and the link stay.",
)
GAME_LOST = Text("Прежней партии больше нет", "The game you were in is gone")
GAME_LOST_DETAIL = Text(
    "У хозяина стола её не осталось, и продолжить не получится.",
    "The table's host does not have it, so it cannot be continued.",
)
MOVES_UNDONE = Plural(
    ("Отменён {n} ход", "Отменено {n} хода", "Отменено {n} ходов"),
    ("{n} move was undone", "{n} moves were undone"),
)
MOVES_UNDONE_DETAIL = Text(
    "Из-за обрыва связи часть партии пропала. Теперь игра у всех одна.",
    "A broken connection cost part of the game. Now it is the same for everyone.",
)
NEW_HOST = Text("Теперь хозяин стола — {name}", "{name} is the host now")
YOU_ARE_HOST = Text("Теперь вы хозяин стола", "You are the host now")

WANTS_IN = Text("{name} просится за стол", "{name} wants to join")
WANTS_SEAT = Text(
    "{name} с нового устройства просит вернуть место «{seat}»",
    "{name} is on a new device and asks for {seat}'s seat",
)
LET_IN = Text("Пустить", "Let in")
DECLINE = Text("Отказать", "Decline")
GIVE_SEAT = Text("Вернуть место", "Give the seat back")
GIVE_SEAT_QUESTION = Text("Вернуть место «{seat}»?", "Give back {seat}'s seat?")
GIVE_SEAT_DETAIL = Text(
    "Убедитесь, что это тот же человек: с местом переходит и роль, а у капитана — ключ.",
    "Make sure it is the same person: the role goes with the seat, and so does a captain's key.",
)
MY_SEAT = Text("Это моё место", "That is my seat")
NOT_MY_SEAT = Text("Это не моё место", "That is not my seat")
SEAT_ASKED = Text(
    "Хозяин стола решает, вернуть ли вам место «{seat}».",
    "The host has been asked to give you {seat}'s seat.",
)

REMOVE = Text("Удалить", "Remove")
REMOVE_WHO = Text("Удалить: {name}", "Remove {name}")
REMOVE_QUESTION = Text("Удалить игрока «{name}»?", "Remove {name}?")
REMOVE_DETAIL = Text(
    "Вернуться с этого устройства будет нельзя.", "That device will not be able to come back."
)
DOOR_WILL_ASK = Text(
    "Новых гостей вы будете пускать сами.", "From then on you will let newcomers in yourself."
)
MAY_SLEEP = Text("Экран может погаснуть, и стол замрёт", "Your screen may sleep, and stop the table")
MAY_SLEEP_ADVICE = Text(
    "Отключите автоблокировку или передайте стол.", "Switch off auto-lock, or hand the table over."
)
HAND_OVER = Text("Передать стол", "Hand over")
HAND_OVER_TO = Text("Передать стол: {name}", "Hand the table to {name}")
HAND_OVER_QUESTION = Text("Передать стол игроку «{name}»?", "Hand the table to {name}?")
HAND_OVER_DETAIL = Text(
    "Вы останетесь за столом как гость. Ссылка не изменится.",
    "You stay on as a guest. The link stays the same.",
)
HAND_OVER_LEGEND = Text("Стол можно передать другому игроку.", "You can hand the table to another player.")
HAND_OVER_HINT = Text(
    "Во время партии стол можно передать только тому, кто сможет её продолжить.",
    "During a game the table can go only to someone who could carry it on.",
)

PASS_CONTROLS = Text("Передать управление", "Pass the controls")
PASS_CONTROLS_TO = Text("Передать управление: {name}", "Pass the controls to {name}")
PASS_CONTROLS_QUESTION = Text("Передать управление игроку «{name}»?", "Pass the controls to {name}?")
LEADER_AWAY = Text("{name} управляет игрой, но не на связи", "{name} has the controls, but is away")
TAKE_CONTROLS = Text("Взять управление", "Take the controls")
TOGETHER = Text("Мы в одной комнате", "We are in one room")
TOGETHER_HINT = Text(
    "Без звонка и чата. Подсказки можно говорить вслух, а звуки играет большой экран.",
    "No call and no chat. Clues can be spoken, and the big screen plays the sounds.",
)
# Each is about cards in its own language.
MAY_NOT_READ = Text(
    "{names}: на экране английский, а карточки русские. Можно выбрать английские слова.",
    "{names} may not read English cards. You can choose Russian words.",
)

DOOR = Text("Новые гости", "Newcomers")
DOORS: dict[Entry, Text] = {
    "open": Text("Пускать", "Let in"),
    "approve": Text("Спрашивать", "Ask me"),
    "locked": Text("Не пускать", "Keep out"),
}

RENAME = Text("Сменить имя", "Change your name")
BECOME_DISPLAY = Text("Стать экраном", "Become a screen")
BECOME_DISPLAY_QUESTION = Text("Сделать это устройство экраном?", "Turn this device into a screen?")
BECOME_DISPLAY_DETAIL = Text(
    "Оно будет показывать общее поле, а ваше место освободится.",
    "It will show the shared board, and your seat will be freed.",
)
LEAVE = Text("Покинуть стол", "Leave the table")
LEAVE_QUESTION = Text("Покинуть стол?", "Leave the table?")
LEAVE_DETAIL = Text("Ваше место освободится.", "Your seat will be freed.")
CLOSE = Text("Закрыть стол", "Close the table")
CLOSE_QUESTION = Text("Закрыть стол для всех?", "Close the table for everyone?")
CLOSE_DETAIL = Text(
    "Игра закончится, и ссылка перестанет работать.", "The game ends, and the link stops working."
)
STEP_OUT_QUESTION = Text("Выйти на главную?", "Go to the home screen?")
STEP_OUT_DETAIL = Text("Место останется за вами.", "You keep your seat.")
HOST_STEPS_OUT = Text("Пока вас нет, игра будет на паузе.", "The game will wait while you are gone.")

REFUSALS: dict[str, Text] = {
    TableRefusal.HOST_AWAY: Text(
        "Нет связи с хозяином стола. Ход не отправлен.", "The host is out of reach. Nothing was sent."
    ),
    TableRefusal.HOST_IS_BACK: Text("Хозяин стола снова на связи.", "The host is back."),
    TableRefusal.NOT_AN_HEIR: Text(
        "Этому игроку сейчас нельзя передать стол.", "That player cannot be handed the table just now."
    ),
    TableRefusal.GONE: Text("Этого игрока уже нет за столом.", "That player is no longer here."),
    TableRefusal.SEAT_IN_USE: Text("Владелец места снова на связи.", "The seat's owner is back."),
    TableRefusal.SECOND_SEAT: Text(
        "У этого игрока уже было место в этой партии. Другое можно занять в следующей.",
        "This player has already had a seat in this game. Another can be taken in the next one.",
    ),
    TableRefusal.NO_ROOM: Text("За столом нет мест.", "The table is full."),
    TableRefusal.TOO_FAST: Text("Слишком быстро. Повторите ход.", "Too fast. Try that again."),
    TableRefusal.TOO_LARGE: Text("Слишком длинно: отправить не получится.", "That is too long to send."),
}
