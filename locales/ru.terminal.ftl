## The terminal chat

terminal-welcome = Doubletake в терминале. Вставьте сообщение или введите номер примера. Подробнее: :help.
terminal-offline = Без сети: сервис проверки не опрашивается, отвечают только локальные проверки.
terminal-sample-list = список-образец
terminal-example-listed = Ваша посылка задержана. Оплатите повторную доставку сегодня: https://parcel-fee.example/pay
terminal-example-lookalike = Необычный вход. Подтвердите аккаунт: https://binance.com-verify.example/login
terminal-example-relative = Мам, я потерял телефон, это мой новый номер. Срочно переведи мне 15 тысяч.
terminal-example-code = Это служба безопасности банка. Назовите код из СМС, чтобы отменить перевод.
terminal-help =
    Введите то, что отправили бы боту, или номер, чтобы нажать кнопку.
    :forward ТЕКСТ      переслать сообщение незнакомца
    :from ИМЯ | ТЕКСТ   переслать его от ИМЕНИ (без имени: скрытый отправитель)
    :file ПУТЬ [ТЕКСТ]  приложить файл с подписью
    :reply ТЕКСТ        ответить на последнее сообщение человека здесь
    :edit ТЕКСТ         изменить своё последнее сообщение
    :inline ТЕКСТ       вызвать бота как из другого чата
    :group              перейти в группу под охраной бота, где вы администратор
    :private            вернуться в личный чат
    :as ИМЯ             говорить от чужого лица (просто :as: снова вы)
    :timers             выполнить отложенную работу бота сейчас
    :quit               выйти
terminal-unknown = Такой команды нет. Список: :help.
terminal-needs-text = После команды нужен текст. Примеры: :help.
terminal-no-button = Кнопки с таким номером сейчас нет.
terminal-no-message = Такого сообщения здесь ещё нет.
terminal-no-file = Не удаётся прочитать файл { $path }.
terminal-too-long = Telegram допускает { $limit } символов в сообщении. Для длинных текстов есть doubletake check.
terminal-group-name = Тестовая группа
terminal-stranger = Незнакомец
terminal-owner = Владелец Группы
terminal-in-group-admin = Вы — { $name }, администратор группы. Чтобы писать как участник, введите :as ИМЯ.
terminal-in-group-member = Вы — { $name }, участник группы.
terminal-in-private = Вы — { $name }, в личном чате с ботом.
terminal-to-group = в группе
terminal-to-person = лично для { $name }
terminal-to-member = в группе, видит только { $name }
terminal-edited = изменено
terminal-deleted = Бот удалил сообщение от { $name }: { $text }
terminal-muted = Бот запретил писать: { $name }.
terminal-banned = Бот заблокировал: { $name }.
terminal-restored = Бот снял наказание: { $name }.
terminal-link = Эта кнопка открывает { $url }

## The command line

cli-usage =
    Использование: doubletake [КОМАНДА]

    run                  работать в Telegram (по умолчанию, если задан BOT_TOKEN)
    chat                 тот же бот в терминале (по умолчанию без токена)
    check [ТЕКСТ]        проверить сообщение из аргумента или стандартного ввода
      --file ПУТЬ        приложить файл; можно повторять
      --region CC        страна местных телефонных номеров, например RU
      --json             вывести результат в JSON
      --jsonl            читать строки {"{"}"id", "text", "region"{"}"} и выводить результат для каждой
    doctor [--probe]     проверить настройку; --probe делает платные запросы
    feeds [list]         обновить и показать списки угроз; list — только показать
    backup ФАЙЛ          скопировать базу данных, даже когда бот работает
    restore ФАЙЛ         восстановить копию, когда бот остановлен

    --offline            не открывать никаких соединений
    --help, --version

    Коды выхода check: 0 (ничего не известно), 1 (подозрительно или опасно), 2 (неверный вызов), 3 (проверено не всё).
    Настройки берутся из окружения и файла .env: см. .env.example.
cli-see-help = См. doubletake --help.
cli-unknown-command = Команды «{ $name }» нет.
cli-no-token = BOT_TOKEN не задан, поэтому бот работает в терминале, а не в Telegram.
cli-nothing-to-check = Проверять нечего: укажите текст, передайте его на ввод или используйте --file.
cli-not-text = На входе не текст. Чтобы проверить картинку или запись, используйте --file.
cli-too-long = Текст длиннее предела в { $limit } символов.
cli-bad-region = Страна задаётся кодом из двух букв, например RU, US или VN.
cli-bad-line = Строка должна быть объектом JSON со строковым полем "text".
cli-lines-alone = --jsonl читает стандартный ввод и не принимает текст или файл.
cli-database-in-use = DATA_DIR: эту базу уже использует другой Doubletake. Остановите его или укажите отдельную папку.
cli-database-newer = DATA_DIR: базу записала более новая версия Doubletake, поэтому она осталась нетронутой. Обновитесь или восстановите копию этой версии.
cli-storage-failed = DATA_DIR: не удаётся работать с базой ({ $code }). Укажите папку с правом записи и свободным местом; если файл повреждён, восстановите копию.
cli-failed = Сбой Doubletake: { $reason }
