"""The call's phrases."""

from ui.core.text import Text
from ui.table.voice.effects import Failure, Gear, Source
from ui.table.voice.floor import Bar

TITLE = Text("Звонок: голос и видео", "Call: voice and video")
CALL = Text("Звонок", "Call")
FACES = Text("Кто за столом", "Who is at the table")
GEAR: dict[Gear, Text] = {
    "microphone": Text("Микрофон", "Microphone"),
    "camera": Text("Камера", "Camera"),
    "speaker": Text("Динамик", "Speaker"),
}
WHICH: dict[Gear, Text] = {
    "microphone": Text("Какой микрофон", "Which microphone"),
    "camera": Text("Какая камера", "Which camera"),
    "speaker": Text("Куда выводить звук", "Where to play sound"),
}
DEFAULT_DEVICE = Text("По умолчанию", "Default")
UNBLOCK = Text("Включить звук", "Turn on sound")
LISTEN = Text("Слушать стол", "Hear the table")
LISTEN_HINT = Text(
    "Сидите в одной комнате? Оставьте звук на одном устройстве, иначе будет эхо.",
    "In the same room? Keep the sound on one device only, or it will echo.",
)
VOLUMES = Text("Громкость", "Volume")
VOLUME_OF = Text("Громкость: {name}", "Volume: {name}")
HEAR = Text("Слушать: {name}", "Listen to {name}")
MUTE = Text("Заглушить для всех: {name}", "Mute for everyone: {name}")
QUIET_CAPTAINS = Text(
    "Капитан молчит, пока его команда отгадывает", "Mute a captain while their team guesses"
)
CAPTAINS_ARE_QUIET = Text(
    "За этим столом капитана не слышно, пока его команда отгадывает.",
    "At this table a captain is muted while their team guesses.",
)
HIDE_CAPTAINS = Text("Камера капитана тоже выключается", "Switch the captain's camera off too")
CAPTAINS_ARE_HIDDEN = Text(
    "За этим столом капитана не слышно и не видно, пока его команда отгадывает.",
    "At this table a captain is neither heard nor seen while their team guesses.",
)
CARRIED = Text("голос передаёт {name}", "heard through {name}")
OUTSIDE = Text("Звонок в другом приложении", "A call in another app")
OUTSIDE_AT = Text("Хозяин зовёт в звонок: {site}", "The host has a call at {site}")
OUTSIDE_HINT = Text(
    "Если кого-то не слышно, закрепите ссылку на другой звонок: её увидят все.",
    "If someone cannot be heard, pin a link to another call: everyone will see it.",
)
OUTSIDE_WARNING = Text(
    "Это чужой сайт, ссылку закрепил хозяин стола. Подключившись, вернитесь на эту вкладку.",
    "This is another site, and the host pinned its link. Come back to this tab once you have joined.",
)
NOT_A_LINK = Text(
    "Нужна ссылка вида https://example.org/call, не длиннее {n} знаков.",
    "It takes a link like https://example.org/call, of {n} characters at most.",
)
PIN = Text("Закрепить", "Pin")
UNPIN = Text("Открепить", "Unpin")
OPEN_LINK = Text("Открыть звонок", "Open the call")
MICROPHONE_ON = Text("микрофон включён", "microphone on")
MICROPHONE_OFF = Text("микрофон выключен", "microphone off")
UNHEARD = {
    Bar.ONLOOKER: Text("зритель, только слушает", "a spectator, only listening"),
    Bar.MUTED: Text("микрофон заглушён", "muted"),
    Bar.CAPTAIN: Text("молчит, пока команда отгадывает", "silent while the team guesses"),
}
NO_WAY = Text("нет прямой связи", "no direct link")
PICTURE_OF = Text("Видео: {name}", "Video: {name}")

YOU_ARE_MUTED = Text("Ваш микрофон выключен хозяином стола.", "The host has muted you.")
YOU_MAY_SPEAK = Text("Микрофон снова можно включить.", "You may switch your microphone on again.")
BARS = {
    Bar.ONLOOKER: Text("Во время игры зрители только слушают.", "Spectators only listen during a game."),
    Bar.MUTED: YOU_ARE_MUTED,
    Bar.CAPTAIN: Text("Капитан молчит, пока команда отгадывает.", "You are muted while your team guesses."),
}
NEEDS_TURN = Text("Для голоса нужен сервер TURN", "Voice needs a TURN server")
NEEDS_TURN_DETAIL = Text(
    "Ходы и чат доходят и без прямой связи, а голосу и видео в этом случае нужен сервер TURN. "
    "Попробуйте Wi-Fi или стол со своим сервером TURN. "
    "А ещё хозяин может закрепить здесь ссылку на другой звонок.",
    "Moves and chat get through without a direct link, but voice and video then need a TURN server. "
    "Try Wi-Fi, or a table with a TURN server of your own. The host can also pin another call's link here.",
)
STRAINED = Text("Слабая связь: бережём её для ходов", "Weak connection: moves come first")

FAILURES: dict[Source, dict[Failure, Text]] = {
    "microphone": {
        "denied": Text(
            "Нет доступа к микрофону. Разрешите его в настройках сайта. Играть, слушать и писать в чат "
            "можно и так.",
            "The microphone is blocked. Allow it in the site's settings. You can still play, listen and "
            "chat.",
        ),
        "missing": Text(
            "Микрофон не найден. Если ссылка открыта в мессенджере, откройте её в браузере. "
            "Играть, слушать и писать в чат можно и так.",
            "No microphone was found. If this page is inside a messenger, open it in a browser. "
            "You can still play, listen and chat.",
        ),
        "busy": Text(
            "Микрофон не включается: возможно, он занят другим приложением.",
            "The microphone will not start: another app may be using it.",
        ),
        "lost": Text(
            "Микрофон отключился. Включите его снова.", "The microphone stopped. Switch it on again."
        ),
    },
    "camera": {
        "denied": Text(
            "Нет доступа к камере. Разрешите его в настройках сайта.",
            "The camera is blocked. Allow it in the site's settings.",
        ),
        "missing": Text(
            "Камера не найдена. Если ссылка открыта в мессенджере, откройте её в браузере.",
            "No camera was found. If this page is inside a messenger, open it in a browser.",
        ),
        "busy": Text(
            "Камера не включается: возможно, она занята другим приложением.",
            "The camera will not start: another app may be using it.",
        ),
        "lost": Text("Камера отключилась. Включите её снова.", "The camera stopped. Switch it on again."),
    },
}
ENLARGE = Text("Увеличить: {name}", "Enlarge {name}")
SHRINK = Text("Уменьшить: {name}", "Shrink {name}")
FILL = Text("Лица", "Faces")
FILL_SCREEN = Text("Лица на весь экран", "Faces on the whole screen")
