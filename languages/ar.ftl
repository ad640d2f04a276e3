### Simple Modern Standard Arabic, with Western digits, and vowel marks only where a word would be misread.
### Buttons are verbal nouns. A player is "you", in the masculine where a gender cannot be avoided. A and B are ships,
### so they are feminine. Left and right are the board's own.
###
### ship سفينة, strait مضيق, harbour ميناء, ocean محيط, square مربع, throw رمية, order أمر, move خطوة, turn دور,
### sail إبحار, launch إطلاق, missile صاروخ, block عرقلة, guard حماية, trap فخ, fuel وقود, level مرحلة,
### match مباراة, game لعبة, terms شروط, time bank رصيد الوقت, seat مقعد, invite دعوة, host صاحب الدعوة,
### watch مشاهدة, review مراجعة, replay إعادة, record سجل, puzzle لغز, streak سلسلة, voyage رحلة, captain قبطان,
### coach مدرب, hint تلميح, guess تخمين, Mastermind's code شفرة, its turn محاولة, its place خانة, a game's code رمز,
### tournament بطولة, organiser منظم, standings ترتيب, pass تصريح, rehearsal تجربة, server خادم

## The language itself

language-name = العربية
language-direction = rtl

## Numbers and lists

number-thousands = ,
number-decimal = { $whole }.{ $tenths }
list-comma = { $first }،{ "\u200F" } { $next }
list-and = { $first } و{ $last }
list-or = { $first } أو { $last }
list-sentences = { $first } { $next }

## Words that many screens use

common-direction =
    { $way ->
        [U] للأعلى
        [D] للأسفل
        [L] لليسار
       *[R] لليمين
    }
common-seconds =
    { $count ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوان
       *[other] { $count } ثانية
    }
common-minutes =
    { $count ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
       *[other] { $count } دقيقة
    }
common-hours =
    { $count ->
        [one] ساعة واحدة
        [two] ساعتان
        [few] { $count } ساعات
       *[other] { $count } ساعة
    }
common-days =
    { $count ->
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يوما
       *[other] { $count } يوم
    }

## The page before it starts

page-description = سفينتان ومضيق واحد. من يصل أولا؟
page-needs-script = تحتاج Missile Crisis إلى JavaScript، في متصفح من سنة 2023 أو أحدث.
download-no-answer = الخادم لا يجيب.
download-busy = الخادم مشغول.
download-intercepted = جاء الرد من جهة أخرى بينك وبين اللعبة (HTTP { $status }).

## The names of keys

keyboard-escape = Esc

## Around every screen of the terminal

screen-help = مساعدة

## The menu

game-islands = الجزر
game-islands-about = بحر جديد كل مرة. إبحار وعرقلة وحماية.
game-classic = كلاسيكية 1962
game-classic-about = ارم ستة لتبحر. الفوز لصاحب الحظ.
menu-join = انضمام
menu-watch = مشاهدة
game-mastermind = العقل المدبر
game-mastermind-about = اكتشف الشفرة المخفية.
menu-computer = اللعب ضد الحاسوب
menu-quick = مباراة سريعة
menu-resume = متابعة
menu-voyage = الرحلة
menu-puzzle-about = ابحث عن أفضل دور.
menu-lesson = طريقة اللعب
menu-progress = التقدم
menu-puzzles = الألغاز
menu-more = المزيد

## The page's first screen

home-progress = التقدم والمراجعات
home-strength = القوة والشروط
home-friend = لعبة جديدة
home-quick-about = مع أي لاعب هنا
home-voyage-about = اهزم القباطنة
home-voyage-beaten =
    هزمت { $beaten ->
        [one] قبطانا واحدا
        [two] قبطانين
        [few] { $beaten } قباطنة
        [many] { $beaten } قبطانا
       *[other] { $beaten } قبطان
    }
home-pair = اثنان على جهاز
home-pair-about = بالتناوب
home-tournament-about = للصف كله
home-watch-about = أفضل لعبة جارية
home-puzzle = لغز اليوم
home-puzzle-tomorrow = لغز جديد غدا
home-puzzle-solved = تم حله. السلسلة: { $streak }
home-puzzle-new = جديد! السلسلة: { $streak }
home-puzzles-about = على مستواك
home-by-invitation = اللعب هنا بدعوة. افتح رابط صديقك، أو اكتب رمزه.
storage-blocked = هذا المتصفح لا يحفظ ألعابك وتقدمك، فستضيع بإغلاق الصفحة. التخزين فيه ممنوع أو ممتلئ.
page-close = إغلاق
page-back = رجوع
page-reload = تحديث الصفحة
page-try-again = حاول مرة أخرى
page-loading = جارٍ التحميل…

## Settings

language-setting = اللغة
language-of-browser = لغة المتصفح
language-needs-cookies = هذا المتصفح يمنع ملفات الارتباط، فلا يحفظ اللغة. اسمح بها، أو غيّر لغة المتصفح نفسه.
settings-sound = الصوت

## Lists in the menu

pick-row = { $title }: { $about }

## Names, invites and servers

ask-file-save = حفظ
ask-code = معك رمز؟
ask-code-find = بحث
address-unknown = لا شيء في هذا العنوان.
address-advice = الرمز ستة حروف لاتينية وأرقام، ليس فيها A E I O U. تأكد منه وحاول مرة أخرى.
ask-name-label = اسمك

## Setting up a game

strength-easy = سهل
strength-normal = عادي
strength-hard = صعب
strength-expert = خبير
setup-game = اللعبة
setup-play = اللعب
setup-together = معا، الآن
setup-days =
    { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    } للدور
setup-days-about = كل منكما يلعب دوره متى شاء. من يتأخر يخسر المباراة.
setup-together-about = أو العبا على أيام، إن اختلفت أوقاتكما.
setup-who-joins = من ينضم
setup-who-watches = من يشاهد
setup-friends = الأصدقاء
setup-friends-about = من معه رابطك فقط.
setup-anyone = الجميع
setup-anyone-about = ستظهر في قائمة الألعاب.
setup-strength = القوة
setup-terms-next = بعد هذا تختار المراحل والوقت.
setup-difficulty = الصعوبة
setup-code =
    الشفرة { $terms }. اكتشفها في { $turns ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $turns } محاولات
       *[other] { $turns } محاولة
    }.
setup-best =
    أفضل نتيجة لك: { $best ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $best } محاولات
       *[other] { $best } محاولة
    }.
setup-first-player = اللاعب الأول
setup-second-player = اللاعب الثاني
setup-pair-about = يستمر حساب النتيجة ما دمتما تلعبان من جديد.
setup-go = هيا
setup-no-bank = بلا

## A server's list of games

lobby-join = انضمام إلى { $names }
lobby-watch = مشاهدة { $names }
lobby-title = الألعاب
lobby-following = في انتظار المباراة التالية…
lobby-looking = جارٍ البحث…
lobby-here = الألعاب هنا
lobby-empty-start = لا ألعاب بعد. ابدأ واحدة!
lobby-more = ألعاب أخرى
lobby-gone = لم تعد في القائمة.
search-waited = توقف البحث حتى عدت.

## Hosting, and who can use an invite

invite-this-computer = هذه الدعوة تعمل على هذا الحاسوب فقط.
invite-same-network = هذا الرابط يعمل على الشبكة نفسها فقط. للعب مع شخص بعيد، يشغّل صاحب الدعوة اللعبة مع { "\u2066" }--internet{ "\u2069" }.
invite-code = رمز اللعبة
invite-link = رابط هذه اللعبة
invite-copied = تم نسخ الرابط.
invite-not-copied = انسخ الرابط من مربعه.
invite-send = إرسال
invite-not-sent = تعذر إرسال الرابط. انسخه.
invite-qr = رمز QR لرابط اللاعبين

## The connection, and leaving a game

connection-stopped = توقف الخادم. اللعبة محفوظة، وستستمر حين يعود.
connection-lost = انقطع الاتصال. نحاول من جديد…
connection-lost-clock = انقطع الاتصال، وقد تكون الساعة ما زالت تعمل. نحاول من جديد…
connection-lost-claim = انقطع الاتصال. بعد دقيقة يمكن لخصمك طلب الفوز. نحاول من جديد…
connection-lost-safe = انقطع الاتصال. اللعبة محفوظة. نحاول من جديد…
connection-retrying = { $why } نحاول من جديد…
connection-needed-to-resign = يمكنك الاستسلام حين يعود الاتصال.
leaving-rematch = ستلغى المباراة الجديدة.
leaving-invite = ستلغى اللعبة، ولن تعمل دعوتها.
leaving-clock = الساعة لا تتوقف، فقد تخسر المباراة في غيابك.
connection-no-server = الخادم لم يظهر بعد. ما زلنا نحاول…

## Saved games

saved-forget-cost = لن يمكنك العودة إليها.
own-games = ألعابك
own-games-all = كل ألعابك ({ $count })
own-last-game = آخر لعبة لك
own-level = في المرحلة { $level }
own-unfinished = لم تكتمل
own-nobody = لم يأت أحد بعد
own-turn-to-agree =
    { $is_you ->
        [true] دورك للموافقة
       *[false] دور { $name } للموافقة
    }
own-score = المرحلة { $level }، لك { $own } ولخصمك { $other }
own-against = ضد { $opponent }
own-game-with-code = { $title }، اللعبة { $code }
own-remove-question = إزالة هذه اللعبة؟
own-cost = { $title }. { $cost }
answer-remove = نعم، إزالة
own-damaged = إنها تالفة، أو تحتاج إلى صفحة أحدث.
own-see = عرض
own-try = جرّب
own-go-on = متابعة
own-expired = انتهت مدتها وحذفت
own-elsewhere = ليست على هذا الخادم
own-unreadable = تتعذر قراءتها
own-invitation = دعوة
own-waiting = في انتظار صديق
own-tournaments = بطولاتك
own-older-tournaments = بطولات أقدم
own-role =
    { $role ->
        [organiser] من تنظيمك.
       *[player] شاركت فيها.
    } الرمز { $code }
organiser-forget-cost = لن يعود التحكم إلا بنسخة من رابطك الخاص.
own-forget-places = من دخلها من هذا الجهاز لن يستطيع العودة إلى مكانه.
own-forget-tournament = نسيان هذه البطولة؟
answer-forget = نعم، انسها
own-open = فتح
own-open-as =
    فتح: { $title }، { $role ->
        [organiser] للتنظيم
       *[player] للعب
    }
own-forget-as =
    نسيان: { $title }، { $role ->
        [organiser] للتنظيم
       *[player] للعب
    }

## Past games

past-won = فوز
past-lost = خسارة
past-drew = تعادل
past-mastermind = العقل المدبر، { $terms }
past-players = { $first } ضد { $second }
past-ending =
    { $ending ->
        [won] فزت.
        [lost] خسرت.
        [drawn] تعادل.
        [unplayed] ألغيت قبل أن تبدأ.
       *[over] انتهت.
    }
past-in-tournament = في بطولة
past-replay = الإعادة

## Tournaments: setting one up

tournament-name = بطولة
contest-classic = الكلاسيكية
common-title-usual =
    { $game ->
        [islands] بطولة الجزر
        [classic] البطولة الكلاسيكية
       *[mastermind] بطولة العقل المدبر
    }
tournament-new = بطولة جديدة
tournament-title = العنوان
tournament-lasts = المدة
tournament-each-game = كل لعبة
tournament-short = قصيرة
tournament-long = طويلة
tournament-make = إنشاء البطولة

## Tournaments: the way in

door-closed = الباب مغلق أمام اللاعبين الجدد.
door-too-late = انتهى الوقت، فلن يجد اللاعب الجديد لعبة.
pass-malformed = التصريح عشرة حروف لاتينية وأرقام، ليس فيها A E I O U. تأكد منه وحاول مرة أخرى.
contest-race = { $terms }. للفوز نقطتان، وللتعادل نقطة.
contest-code = العقل المدبر: { $terms }. لكل شفرة تكتشفها نقطة.
door-controls = فتح لوحة التحكم
door-ended = انتهت هذه البطولة.
door-made-up = لن يراه إلا المنظم. ستلعب باسم مستعار.
door-enter = دخول البطولة
door-someone-else = شخص آخر؟
pass-offer = معي تصريح
pass-label = تصريحك
pass-use = استعمال
door-go-on =
    { $is_named ->
        [true] متابعة باسم { $name }
       *[false] متابعة كما كنت
    }
door-see-result =
    { $is_named ->
        [true] عرض نتيجتك باسم { $name }
       *[false] عرض نتيجتك السابقة
    }
door-no-controls = لوحة التحكم ليست في هذا المتصفح. افتح رابط المنظم الخاص.

## Tournaments: how it stands

caption-closing = أكمل خلال { $left }!
caption-over = انتهت البطولة
tournament-calling = جارٍ الاتصال بالبطولة…
tournament-offline = انقطع الاتصال. النقاط محفوظة. نحاول من جديد…
common-title-rehearsal = تجربة: { $title }
tournament-paused = البطولة متوقفة مؤقتا. الساعات واقفة، ولن تبدأ لعبة جديدة.
tournament-closing = انتهى الوقت. للألعاب الأخيرة مهلة قصيرة لتكتمل.
live-none = لا لعبة جارية الآن.
timer-finished = انتهت
timer-waiting = لم تبدأ
timer-playing = الوقت الباقي
timer-closing = انتهى الوقت. آخر الألعاب
caption-clocks-stopped = توقف مؤقت: الساعات واقفة
caption-time-up = انتهى الوقت
tournament-making = جارٍ إنشاء البطولة…

## Tournaments: a player

player-rank =
    { $is_over ->
        [true] أنهيت البطولة
       *[false] أنت
    } في { $place }{ $is_shared ->
        [true] { " " }مكرر
       *[false] { "" }
    } من { $entrants }، { $points ->
        [0] بلا نقاط
       *[other] ولك { $points ->
            [one] نقطة واحدة
            [two] نقطتان
            [few] { $points } نقاط
           *[other] { $points } نقطة
        }
    }.
player-in = دخلت البطولة. تأتي لعبتك الأولى حين يبدأ المنظم.
player-next-code-in =
    شفرتك التالية بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوان
       *[other] { $seconds } ثانية
    }.
player-next-code = شفرتك التالية قادمة.
player-unpaired = في انتظار خصم. ستبدأ لعبتك وحدها.
player-game-resumed = البطولة مستمرة.
player-removed = أخرجك المنظم من البطولة.
player-place-gone = مكانك لم يعد هنا، أو انتقل إلى جهاز آخر. اسأل المنظم.
player-dead-link = هذا الرابط أو التصريح لا يوصل إلى مكان في البطولة. تأكد منه، أو اطلب تصريحا من المنظم.
player-someone-else = شخص آخر على هذا الجهاز
player-elsewhere = انتقل مكانك إلى نافذة أخرى أو جهاز آخر، واللعب مستمر هناك.
player-missed = هل أنت هنا؟ لا لعبة لك حتى تضغط «متابعة».
player-no-more-codes = سينتهي الوقت قبل شفرتك التالية.
player-no-game = لم تكمل أي لعبة.
player-last-uncounted = لعبتك الأخيرة لم تكتمل، فلم تحسب.
player-last-found = اكتشفت شفرتك الأخيرة.
player-last-missed = لم تكتشف شفرتك الأخيرة.
player-last-game =
    { $points ->
        [0] خسرت
        [1] تعادلت
       *[2] فزت
    } في لعبتك الأخيرة.
player-last-game-against =
    { $points ->
        [0] خسرت
        [1] تعادلت
       *[2] فزت
    } في لعبتك الأخيرة ضد { $opponent }.
player-watch = مشاهدة لعبة
player-stop-watching = إنهاء المشاهدة
player-puzzle = حل لغز
player-gain =
    { $points ->
        [0] لا نقاط.
       *[other] ربحت { $points ->
            [one] نقطة واحدة
            [two] نقطتين
            [few] { $points } نقاط
           *[other] { $points } نقطة
        }.
    }
player-going-on = نتابع بعد { $seconds }…
player-there = هل أنت هنا؟
player-name-now = اسمك هنا الآن { $name }.
player-unsaved = هذا المتصفح لا يحفظ مكانك، فاترك الصفحة مفتوحة.
player-last-foul = لعبتك الأخيرة لم تكن عادلة. { $why }

## Tournaments: the standings

standings-title = الترتيب
standings-players =
    { $count ->
        [0] لا لاعبين
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبا
       *[other] { $count } لاعب
    }
standings-points =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
standings-games =
    { $count ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    }
standings-away = غائب
standings-ordinal = المركز { $rank }
tiebreak-levels =
    { $count ->
        [one] مرحلة واحدة
        [two] مرحلتان
        [few] { $count } مراحل
       *[other] { $count } مرحلة
    }
tiebreak-opponents = نقاط الخصوم { $count }
tiebreak-guesses =
    { $count ->
        [one] تخمين واحد
        [two] تخمينان
        [few] { $count } تخمينات
        [many] { $count } تخمينا
       *[other] { $count } تخمين
    }
tiebreak-tries = محاولات أخرى: { $count }
tiebreak-code-order = عند التعادل يتقدم الأقل تخمينا في الشفرات المكتشفة، ثم الأكثر محاولة في غيرها.
tiebreak-race-order =
    عند التعادل يتقدم { $has_levels ->
        [true] من فاز بمراحل أكثر، ثم من
       *[false] من
    } جمع خصومه نقاطا أكثر.
standings-points-unit =
    { $points ->
        [few] نقاط
       *[other] نقطة
    }

## Tournaments: the organiser

organiser-offline = يمكن ذلك حين يعود الاتصال.
organiser-end-question = إنهاء البطولة؟
organiser-end-cost = لن تحسب الألعاب الجارية، ولا يمكن بدء البطولة من جديد.
organiser-remove-question = إخراج { $name }؟
organiser-remove-cost = يخرج اللاعب من الترتيب، ويخسر لعبته الجارية.
organiser-dismiss-question = إخراج الصف الوهمي؟
organiser-dismiss-cost = يخرجون من الترتيب. بعد بدء التجربة، يحتاج الصف الحقيقي إلى بطولة جديدة.
organiser-names-question = استعمال أسماء مستعارة؟
organiser-names-cost = يأخذ كل لاعب اسما مثل «قندس الشجاعة». وتبقى الأسماء الحقيقية ظاهرة لك.
organiser-give-back-question = إعادة مكان { $name }؟
organiser-rename = تغيير الاسم
organiser-players = اللاعبون
organiser-link = رابطك الخاص
organiser-unsaved = هذا المتصفح لا يحفظ لوحة التحكم، فانسخ رابطك الخاص.
tournament-code = الرمز
organiser-add-time = إضافة دقيقتين
organiser-close-door = إغلاق الباب
organiser-open-door = فتح الباب
organiser-names = استعارة أسماء
organiser-names-done = الأسماء مستعارة
organiser-players-link = رابط اللاعبين
organiser-end = إنهاء البطولة
organiser-projector = فتح شاشة العرض
organiser-projector-tip = افتح شاشة العرض لإظهار الرمز. يظهر اللاعبون هنا عند دخولهم.
organiser-search = بحث عن اسم
organiser-not-found = لا أحد بهذا الاسم.
organiser-entered-as = الاسم الأصلي: { $name }
organiser-change = تعديل
organiser-change-player = تعديل { $name }
answer-no = لا
organiser-end-yes = نعم، إنهاء
organiser-names-yes = نعم، أسماء مستعارة
organiser-dismiss-yes = نعم، إخراجهم
organiser-remove-open = يمكنه الدخول من جديد ما دام الباب مفتوحا.
organiser-give-back-effect = تحصل على تصريح يتابع به اللاعب بنقاطه على جهاز آخر. ويُمنع جهازه القديم.
organiser-give-back-yes = نعم، إنشاء تصريح
organiser-pass = تصريح { $name }
organiser-pass-warning = اعرضه على هذا اللاعب فقط.
organiser-pass-how = يمسحه بالكاميرا، أو يختار «معي تصريح» عند الباب.
organiser-pass-offline = اترك هذا مفتوحا حتى يعود الاتصال.
organiser-forget-question = نسيان لوحة التحكم؟
organiser-forget-yes = نعم، انسها
organiser-new-name = الاسم الجديد
organiser-remove = إخراج
organiser-give-back = إعادة المكان على جهاز آخر
organiser-link-warning = يفتح لوحة التحكم على أي جهاز. من يملكه يدير البطولة، فأبعده عن الصف.
organiser-link-label = رابط المنظم
organiser-forget = نسيانها على هذا الجهاز
rehearsal-start = تجربة مع صف وهمي
rehearsal-advice =
    هذه تجربة بأطفال وهميين. { $is_waiting ->
        [true] اضغط «ابدأ» لتراهم يلعبون.
       *[false] للصف الحقيقي، أنشئ بطولة جديدة.
    }
rehearsal-dismiss = إخراج الصف الوهمي

## Tournaments: the projector

tournament-paused-title = توقف مؤقت
projector-stopped = توقف العداد.
projector-scan = امسح الرمز لتنضم
projector-scan-or-go = امسح الرمز، أو افتح
projector-some-players =
    { $entrants ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $entrants } لاعبين
        [many] { $entrants } لاعبا
       *[other] { $entrants } لاعب
    }، يظهر منهم { $shown }
projector-first = من سيكون الأول؟
projector-more = و{ $count } غيرهم.

## Tournaments: the results

standings-more = و{ $count } غيرهم
results-download-report = تنزيل تقريرك
results-report-about = جداول تبين كيف لعب كل طفل، بالأسماء التي كتبوها.
results-reviewing = جارٍ مراجعة الألعاب. قد يستغرق هذا دقيقة…
results-downloaded = ابحث في التنزيلات عن { $file }
results-button = النتائج والمراجعات
podium-title = منصة الفائزين
podium-empty = لم يسجل أحد أي نقطة.
results-missed = لم تُكتشف
results-found = اكتُشفت
results-against = { $outcome } ضد { $opponent }
results-title = النتائج
results-fetching = جارٍ تحميل النتائج…
results-tip = اختر لعبة لمراجعتها، أو ► لإعادة عرضها.
results-rest = الباقي في جدول البيانات.
results-download = تنزيل جدول البيانات
results-replay = إعادة اللعبة { $code }

## Players

player-unnamed = اللاعب { $ship }
player-is-away = { $name } ليس هنا.
player-taking-lesson = { $name } في الدرس الآن.
player-arrived = { $name } هنا.
player-habit = { $name }: { $style }
player-you = { $name } (أنت)
player-joined =
    { $is_you ->
        [true] انضممت.
       *[false] انضم { $name }.
    }

## The rules

rules-name =
    { $rules ->
        [missiles] الصواريخ
        [islands] الجزر
       *[classic] الكلاسيكية
    }
rules-brief-classic = ارميا النرد بالتناوب. الستة تحرك سفينتك مربعا واحدا في الماء: للأعلى أو للأسفل أو لليسار أو لليمين. أول سفينة تصل إلى الهدف تفوز بالمرحلة. من يفوز بمراحل أكثر يفوز بالمباراة.
rules-brief-missiles = تسابقا إلى الهدف! كل رمية تعطيك أمرا أو أمرين. بالأمر تبحر مربعا واحدا، أو تطلق صاروخا يغلق مربعا من الماء. لا يمكن ضرب سفينة أو ميناء أو المضيق، ولا إغلاق آخر طريق لسفينة. أول رمية في المرحلة تنقص أمرا واحدا.
rules-brief-islands = تسابقا إلى الهدف، بين جزر متماثلة لكما. كل رمية تعطيك أمرا أو أمرين. بالأمر تبحر مربعا واحدا، أو تطلق صاروخا يغلق مربعا: لتعرقل السفينة الأخرى أو تحمي طريقك. لا يمكن إغلاق آخر طريق لسفينة. بعد 20 خطوة ينفد وقودك، فلا يمكنك إلا الاقتراب من الهدف.
rules-throws = الرمية 1 أو 2: أمر واحد. الرمية 3 أو 4 أو 5 أو 6: أمران.
rules-mastermind = يخفي الحاسوب شفرة من الأرقام، ولك عشر محاولات لاكتشافها. قد يتكرر الرقم فيها. بعد كل تخمين تعرف كم رقما صحيحا في خانته، وكم رقما صحيحا في خانة خاطئة. لكنك لا تعرف أيها! الخانة 1 هي التي على اليسار.
rules-claim = بعد انتظار لاعب غائب دقيقة، يمكنك طلب الفوز.
rules-clock =
    لكل رمية أو خطوة { $count ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوان
       *[other] { $count } ثانية
    }. من ينفد وقته يخسر المباراة.
rules-bank = ينقص رصيد وقتك أثناء دورك. إذا نفد خسرت المباراة.

## Waiting for a game

waiting-guest-gone = غادر صديقك. الدعوة ما زالت تعمل.
waiting-found-listed = أخذت المقعد الفارغ في لعبة من القائمة.
waiting-host-passed-over = صاحب الدعوة لم يجب، فالبحث مستمر.
waiting-other-game = هناك من ينتظر ليلعب لعبة «{ $rules }».
waiting-finding = جارٍ البحث عن اللعبة…
waiting-seeking = جارٍ البحث عن لاعب…
waiting-switch-button = الانتقال إلى { $rules }
waiting-computer-button = أو العب ضد الحاسوب
waiting-invites-you = دعوة لك من { $name }
waiting-invite-title = ادع صديقا
waiting-send-link-title = أرسل هذا الرابط إلى صديق
waiting-copy-link = نسخ الرابط
waiting-free-seat = مقعد فارغ
waiting-take-seat = خذ المقعد الفارغ
waiting-or-watch = أو ابق هنا للمشاهدة.
waiting-about-to-begin = ستبدأ اللعبة بعد قليل…
waiting-seat-free-again = غادر الضيف، والمقعد فارغ من جديد.
newcomer-invitation = أول مرة لك هنا؟ الدرس دقيقة واحدة، والمباراة تنتظرك.
newcomer-take-lesson = ابدأ الدرس

## The terms

terms-levels =
    { $count ->
        [1] المرحلة { $from }
       *[other] المراحل من { $from } إلى { $to }
    }
terms-levels-and-rules =
    { $rules ->
        [missiles] { $levels } مع الصواريخ
        [islands] { $levels } مع الجزر
       *[classic] { $levels }
    }
terms-first-to =
    { $is_crossing ->
        [true] السباق لعبور المضيق
       *[false] السباق إلى المضيق
    }
terms-each-turn = { $time } للدور
terms-each-bank = { $time } لكل لاعب في المباراة
terms-code =
    { $symbols ->
        [1] { $length ->
            [1] الرقم 1 فقط
           *[other] { $length ->
                [one] رقم واحد
                [two] رقمان
                [few] { $length } أرقام
                [many] { $length } رقما
               *[other] { $length } رقم
            } من 1 إلى 1
        }
       *[other] { $length ->
            [one] رقم واحد
            [two] رقمان
            [few] { $length } أرقام
            [many] { $length } رقما
           *[other] { $length } رقم
        } من 1 إلى { $symbols }
    }

## Choosing the terms

terms-goal =
    { $is_crossing ->
        [true] عبور المضيق
       *[false] بلوغ المضيق
    }
terms-rematch = مباراة جديدة، مع تبادل المقعدين.
terms-own-ship = سفينتك الآن { $ship }.
terms-first-level = أول مرحلة
terms-last-level = آخر مرحلة
terms-rules-row = القواعد
terms-goal-row = الهدف
terms-clock-row = وقت الدور
terms-bank-row = رصيد الوقت
terms-none = بلا
terms-start = ابدأ
terms-ready = أنا جاهز
terms-state =
    { $state ->
        [away] غائب
        [lesson] في الدرس
        [ready] جاهز!
        [other] جاهز بشروط أخرى
        [coming] في الطريق
       *[choosing] يختار
    }
terms-players-choosing = اللاعبان يختاران المراحل.
terms-choose = اختر لعبتك.
terms-waiting = في انتظار موافقة { $name }.
terms-wanted =
    { $is_you ->
        [true] اختيارك: { $terms }.
       *[false] اختيار { $name }: { $terms }.
    }
terms-do-you = هل توافق؟
terms-ship-of = سفينة { $name } الآن { $ship }.

## What a player did

deed-threw =
    { $is_you ->
        [true] رميتك: { $die }.
       *[false] رمية { $name }: { $die }.
    }
deed-sailed =
    { $is_you ->
        [true] أبحرت { $direction }.
       *[false] أبحرت سفينة { $name } { $direction }.
    }
deed-fired =
    { $is_you ->
        [true] أطلقت صاروخا.
       *[false] أطلقت سفينة { $name } صاروخا.
    }
deed-wins-level =
    { $is_you ->
        [true] فزت بالمرحلة { $level }!
       *[false] المرحلة { $level } من نصيب { $name }!
    }
deed-launched-at =
    { $is_you ->
        [true] أطلقت صاروخا أغلق { $square }.
       *[false] أطلقت سفينة { $name } صاروخا أغلق { $square }.
    }
deed-sailed-to =
    { $is_you ->
        [true] أبحرت { $direction } إلى { $square }.
       *[false] أبحرت سفينة { $name } { $direction } إلى { $square }.
    }
deed-level-begins = تبدأ المرحلة { $level }.
deed-none-yet = لم تتحرك أي سفينة بعد.

## Whose turn it is

turn-whose =
    { $is_you ->
        [true] دورك
       *[false] دور { $name }
    }
turn-sailing-home = لا فائدة من الصواريخ الآن، فهو سباق إلى الهدف. نبحر عنك…
turn-fuel-low =
    الوقود قليل! بعد { $count ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $count } خطوات
       *[other] { $count } خطوة
    } لن يمكنك إلا أخذ أقصر طريق إلى الهدف.
turn-fuel-gone = نفد وقودك. يمكنك الإبحار، لكن في أقصر طريق إلى الهدف فقط.
turn-cannot-sail =
    { $has_fuel ->
        [true] لا ماء في هذا الاتجاه، فأبحر { $directions }.
       *[false] بلا وقود لا يمكنك إلا الاقتراب، فأبحر { $directions }.
    }
headline-friend-here = صديقك هنا
headline-rematch = نلعب من جديد؟
turn-no-link = في انتظار الاتصال…
turn-throw =
    { $is_you ->
        [true] دورك. ارم النرد!
       *[false] دورك يا { $name } لرمي النرد!
    }
turn-throwing-for =
    { $is_you ->
        [true] نرمي عنك…
       *[false] نرمي عن { $name }…
    }
turn-sailing-home-for = لا فائدة من الصواريخ الآن. نبحر إلى الهدف عن { $name }…
turn-six = ستة!
turn-orders =
    معك { $count ->
        [one] أمر واحد
        [two] أمران
        [few] { $count } أوامر
        [many] { $count } أمرا
       *[other] { $count } أمر
    }{ $has_fuel ->
        [true] { "." }
       *[false] ، ولا وقود.
    }
turn-sail = أبحر { $directions }.
turn-sail-or-missile = أبحر { $directions }، أو أطلق صاروخا.
turn-other-throws = دور { $name } للرمي.
turn-other-orders = دور { $name } لإعطاء الأوامر.
turn-other-six = مع { $name } ستة!
turn-still-away = اللاعب الآخر ما زال غائبا.
turn-claim-soon =
    بعد أقل من { $count ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $count } ثوان
       *[other] { $count } ثانية
    } يمكنك طلب الفوز.
hint-coming = نفكر في تلميح…
hint-launch-here = أطلق هنا.
refusal-no-way =
    { $has_missiles ->
        [true] لا ماء مفتوح في هذا الاتجاه. ما زال الأمر معك: اختر اتجاها آخر.
       *[false] لا ماء في هذا الاتجاه. ما زالت الستة معك: اختر اتجاها آخر.
    }

## Aiming a missile

aim-same-way =
    ما زالت { $ship } تحتاج إلى { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
aim-longer-way =
    تحتاج { $ship } إلى { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    } بدل { $before }.
aim-how-touch = اختر الماء الذي تريد إغلاقه، ثم أطلق.
aim-at = في { $square }: { $effect }
aim-cannot-hit = لا يمكنك ضرب { $square }.

## Beside the board

side-level = المرحلة { $level }
side-level-range = ({ $from } إلى { $to })
side-threw = رمية { $ship }: { $die }
side-auto = رمي تلقائي
side-watching = الجمهور { $count }
card-turn = الدور
card-bank = الرصيد
card-throws = رميات
card-to-go = للهدف
card-fuel = وقود
card-missiles =
    { $count ->
        [few] صواريخ
       *[other] صاروخ
    }
card-levels-won =
    { $count ->
       *[other] مرات الفوز
    }
card-won = فوز
odds-title = الفرص
odds-label =
    { $is_exact ->
        [true] للفوز بالمرحلة
       *[false] للفوز، تقريبا
    }
odds-graph = بدأت فرصة { $name } عند { $first }%، وتراوحت بين { $least }% و{ $most }%.
odds-none = لم تحسب الفرص بعد.
card-you = (أنت)

## The board in words

board-square = الصف { $row }، العمود { $column }
board-guess = { $code }: { $exact } في الخانة الصحيحة، و{ $misplaced } في خانة خاطئة.
board-islands =
    { $count ->
        [0] لا جزر.
       *[other] { $count ->
            [one] جزيرة واحدة
            [two] جزيرتان
            [few] { $count } جزر
           *[other] { $count } جزيرة
        }: { $squares }.
    }
board-closed =
    { $count ->
        [0] لا ماء مغلق.
       *[other] الماء المغلق { $count ->
            [one] مربع واحد
            [two] مربعان
            [few] { $count } مربعات
            [many] { $count } مربعا
           *[other] { $count } مربع
        }: { $squares }.
    }
board-size =
    بحر من { $count ->
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفا
       *[other] { $count } صف
    }.
board-ship-of =
    { $is_you ->
        [true] سفينتك
       *[false] سفينة { $name }
    }
board-ship-and-star = { $ship } في { $square }، ونجمتها في { $goal }.
board-ship-and-way =
    { $ship } في { $square }، ونجمتها في { $goal }، على بعد { $count ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $count } خطوات
       *[other] { $count } خطوة
    }.

## Talk

talk-hello = مرحبا!
talk-good-luck = بالتوفيق!
talk-nice-move = حركة جميلة!
talk-wow = مدهش!
talk-hooray = يا سلام!
talk-good-game = لعبة ممتعة!
talk-said = { $name }: { $phrase }
talk-watcher-said = مشاهد: { $phrase }
talk-title = قل شيئا
talk-hide = إخفاء كلام الآخرين

## Buttons and questions at a table

ask-claim-cost = تنتهي المباراة الآن، ويخسرها اللاعب الآخر.
ask-call-off-cost = ستترك مقعدك، ولن يمكنك العودة إليه.
control-throw = رمي
control-missile = صاروخ
control-launch = إطلاق
control-hint = تلميح
control-put-missile-away = إرجاع الصاروخ
control-arrow =
    { $is_aiming ->
        [true] تصويب { $direction }
       *[false] إبحار { $direction }
    }
control-claim-the-win = طلب الفوز
tool-auto = تلقائي
tool-coach = المدرب
tool-talk = كلام
tool-invite = دعوة
tool-give-up = استسلام
tool-call-off = إلغاء
tool-other-device = جهاز آخر
tool-leave = مغادرة
tool-own-seat = اللعب هنا باسم { $name }
tool-invite-title = ادع أصدقاءك للمشاهدة
ask-keep-playing = متابعة اللعب
ask-stay = البقاء
ask-hint = تريد تلميحا؟
ask-hint-cost = الفوز بالتلميحات يفتح القبطان التالي، لكن النجمة للفوز من دونها فقط.
ask-hint-yes = نعم، تلميح
ask-give-up = تريد الاستسلام؟
ask-give-up-cost = ستخسر هذه اللعبة.
ask-give-up-turn = هذا دور { $loser }، فستكون المباراة من نصيب { $winner }.
ask-give-up-code =
    { $has_wait ->
        [true] سترى الشفرة، وتنتظر التالية 30 ثانية.
       *[false] سترى الشفرة.
    }
ask-give-up-yes = نعم، أستسلم
ask-claim = تطلب الفوز؟
ask-claim-no = سأنتظر
ask-claim-yes = نعم، أطلبه
ask-call-off = إلغاء اللعبة؟
ask-call-off-offline = يمكنك ذلك حين يعود الاتصال.
ask-call-off-no = إبقاؤها
ask-call-off-yes = نعم، إلغاؤها
ask-leave = مغادرة اللعبة؟
ask-leave-clock-soon = إذا بدأت اللعبة في غيابك، فسيحسب وقتك.
ask-leave-claim = يمكنك العودة إليها. إذا انتظرك اللاعب الآخر دقيقة، فله أن يطلب الفوز.
ask-leave-waits = يمكنك العودة إليها.
ask-leave-yes = نعم، أغادر

## Games by days

days-two-units = { $large } و{ $small }
time-left = الباقي { $time }
days-missed-turn =
    { $is_you ->
        [true] أنت { $deeds }.
       *[false] سفينة { $name } { $deeds }.
    }
days-deed =
    { $deed ->
        [threw] { $is_you ->
            [true] رميت
           *[false] رمت
        } { $value }
        [sailed] أبحرت { $value }
        [fired] أطلقت صاروخا
       *[won] { $is_you ->
            [true] فزت
           *[false] فازت
        } بالمرحلة { $value }
    }
days-closing-temporary = هذا العنوان لن يدوم. قبل أن تذهب، احفظ رابطك من «جهاز آخر».
days-closing-hosted = يمكنك إغلاق الصفحة، والعودة حين تكون اللعبة مفتوحة عند صديقك.
days-closing = يمكنك إغلاق الصفحة، والعودة عند دورك.
days-rule-page = العب دورك متى شئت، وأغلق الصفحة بين الأدوار. من لا يكمل دوره في الوقت يخسر المباراة.
days-may-close = يمكنك إغلاق الصفحة: تبقى اللعبة في شاشتها الأولى.
days-deadline = { $turn }: { $left }
days-since = في غيابك:

## Moving a seat

moving-warning = من يملك هذا الرابط يلعب باسمك، فلا تعرضه على أحد.
moving-no-star = لا نجمة لمباراة تنتقل إلى جهاز آخر.
sentence-of = { $words }.
moving-button = الانتقال إلى جهاز آخر
moving-how-page = افتحه على جهازك الآخر.
moving-link-label = الرابط الخاص
moving-code-label = رمز QR للرابط الخاص
moving-code-coming = جارٍ رسم رمز QR…
moving-accept-there = وافق على هذه اللعبة من جهازك الآخر
moving-accept-there-why = بدأت هناك، وذلك الجهاز وحده يختم نردها. بعدها يمكنك اللعب هنا.
moving-arrival =
    في هذا الرابط الخاص { $kind ->
        [seat] مقعد لاعب في اللعبة
       *[place] مكان لاعب في البطولة
    } { $code }. إن كان لك، فتابع هنا.
moving-play-here = اللعب هنا
moving-play-here-instead = نقل اللعب إلى هنا
moving-opened-elsewhere = فُتحت هذه اللعبة في مكان آخر، وهي مستمرة هناك.
moving-link-cut-off = هذا الرابط الخاص ناقص. انسخه كله وحاول مرة أخرى.
moving-link-newer = هذا الرابط الخاص من نسخة أحدث من اللعبة، ولا تستطيع هذه الصفحة قراءته.
moving-link-dead = هذا الرابط الخاص لا يوصل إلى مقعد. أنشئ غيره على الجهاز الذي فيه اللعبة.
moving-new-link-button = للعبة رابط جديد؟
moving-new-link-title = للعبة رابط جديد
moving-new-link-how = إذا أرسل لك صاحب الدعوة رابطا جديدا، فالصقه هنا. مقعدك ينتقل معك، فلا تستعمل إلا رابطه.
moving-new-link-field = رابطه
moving-new-link-bad = ليس في هذا عنوان. الصق الرابط كله.
moving-new-link-go = الذهاب إليه

## Losing a seat or a game

trouble-busy = الخادم مشغول. نحاول من جديد…
trouble-wrong-store =
    { $what ->
        [tournament] بطولتك
       *[game] لعبتك
    } ليست على هذا الخادم. هل تم تشغيله من مجلد آخر؟ هذا المتصفح يحفظ مكانك، ويتابع حين يعود الخادم الصحيح.
trouble-cannot-save = هذا المتصفح لا يحفظ اللعبة، فاترك الصفحة مفتوحة.
trouble-seat-freed-watching = غبت طويلا، فلم يعد المقعد لك.
trouble-full = اكتمل عدد اللاعبين، فأنت تشاهد.
trouble-expired = انتهت مدة هذه اللعبة، وحذفها الخادم.
trouble-out-of-order-page = اختلط ترتيب اللعبة على الخادم. حدّث الصفحة لتلحق بها.
trouble-moved-to-rematch = انتقل اللاعبان إلى مباراة جديدة.
called-off-by-you = لقد ألغيت اللعبة.
called-off-because =
    أُلغيت اللعبة { $cause ->
        [you_left] لأنك غادرت.
        [host_left] لأن صاحب الدعوة غادر.
        [other_left] لأن اللاعب الآخر غادر.
        [you_silent] لأنك غبت طويلا.
        [other_silent] لأن اللاعب الآخر غاب طويلا.
        [not_agreed] لأن الاتفاق على الشروط تأخر.
       *[unknown] قبل أن تبدأ.
    }
called-off-rematch =
    لا مباراة جديدة، { $cause ->
        [you_left] لأنك غادرت.
        [other_left] لأن اللاعب الآخر غادر.
        [you_silent] لأنك غبت طويلا.
        [other_silent] لأن اللاعب الآخر غاب طويلا.
        [not_agreed] لأن الاتفاق على الشروط تأخر.
       *[unknown] لأن اللعبة أُلغيت.
    }
called-off-unaccepted = أُلغيت تلك المباراة قبل أن توافق عليها.
called-off-search-goes-on = لم تبدأ تلك المباراة، فالبحث مستمر.
called-off-new-invite = غادر صديقك، وهذه دعوة جديدة.
called-off-you-missed = لم تكن هنا، فلم تبدأ تلك اللعبة ولن تحسب.
called-off-other-missed = لم يحضر اللاعب الآخر، فلم تبدأ تلك اللعبة ولن تحسب.
called-off-not-counted = أُلغيت تلك اللعبة، ولن تحسب.

## The end of a game

ending-found-code =
    { $is_you ->
        [true] اكتشفت
       *[false] اكتشف { $name }
    } الشفرة في { $count ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $count } محاولات
       *[other] { $count } محاولة
    }!
ending-out-of-turns =
    { $is_you ->
        [true] نفدت محاولاتك.
       *[false] نفدت محاولات { $name }.
    }
ending-gave-up =
    { $is_you ->
        [true] لقد استسلمت.
       *[false] انتهت اللعبة باستسلام { $name }.
    }
ending-out-of-bank =
    { $is_you ->
        [true] نفد رصيد وقتك كله.
       *[false] نفد رصيد وقت { $name } كله.
    }
ending-out-of-time =
    { $is_you ->
        [true] نفد وقتك.
       *[false] نفد وقت { $name }.
    }
ending-left-tournament =
    { $is_you ->
        [true] غبت طويلا أو غادرت البطولة.
       *[false] غاب { $name } طويلا أو غادر البطولة.
    }
ending-stayed-away =
    { $is_you ->
        [true] طال غيابك.
       *[false] طال غياب { $name }.
    }
ending-wins-match =
    { $is_you ->
        [true] فزت بالمباراة.
       *[false] المباراة من نصيب { $name }.
    }
ending-wins-by =
    { $is_you ->
        [true] فزت بالمباراة
       *[false] المباراة من نصيب { $name }
    }، بنتيجة { $won } مقابل { $lost }.
ending-wins-early =
    { $is_you ->
        [true] فزت بالمباراة
       *[false] المباراة من نصيب { $name }
    }، بنتيجة { $won } مقابل { $lost }، قبل النهاية { $spare ->
        [one] بمرحلة
        [two] بمرحلتين
       *[other] بـ{ $spare } مراحل
    }.
ending-draw = تعادل، { $score } لكل لاعب.
ending-called-off = أُلغيت اللعبة.
ending-over = انتهت اللعبة.
ending-series = مرات الفوز: { $first } { $first_wins }، { $second } { $second_wins }.
ending-sixes =
    { $name }: { $sixes ->
        [0] لم تظهر الستة
       *[other] ظهرت الستة { $sixes ->
            [one] مرة واحدة
            [two] مرتين
            [few] { $sixes } مرات
           *[other] { $sixes } مرة
        }
    } في { $throws ->
        [one] رمية واحدة
        [two] رميتين
        [few] { $throws } رميات
       *[other] { $throws } رمية
    }، والمتوقع { $expected }.
ending-title-wins =
    { $is_you ->
        [true] فزت!
       *[false] الفائز { $name }!
    }
ending-title-draw = تعادل
ending-best =
    رقمك القياسي: { $count ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
       *[other] { $count } محاولة
    }.
ending-star-earned = بلا تلميحات، فالنجمة لك!
ending-star-kept = نجمتك باقية لك.
ending-star-missed = النجمة للفوز بلا تلميحات، على جهاز واحد.
ending-play-again = مرة أخرى
ending-take-back = سحب الطلب
ending-review = مراجعة
ending-voyage = الرحلة
ending-save-record = حفظ السجل
rematch-wanted = طلب من { $name } للعب مرة أخرى.
rematch-waiting = في انتظار موافقة اللاعب الآخر.
rematch-needs-both = المباراة الجديدة تحتاج إلى حضوركما معا.
rematch-other-gone = غادر اللاعب الآخر.
ending-in-all =
    مجموعك: فوز { $won }، خسارة { $lost }{ $drawn ->
        [0] { "." }
       *[other] ، تعادل { $drawn }.
    }

## Fairness

verdict-checking = جارٍ التحقق…
verdict-fair =
    { $is_code ->
        [true] تم التحقق: الشفرة لم تتغير.
       *[false] تم التحقق من كل رمية: النرد عادل.
    }
verdict-consistent =
    كل { $is_code ->
        [true] الإجابات
       *[false] الرميات
    } سليمة، لكن هذا الجهاز لم ير البداية.
verdict-foul = تحذير: هذه اللعبة لم تكن عادلة! { $why }
verdict-unchecked = تحذير: تعذر التحقق من هذه اللعبة، فسجلها مفقود أو من نسخة أحدث.
foul-tampered = تحذير: غيّر الخادم ختم النرد، فهذه اللعبة غير عادلة وقد غادرتها.
foul-false-board = تحذير: أرسل الخادم لوحة مزيفة، فهذه اللعبة غير عادلة وقد غادرتها.
foul-salt = إحدى القيم العشوائية ليست هي المختومة.
foul-commitments = تغير ختم النرد.
foul-throw = الرمية { $number } ليست ما يعطيه النرد المختوم.
foul-throw-missing = الرمية { $number } محذوفة.
foul-thrower = الرمية { $number } ذهبت إلى غير صاحبها.
foul-board = لوحة المرحلة { $level } مزيفة.
foul-code = الشفرة ليست هي الشفرة المختومة.
foul-answer = إحدى الإجابات ليست ما تعطيه الشفرة المختومة.
foul-event = وصل الحدث { $number } بصورتين مختلفتين.
foul-record = هذا ليس سجل اللعبة التي جرت.

## Replays

replay-title-level = الإعادة: المرحلة { $level }
replay-coming = جارٍ تجهيز الإعادة…
replay-begins = تبدأ اللعبة.
replay-step = الخطوة
replay-first = الخطوة الأولى
replay-back = الخطوة السابقة
replay-forward = الخطوة التالية
replay-last = الخطوة الأخيرة
replay-play = تشغيل
replay-pause = إيقاف مؤقت

## Watching

watch-looking = جارٍ البحث عن أفضل لعبة…
watch-none = لا لعبة جارية في القائمة الآن. ستظهر التالية هنا.
watch-still = لا أحد يتحرك في ألعاب القائمة. أول لعبة تتحرك ستظهر هنا.
watch-invited-only = اللعب هنا بدعوة.
watch-go-home = إلى البداية

## Help

help-classic-page = النجمة هي الهدف. أغلب الرميات ليست ستة، لذلك ترمي اللعبة عنك ما دام «تلقائي» يعمل. وتنتظرك كلما كان لك اختيار.
help-missiles-page = النقاط والمعينات تبين أقصر طريق لكل سفينة إلى نجمتها. من يفوز بمراحل أكثر يفوز بالمباراة.
help-cross-out = إذا تأكدت أن رقما ليس في الشفرة، فاشطبه. وفي الجدول يمكنك شطبه من خانة واحدة.
help-coach-page = المدرب لا يعرف إلا ما تعرفه. يريك الصف الذي يخالفه تخمينك. التلميح يقول أين تنظر، ثم ماذا هناك، وبعدها فقط يقترح تخمينا.
help-islands-page = من يبدأ يأخذ أمرا واحدا على الأكثر. تنتهي المباراة حين يستحيل اللحاق بالمتقدم.

## What is good about a turn

praise-goal = هذا يوصل إلى الهدف.
praise-trap = هذا ينصب فخا: الآن { $threat }.
praise-trap-start = هذا يبدأ فخا، بإغلاق ماء في محيط { $other }.
praise-closes = هذا يغلق ماء في محيط { $other }.
praise-block =
    هذا يعرقل { $other }، فيزيد طريقها { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
praise-block-twice =
    هذا يعرقل { $other } بصاروخين، فيزيد طريقها { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
praise-guard =
    { $is_second ->
        [true] وهو أيضا
       *[false] هذا
    } يحمي { $ship }: { $safety }.
praise-guard-start =
    { $is_second ->
        [true] وهو أيضا
       *[false] هذا
    } يبدأ حماية، بإغلاق ماء في محيط { $ship } نفسها.
praise-closes-own =
    { $is_second ->
        [true] وهو أيضا
       *[false] هذا
    } يغلق ماء في محيط { $ship } نفسها.
praise-escape = هذا يبتعد عن الخطر: { $safety }.
praise-way-round =
    هذا يأخذ طريقا آخر، فيبقى أمام { $ship } { $moves ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
praise-keeps =
    هذا يواصل الإبحار، ويوفر { $missiles ->
        [one] صاروخا واحدا
        [two] صاروخين
        [few] { $missiles } صواريخ
        [many] { $missiles } صاروخا
       *[other] { $missiles } صاروخ
    } لوقت لاحق.
praise-shortest =
    هذا يأخذ أقصر طريق، فيبقى أمام { $ship } { $moves ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
praise-threat =
    { $missiles ->
        [0] لا صواريخ مع { $shooter }
       *[other] { $moves ->
            [0] لا تستطيع
           *[other] تستطيع
        } { $shooter } { $missiles ->
            [1] بصاروخها الأخير
           *[other] بصاروخيها التاليين
        } تأخير { $victim }{ $moves ->
            [0] { "" }
           *[other] { " " }{ $moves ->
                [one] خطوة واحدة
                [two] خطوتين
                [few] { $moves } خطوات
               *[other] { $moves } خطوة
            }
        }
    }
praise-safety =
    { $moves ->
        [0] الآن { $threat }
       *[other] الآن { $threat } بدل { $was }
    }

## What is wrong with a turn

advice-missed-goal = كان بإمكان { $ship } الوصول إلى الهدف.
advice-wrong-turn =
    هذا اتجاه خاطئ، يترك أمام { $ship } { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-own-way-longer =
    هذا يزيد طريق { $ship } نفسها { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-wasted-guard =
    هذا يصرف صاروخا وخطوة في محيط { $ship } نفسها، { $left ->
        [0] ولا يبقى معها صواريخ
       *[other] ويبقى معها { $left ->
            [one] صاروخ واحد
            [two] صاروخان
            [few] { $left } صواريخ
            [many] { $left } صاروخا
           *[other] { $left } صاروخ
        }
    }.
advice-wasted-block =
    هذا لا يؤخر { $other } أبدا، { $left ->
        [0] ولا يبقى مع { $ship } صواريخ
       *[other] ويبقى مع { $ship } { $left ->
            [one] صاروخ واحد
            [two] صاروخان
            [few] { $left } صواريخ
            [many] { $left } صاروخا
           *[other] { $left } صاروخ
        }
    }.
advice-wasted-second =
    هذا يستعمل صاروخين لتأخير { $other } { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }، وصاروخ واحد يكفي لذلك.
advice-too-soon =
    { $is_big ->
        [true] هذا إطلاق مبكر، حتى لعرقلة كبيرة.
       *[false] هذا إطلاق مبكر.
    } إنه يؤخر { $other } { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }، { $left ->
        [0] ولا يبقى مع { $ship } صواريخ
       *[other] ويبقى مع { $ship } { $left ->
            [one] صاروخ واحد
            [two] صاروخان
            [few] { $left } صواريخ
            [many] { $left } صاروخا
           *[other] { $left } صاروخ
        }
    }.
advice-no-block =
    هذا يترك { $other } تبحر، وكانت العرقلة ستؤخرها { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-small-block =
    هذا يؤخر { $other } { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }، وكانت عرقلة أفضل ستؤخرها { $better ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $better } خطوات
       *[other] { $better } خطوة
    }.
advice-leaves-way-round = هذا يترك أمام { $other } طريقا آخر: { $threat }.
advice-no-trap =
    هذا لا ينصب فخا، وأمام { $other } { $moves ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-wrong-water =
    هذا يغلق المربع الخطأ، وأمام { $other } { $moves ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-way-open = هذا يترك طريق { $ship } مكشوفا: { $threat }.
advice-danger = هذا إبحار نحو الخطر: { $threat }.
advice-no-guard =
    هذا يترك { $ship } بلا حماية، { $missiles ->
        [0] ولا صواريخ مع { $other }
       *[other] ومع { $other } { $missiles ->
            [one] صاروخ واحد
            [two] صاروخان
            [few] { $missiles } صواريخ
            [many] { $missiles } صاروخا
           *[other] { $missiles } صاروخ
        }
    }.
advice-guard-gap =
    في هذه الحماية ثغرة، { $missiles ->
        [0] ولا صواريخ مع { $other }
       *[other] ومع { $other } { $missiles ->
            [one] صاروخ واحد
            [two] صاروخان
            [few] { $missiles } صواريخ
            [many] { $missiles } صاروخا
           *[other] { $missiles } صاروخ
        }
    }.
advice-riskier =
    هذا يأخذ الطريق الأخطر، { $missiles ->
        [0] ولا صواريخ مع { $other }
       *[other] ومع { $other } { $missiles ->
            [one] صاروخ واحد
            [two] صاروخان
            [few] { $missiles } صواريخ
            [many] { $missiles } صاروخا
           *[other] { $missiles } صاروخ
        }
    }.
advice-sequel =
    بعدها، في اللعبة المعروضة، تؤخر { $shooter } السفينة { $victim } { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.

## A line: the turns that the board plays out

advice-turn = السفينة { $ship } { $deeds }.
advice-deed-throw = ترمي { $die }
advice-deed-sail =
    تبحر { $way ->
        [U] للأعلى
        [D] للأسفل
        [L] لليسار
       *[R] لليمين
    }{ $is_twice ->
        [true] { " " }مرتين
       *[false] { "" }
    }
advice-deed-fire =
    تطلق { $is_twice ->
        [true] صاروخين
       *[false] صاروخا
    } في محيط { $other }
advice-deed-block =
    تطلق { $is_twice ->
        [true] صاروخين
       *[false] صاروخا
    } لتأخير { $other } { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }
advice-deed-guard =
    تطلق { $is_twice ->
        [true] صاروخين
       *[false] صاروخا
    } في محيطها
advice-sail-on = تواصل السفينتان الإبحار.
advice-line-won = تفوز { $ship } بالمرحلة.
advice-line-end =
    الآن أمام A{ "\u200F" } { $a ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $a } خطوات
       *[other] { $a } خطوة
    }، وأمام B{ "\u200F" } { $b ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $b } خطوات
       *[other] { $b } خطوة
    }.

## Tips

advice-tip-title =
    { $idea ->
        [sail] خذ أقصر طريق
        [block] عرقل في الوقت المناسب
        [hold] احتفظ بصاروخك
        [waste] لا تضيع صاروخا
        [trap] انصب فخا
        [guard] احم طريقك
       *[dodge] اختر الطريق الآمن
    }
advice-tip =
    { $idea ->
        [sail] الخطوة التي لا تقربك تضيع عليك خطوتين.
        [block] صوّب على طريق السفينة الأخرى في كل دور. أطلق إذا زاد طريقها 4 خطوات، أو إذا بقي أمامها 4 فقط.
        [hold] انتظر عرقلة تزيد 4 خطوات أو أكثر. وحين يبقى أمام السفينة الأخرى 4 فقط، خذ أي عرقلة.
        [waste] الإطلاق يكلفك صاروخا وخطوة. إن لم يؤخر أحدا ولم يحم شيئا، فالإبحار أفضل.
        [trap] انظر من أين ستلتف السفينة الأخرى. أغلق ذلك الطريق أيضا، فتبعدها عرقلتك أكثر بكثير.
        [guard] أغلق طريقك الطويل. آخر طريق لا يغلق أبدا، فيصير طريقك القصير آمنا.
       *[dodge] قبل أن تدخل مكانا ضيقا، انظر كم يمكن أن يرجعك صاروخ.
    }

## The sentence that opens a review

advice-ship-name = السفينة { $ship }
advice-called-off = أُلغيت المباراة، فلم يفز أحد.
advice-draw-better = انتهت بالتعادل، مع أن أداء { $name } كان أفضل.
advice-draw = انتهت بالتعادل، وكان الأداء متقاربا.
advice-won-resigned =
    جاء فوز { $winner } باستسلام { $loser }{ $has_slip ->
        [true] ، وأكثر ما أضر بفرصة { $loser } هو { $slip }.
       *[false] { "." }
    }
advice-won-timeout = جاء فوز { $winner } بنفاد وقت { $loser }.
advice-won-forfeit = جاء فوز { $winner } بغياب { $loser }.
advice-won-both =
    جاء فوز { $winner } بلعب أفضل وحظ أوفر{ $has_slip ->
        [true] ، وأكثر ما أضر بفرصة { $loser } هو { $slip }.
       *[false] { "." }
    }
advice-won-better =
    جاء فوز { $winner } بلعب أفضل{ $has_slip ->
        [true] ، وأكثر ما أضر بفرصة { $loser } هو { $slip }.
       *[false] { "." }
    }
advice-won-worse = كان أداء { $loser } أفضل، لكن النرد جعل المباراة من نصيب { $winner }.
advice-won-lucky =
    جاء فوز { $winner } بحظ أوفر في النرد{ $has_slip ->
        [true] ، وأكثر ما أضر بفرصة { $loser } هو { $slip }.
       *[false] { "." }
    }
advice-won-narrowly =
    جاء فوز { $winner } بلعب أفضل في الأدوار المهمة{ $has_slip ->
        [true] ، وأكثر ما أضر بفرصة { $loser } هو { $slip }.
       *[false] { "." }
    }
advice-slip =
    { $idea ->
        [sail] أخذ اتجاهات خاطئة
        [block] تفويت عرقلات كبيرة
        [hold] الإطلاق المبكر
        [waste] تضييع الصواريخ
        [trap] ترك طريق للالتفاف
        [guard] إهمال الحماية
       *[dodge] الإبحار نحو الخطر
    }
advice-costliest =
    بعد { $did ->
        [sail] الإبحار
        [launch] الإطلاق
       *[both] الإبحار والإطلاق
    } في الدور { $turn }، هبطت فرصة الفوز بالمرحلة { $level } من { $before }% إلى { $after }%. السبب: { $slip }.

## Why there is no review or verdict

advice-review-unfinished = لم تنته هذه المباراة، فلا يمكن مراجعتها بعد.
advice-review-no-race = لا سباق في هذه اللعبة، فلا شيء لمراجعته.
advice-review-too-long = في هذه المباراة أكثر من { $events } حدث، فهي أطول من أن تراجع.
advice-review-newer = هذه المباراة تحتاج إلى نسخة أحدث من اللعبة.
advice-review-unsound = هذا السجل لا يوافق القواعد والنرد، فلا يمكن مراجعته.
advice-no-more-orders = لا أوامر أخرى في هذا الدور.
advice-cannot-rate = لا يستطيع الحاسوب تقييم هذا الوضع.

## The lesson's three problems, each with what is said once it is solved

advice-lesson-sail = سفينتك هي A. أول سفينة تصل إلى النجمة تفوز. أبحر إليها!
advice-lesson-sailed = فزت بالمرحلة. كل رمية نرد تعطيك أمرا أو أمرين مثل هذا.
advice-lesson-block = السفينة B أقرب منك. أطلق صاروخا على الماء أمامها لتعرقلها.
advice-lesson-blocked = صار هذا الماء مغلقا، فزاد طريق B خطوتين. الصاروخ لا يغلق أبدا آخر طريق لسفينة.
advice-lesson-guard = تستطيع B أن تعرقلك أيضا. احم طريقك القصير: أطلق على طريقك الطويل، على اليمين.
advice-lesson-guarded = الطريق القصير الآن هو آخر طريق لك، وآخر طريق لا يغلق أبدا.

## How each captain plays

captain-pip = لا يطلق أبدا، ويخطئ الاتجاه أحيانا.
captain-dot = تبحر جيدا، وتصحو أحيانا لتطلق.
captain-bo = لا يرى إلا المربع الذي أمام سفينتك.
captain-fizz = لا ينتظر أبدا، ويطلق عند أول فرصة لتأخيرك.
captain-marlo = يحاول انتظار ضربة جيدة، لكن صبره ينفد.
captain-wren = ينتظر غالبا اللحظة المناسبة ليطلق.
captain-kit = يحسن توقيت كل ضربة، لكنه لا يحمي طريقه.
captain-tully = يعرف كيف يحمي طريقه، لكنه كثيرا ما ينسى.
captain-isla = تجيد العرقلة والحماية، لكنها تخطط لدور واحد فقط.
captain-nova = الخبيرة. تفكر بعيدا، ونادرا ما تخطئ.

## The Mastermind coach

coach-start =
    { $codes ->
        [1] هناك شفرة واحدة فقط.
       *[other] قد تكون أي واحدة من { $codes ->
            [one] شفرة واحدة
            [two] شفرتين
            [few] { $codes } شفرات
           *[other] { $codes } شفرة
        }.
    }
coach-remaining =
    { $codes ->
        [one] بقيت شفرة ممكنة واحدة.
        [two] بقيت شفرتان ممكنتان.
       *[other] بقيت { $codes } { $codes ->
            [few] شفرات
           *[other] شفرة
        } ممكنة.
    }
coach-answer =
    { $exact ->
        [0] { $misplaced ->
            [0] لا رقم من هذه في الشفرة
           *[other] { $misplaced ->
                [one] رقم واحد
                [two] رقمان
                [few] { $misplaced } أرقام
                [many] { $misplaced } رقما
               *[other] { $misplaced } رقم
            } من الشفرة، لكن في خانة خاطئة
        }
       *[other] { $exact ->
            [one] رقم واحد
            [two] رقمان
            [few] { $exact } أرقام
            [many] { $exact } رقما
           *[other] { $exact } رقم
        } في الخانة الصحيحة{ $misplaced ->
            [0] { "" }
           *[other] ، و{ $misplaced ->
                [one] رقم واحد
                [two] رقمان
                [few] { $misplaced } أرقام
                [many] { $misplaced } رقما
               *[other] { $misplaced } رقم
            } في خانة خاطئة
        }
    }
coach-objection-same =
    الصف { $row } مطابق { $is_draft ->
        [true] لهذا التخمين.
       *[false] للصف { $last }.
    }
coach-objection-right =
    الصف { $row } يستبعد { $is_draft ->
        [true] هذا التخمين
       *[false] الصف { $last }
    }: { $right ->
        [0] لا رقم فيه من الشفرة
       *[other] فيه { $right ->
            [one] رقم واحد
            [two] رقمان
            [few] { $right } أرقام
            [many] { $right } رقما
           *[other] { $right } رقم
        } من الشفرة
    }، لكن { $is_draft ->
        [true] هذا التخمين
       *[false] الصف { $last }
    } { $used ->
        [0] لا يستعمل شيئا من أرقامه.
       *[other] يستعمل من أرقامه { $used ->
            [one] رقما واحدا
            [two] رقمين
            [few] { $used } أرقام
            [many] { $used } رقما
           *[other] { $used } رقم
        }{ $is_fewer ->
            [true] { " " }فقط.
           *[false] { "." }
        }
    }
coach-objection-place =
    الصف { $row } يستبعد { $is_draft ->
        [true] هذا التخمين
       *[false] الصف { $last }
    }: { $right ->
        [0] لا رقم فيه
       *[other] فيه { $right ->
            [one] رقم واحد
            [two] رقمان
            [few] { $right } أرقام
            [many] { $right } رقما
           *[other] { $right } رقم
        }
    } في الخانة الصحيحة، لكن { $is_draft ->
        [true] هذا التخمين
       *[false] الصف { $last }
    } { $kept ->
        [0] لا يترك أي رقم في خانته.
       *[other] يترك { $kept ->
            [one] رقما واحدا
            [two] رقمين
            [few] { $kept } أرقام
            [many] { $kept } رقما
           *[other] { $kept } رقم
        }{ $is_fewer ->
            [true] { " " }فقط
           *[false] { "" }
        } في الخانة نفسها.
    }

## The coach's hints

coach-look-number =
    انظر إلى { $count ->
        [one] الصف
        [two] الصفين
       *[other] الصفوف
    } { $rows }. ماذا تستنتج عن الرقم { $number }؟
coach-look-place =
    انظر إلى { $count ->
        [one] الصف
        [two] الصفين
       *[other] الصفوف
    } { $rows }. ماذا تستنتج عن الخانة { $place }؟
coach-shows =
    نعرف من { $count ->
        [one] الصف
        [two] الصفين
       *[other] الصفوف
    } { $rows } أن { $fact }.
coach-fact-absent = الشفرة ليس فيها { $numbers }
coach-fact-present = الشفرة فيها الرقم { $number }
coach-fact-at = الخانة { $place } فيها الرقم { $number }
coach-fact-not-at = الخانة { $place } ليس فيها الرقم { $number }
coach-bring-back = لقد شطبت الرقم { $number }، فأرجعه.
coach-tried-absent =
    لا شفرة فيها الرقم { $number } تعطي { $count ->
        [one] هذه الإجابة
        [two] هاتين الإجابتين
       *[other] هذه الإجابات
    }.
coach-tried-present =
    لا شفرة بلا الرقم { $number } تعطي { $count ->
        [one] هذه الإجابة
        [two] هاتين الإجابتين
       *[other] هذه الإجابات
    }.
coach-tried-at =
    لا شفرة فيها رقم آخر هناك تعطي { $count ->
        [one] هذه الإجابة
        [two] هاتين الإجابتين
       *[other] هذه الإجابات
    }.
coach-tried-not-at =
    لا شفرة فيها الرقم { $number } هناك تعطي { $count ->
        [one] هذه الإجابة
        [two] هاتين الإجابتين
       *[other] هذه الإجابات
    }.
coach-how-none-right = لا رقم فيه صحيح، في أي خانة.
coach-how-all-right = كل أرقامه صحيحة، والخطأ في ترتيبها فقط.
coach-how-only-number = ليس فيه رقم آخر، وعدد الصحيح فيه { $right }.
coach-how-too-few =
    عدد الصحيح فيه { $right }، ومن دون الرقم { $number } { $left ->
        [0] لا يبقى فيه شيء
       *[other] لا يبقى فيه إلا { $left ->
            [one] رقم واحد
            [two] رقمان
            [few] { $left } أرقام
            [many] { $left } رقما
           *[other] { $left } رقم
        }
    }.
coach-how-none-placed = لا رقم فيه في الخانة الصحيحة.
coach-how-none-misplaced = لو كان كذلك، لكان الرقم { $number } في خانة خاطئة في الصف، وليس فيه رقم كهذا.
coach-how-cross-out = لا شيء صحيح في الصف { $empty }. اشطب أرقامه من الصف { $row }، وانظر ماذا يبقى.
coach-how-share-none = لا رقم مشترك بينهما، ومجموع الصحيح فيهما { $right }: أي الشفرة كلها.
coach-how-one-more = الفرق في الخانة { $place } فقط، والصف { $row } يزيد رقما في الخانة الصحيحة.
coach-how-no-more = الفرق في الخانة { $place } فقط، ولا يزيد أحدهما رقما في الخانة الصحيحة.
coach-no-clues = لا أدلة بعد، فأي تخمين مقبول. ستكون إجابته دليلك الأول.
coach-test = قد يفيدك التخمين ولو لم يكن الشفرة. أي الأرقام أو الخانات تعرف عنها أقل؟
coach-pretend = تخيل أن تخمينك التالي هو الشفرة. هل تبقى إجابة الصف { $row } كما هي؟
coach-untried = لم تجرب { $numbers } في أي صف بعد.
coach-try-first = جرّب { $code }. إنها بداية جيدة.
coach-try-test = جرّب { $code }. ليست الشفرة، لكن إجابتها ستخبرك بالكثير.
coach-try =
    جرّب { $code }. { $codes ->
        [1] إنها الشفرة الوحيدة التي توافق كل الصفوف.
        [two] إنها إحدى شفرتين توافقان كل الصفوف.
       *[other] إنها واحدة من { $codes } { $codes ->
            [few] شفرات
           *[other] شفرة
        } توافق كل الصفوف.
    }

## The coach's story of a finished game

coach-opening =
    { $codes ->
        [1] كانت هناك شفرة ممكنة واحدة.
       *[other] في البداية، كانت أي واحدة من { $codes ->
            [one] شفرة واحدة
            [two] شفرتين
            [few] { $codes } شفرات
           *[other] { $codes } شفرة
        } ممكنة.
    }
coach-title =
    { $kind ->
        [cracked] انكشفت!
        [nothing] لا جديد
        [last] الدليل الأخير
        [biggest] أكبر خطوة
        [clever] اختبار ذكي
        [useful] اختبار مفيد
        [missed] دليل فاتك
        [opening] البداية
        [lucky] إجابة محظوظة
        [strong] تخمين قوي
        [unlucky] إجابة بلا حظ
       *[closer] نقترب
    }
coach-win-certain = بقيت شفرة ممكنة واحدة، وكانت هذه.
coach-win-likely =
    كانت واحدة من { $codes ->
        [one] شفرة واحدة
        [two] شفرتين
        [few] { $codes } شفرات
       *[other] { $codes } شفرة
    }، وهذه هي.
coach-win-lucky =
    كان يمكن أن تكون أي واحدة من { $codes ->
        [one] شفرة واحدة
        [two] شفرتين
        [few] { $codes } شفرات
       *[other] { $codes } شفرة
    }، فيا له من حظ!
coach-left-all = إجابته لم تستبعد أي شفرة جديدة.
coach-left-one =
    من { $before ->
        [one] شفرة واحدة
        [two] شفرتين
        [few] { $before } شفرات
       *[other] { $before } شفرة
    }، أبقت إجابته واحدة فقط.
coach-left-few = أنقصت إجابته الشفرات من { $before } إلى { $after }.
coach-left-many =
    أبقت إجابته { $after } من { $before ->
        [one] شفرة واحدة
        [two] شفرتين
        [few] { $before } شفرات
       *[other] { $before } شفرة
    }.
coach-learned = هنا تأكد أن { $fact }.
coach-learned-two = هنا تأكد أن { $fact }، وأن { $second }.
coach-only-possible = لم تبق إلا الشفرة { $code }.
coach-agrees = كان المدرب سيختاره أيضا.
coach-would-try = كان المدرب سيجرب { $code }، فهو يستبعد أكثر في العادة.
coach-no-guess = لم يكن هناك أي تخمين.
coach-found-early = اكتُشفت الشفرة قبل أن تصير مؤكدة.
coach-found-at-once = اكتُشفت الشفرة فور أن أمكنت معرفتها.
coach-enough-clues = بعد الصف { $row }، كانت الأدلة تكفي لمعرفة الشفرة.
coach-still-possible = في النهاية، كان عدد الشفرات الممكنة { $codes }.
coach-all-fitted = كل تخمين وافق الصفوف التي فوقه.
coach-all-taught = كل تخمين كشف شيئا جديدا.
coach-next-time =
    في المرة القادمة، قارن كل تخمين بالصفوف التي فوقه: كان ذلك سيفيد في { $count ->
        [one] الصف
        [two] الصفين
       *[other] الصفوف
    } { $rows }.
coach-well-done = أحسنت!

## Buttons of the screens below

button-next = التالي
button-done = تم
button-cancel = إلغاء
button-take-back = تراجع
button-play = العب
button-send = إرسال
button-copy = نسخ

## The lesson

lesson-skip = تخطي
lesson-step = الدرس { $step } من { $steps }
lesson-short-title = الدرس
lesson-working = لحظة…
lesson-now-play = هيا نلعب!
lesson-ring = جرّب المربع ذا الحلقة الخضراء.
lesson-ring-at = إنه في { $square }.

## Any problem: in the lesson, a puzzle or a review

study-labelled = { $label }: { $words }
study-dice-same = النرد مثال، وهو نفسه في الحالتين.
study-dice = رميات النرد مثال فقط.
study-wrong = ليس الأفضل.
study-orders-given =
    { $is_rest ->
        [true] بقي معك
       *[false] معك
    } { $orders ->
        [one] أمر واحد
        [two] أمران
        [few] { $orders } أوامر
        [many] { $orders } أمرا
       *[other] { $orders } أمر
    }.
study-idea = الفكرة: { $title }
study-right = نعم!
study-sights = التصويب على { $square }.
study-sailed =
    { $is_second ->
        [true] ثم أبحرت
       *[false] أبحرت السفينة
    } { $way ->
        [U] للأعلى
        [D] للأسفل
        [L] لليسار
       *[R] لليمين
    }.
study-launched =
    { $is_second ->
        [true] ثم أطلقت
       *[false] أطلقت السفينة
    } على { $square }.
study-supplies =
    { $ship }: { $moves } للهدف{ $is_armed ->
        [true] ، { $missiles ->
            [0] لا صواريخ
            [one] صاروخ واحد
            [two] صاروخان
            [few] { $missiles } صواريخ
            [many] { $missiles } صاروخا
           *[other] { $missiles } صاروخ
        }
       *[false] { "" }
    }
study-orders-kept = أوامرك محفوظة.
study-waiting = في انتظار الخادم…
study-only-ways = يمكنك الإبحار { $ways } فقط.
study-how-to-sail = اضغط سهما لتبحر.
study-how-to-fire = لتطلق، اضغط الصاروخ، ثم الماء، ثم «إطلاق».
study-ask-again = اسأل مرة أخرى
study-you-are = سفينتك هي { $ship }.
study-before-turn = قبل الدور.
study-give-second = الآن أعط أمرك الثاني.
study-best = هذا أفضل دور.
study-worse = ليس جيدا جدا.
study-as-played = هذا ما حدث في المباراة.
study-better = أحسن، لكنه ليس الأفضل.
study-show-again = عرضه مرة أخرى
study-show-me = أرني
study-tab-worse = دور أسوأ
study-tab-best = أفضل دور
study-tab-own = ما لعبته
study-tab-better = الدور الأفضل
study-tab-played = ما حدث
study-tab-obvious = الدور المتوقع

## Playing on from a problem

practice-short-title = تدريب
practice-won = فزت بالمرحلة!
practice-free = التدريب لا يحسب.
practice-again = مرة أخرى
practice-skip = إلى الأمام
practice-play-on = متابعة اللعب
practice-from-here = اللعب من هنا

## Puzzles

puzzle-own-game =
    من لعبة لك، { $days ->
        [0] اليوم
       *[other] قبل { $days ->
            [one] يوم واحد
            [two] يومين
            [few] { $days } أيام
            [many] { $days } يوما
           *[other] { $days } يوم
        }
    }
puzzle-streak =
    السلسلة: { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }
puzzle-show-answer = عرض الحل؟
puzzle-past-days = أيام سابقة
puzzle-month-earlier = الشهر السابق
puzzle-month-later = الشهر التالي
puzzle-calendar-key = ✓ حللته، • جربته. لغز الاثنين هو الأسهل، ولغز الأحد هو الأصعب.
puzzle-only-today = لغز اليوم وحده يحسب في سلسلتك.
puzzle-day =
    { $mark ->
        [solved] { $date }، حللته
        [tried] { $date }، جربته
       *[new] { $date }
    }
puzzle-skip = تخطي هذا اللغز
puzzle-finding-any = نبحث لك عن لغز…
puzzle-not-out = لغز ذلك اليوم لم يظهر بعد.
puzzle-share = مشاركة
puzzle-more = ألغاز أخرى
puzzle-answer-cost =
    هذا ينهي سلسلتك، وطولها { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }. يمكنك المحاولة كما تشاء.
puzzle-keep-trying = سأحاول
puzzle-yes-show = نعم، أرني
puzzle-grade = الصعوبة { $grade } من { $grades }.
puzzle-rating-short = تصنيفك: { $rating }
puzzle-not-saved = هذا المتصفح لا يحفظه.
puzzle-tried = جربت هذا اللغز من قبل.
puzzle-known =
    { $is_solved ->
        [true] حللت
       *[false] رأيت
    } هذا اللغز من قبل.
puzzle-no-streak = لا سلسلة اليوم
puzzle-copied = تم النسخ.
puzzle-copy-by-hand = النص محدد. انسخه بنفسك.
puzzle-not-sent = تعذر الإرسال. انسخه.
puzzle-share-title = شارك نتيجتك
puzzle-result = نتيجتك
puzzle-no-spoiler = إنها لا تكشف الحل.

## The review of a match

review-nothing = لا خطأ كبير يستحق العرض.
review-turn =
    { $is_you ->
        [true] أنت
       *[false] { $name }
    }، المرحلة { $level }
review-out-of = { $quality } من 100
review-graph-began = { $chance }% في بداية المرحلة { $level }
review-graph-told = فرصة فوز { $name }: { $levels }، و{ $last }% في النهاية.
review-going-over = الحاسوب يراجع المباراة…
review-tip-lead =
    { $is_you ->
        [true] للمرة القادمة
       *[false] نصيحة إلى { $name }
    }
review-graph-title = من كان متقدما
review-graph-key = كلما ارتفع الخط، زادت فرصة { $name }.
review-turns-title = الأدوار المهمة
review-replay = إعادة عرض المباراة
review-no-score = الاختيارات أقل من أن تعطى درجة.
review-lucky = حظ جيد في النرد
review-unlucky = حظ سيئ في النرد
review-found = اختيار رائع!
review-cost = هبطت فرصة الفوز من { $before }% إلى { $after }%.
review-open-turn = { $label }: الدور { $turn }
review-turn-of = الدور { $turn } من { $turns }
review-who-played =
    { $is_you ->
        [true] كانت سفينتك { $ship }.
       *[false] كانت سفينة { $name } هي { $ship }.
    } علامات ✗ تبين ما لُعب.
review-find-better = ابحث عن دور أفضل.

## The voyage

voyage-working = نبحث عن القباطنة…
voyage-all-beaten = هزمتهم جميعا!
voyage-about = اهزم قبطانا لتقابل التالي. والنجمة للفوز بلا تلميحات.
voyage-star = نلت النجمة.
voyage-no-star = لا نجمة بعد.
voyage-again = مرة أخرى

## Progress

progress-no-rating = جرّب لغزا، ليبدأ تصنيفك هنا.
progress-no-play = العب «الجزر» بلا تلميحات، ثم افتح المراجعة. كل مراجعة تضاف هنا.
progress-rating = تصنيف الألغاز
progress-play = مستوى لعبك
progress-solved =
    حللت { $solved } من { $tried }.{ $is_settled ->
        [true] { "" }
       *[false] { " " }لم يستقر التصنيف بعد.
    }
progress-reviewed =
    من { $reviews ->
        [one] مراجعة واحدة
        [two] مراجعتين
        [few] { $reviews } مراجعات
       *[other] { $reviews } مراجعة
    }. أفضل درجة لك { $best }.
progress-last-play = { $quality } من 100 في آخر مرة.
progress-work-on = تدرب على هذا
progress-due =
    ستعيد لك الألغاز { $turns ->
        [one] دورا واحدا
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورا
       *[other] { $turns } دور
    } من ألعابك.
progress-streak = سلسلة الألغاز
progress-code =
    العقل المدبر، { $is_classic ->
        [true] الكلاسيكية
       *[false] الصعوبة { $difficulty }
    }
progress-score =
    فوز { $won }، خسارة { $lost }{ $drawn ->
        [0] { "." }
       *[other] ، تعادل { $drawn }.
    }
progress-unreadable =
    محفوظ وغير محسوب، لأنه تالف أو أحدث: { $facts }{ $has_more ->
        [true] { " " }وغير ذلك.
       *[false] { "." }
    }
progress-none = لا شيء بعد.
progress-against-friends = ضد الأصدقاء
progress-bests = أفضل نتائج العقل المدبر
progress-past-games = ألعاب سابقة في هذه الصفحة
progress-replay-file = عرض سجل محفوظ
progress-review-file = مراجعة سجل محفوظ
progress-matches-won = مرات الفوز
progress-captains =
    قباطنة هزمتهم، { $stars ->
        [0] بلا نجوم
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
       *[other] { $stars } نجمة
    }
progress-no-report = لا يمكن عرض تصنيفك ومستوى لعبك الآن.
progress-working = جارٍ حساب تصنيفك…
progress-trend = بدأ عند { $first } في { $date }، وهو الآن { $last }.

## Saving and merging progress

transfer-added = أضيف: { $things }.
transfer-puzzles =
    { $puzzles ->
        [one] لغز واحد
        [two] لغزان
        [few] { $puzzles } ألغاز
        [many] { $puzzles } لغزا
       *[other] { $puzzles } لغز
    }
transfer-others =
    { $others ->
        [one] عنصر واحد
        [two] عنصران
        [few] { $others } عناصر
        [many] { $others } عنصرا
       *[other] { $others } عنصر
    }{ $is_alone ->
        [true] { "" }
       *[false] { " " }غير ذلك
    }
transfer-nothing-new = لا جديد في هذا الملف.
transfer-too-large = إنه أكبر من 64 ميغابايت، وهذا كثير على ملف تقدم
transfer-not-progress = إنه ليس ملف تقدم لهذه اللعبة
transfer-damaged = إنه تالف أو ناقص
transfer-unopened = يتعذر فتحه
transfer-no-room = التخزين في هذا المتصفح ممنوع، أو لا يتسع له
transfer-title = خذ تقدمك معك
transfer-about = احفظه هنا، ثم ادمج الملف على جهاز آخر أو في الطرفية.
transfer-save = حفظ تقدمي
transfer-merge = دمج تقدم محفوظ
transfer-not-merged = لا يمكن دمج هذا الملف: { $why }. تقدمك كما كان.

## Mastermind

code-row = الصف { $row }، { $code }: { $answer }.
code-hints-used =
    { $hints ->
        [0] لم تستعمل أي تلميح.
       *[other] استعملت { $hints ->
            [one] تلميحا واحدا
            [two] تلميحين
            [few] { $hints } تلميحات
            [many] { $hints } تلميحا
           *[other] { $hints } تلميح
        }.
    }
code-turns =
    { $turns ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $turns } محاولات
       *[other] { $turns } محاولة
    }
code-turn-of = المحاولة { $turn } من { $turns }.
code-was = كانت الشفرة { $code }.
code-right-place = خانة صحيحة
code-wrong-place = خانة خاطئة
code-grid-title = ماذا قد يكون في كل خانة؟
code-fill = املأه يا مدرب
code-grid-how = اشطب الرقم حيث لا يمكن أن يكون. اضغطه مرة أخرى لترجعه.
code-place-ordinal = ({ $place })
code-thinking = دعني أفكر…
code-which-number = أي رقم؟ اكتبه أو اضغطه، لتشطبه أو ترجعه.
code-guess = تخمين
code-cross-out = شطب
code-story = قصة اللعبة
code-cell =
    { $number } في الخانة { $place }{ $is_out ->
        [true] ، مشطوب
       *[false] { "" }
    }
code-draft =
    هذا التخمين: { $numbers ->
        [0] فارغ
       *[other] { $code }
    }
code-guesses = التخمينات
code-no-hint = لا تلميح الآن.
code-find =
    { $is_you ->
        [true] اكتشف الشفرة
       *[false] على { $name } اكتشاف الشفرة
    }: { $terms }. الإجابة تقول كم رقما صحيحا، ولا تقول أيها.
code-full-buttons = اكتمل تخمينك. اضغط «تخمين»، أو تراجع عن رقم.
code-too-short =
    يحتاج التخمين إلى { $length ->
        [one] رقم واحد
        [two] رقمين
        [few] { $length } أرقام
        [many] { $length } رقما
       *[other] { $length } رقم
    }. أضف { $missing ->
        [one] رقما واحدا
        [two] رقمين
        [few] { $missing } أرقام
        [many] { $missing } رقما
       *[other] { $missing } رقم
    }.
code-number-crossed = { $number }، مشطوب
code-hint-use-short = استعمال
code-grid = الجدول
code-story-working = نراجع اللعبة…
code-was-heading = كانت الشفرة

## Why the server refused something in a game

refusal-launch-on-land = يجب أن يسقط الصاروخ في الماء.
refusal-launch-closed = هذا الماء مغلق من قبل.
refusal-launch-strait = المضيق يبقى مفتوحا دائما.
refusal-launch-ship = لا يمكن ضرب سفينة.
refusal-launch-harbour = لا يمكن ضرب ميناء.
refusal-launch-last-way = هذا يترك سفينة بلا طريق إلى هدفها.
refusal-newer-rules = هذه القواعد تحتاج إلى نسخة أحدث من اللعبة.
refusal-no-missiles-left = نفدت صواريخك. عليك الإبحار.
refusal-no-fuel = نفد وقودك، فلا يمكنك إلا الاقتراب من الهدف. اختر اتجاها آخر.
refusal-watching = أنت تشاهد هذه اللعبة.
refusal-claim-in-tournament = في البطولة، الساعة وحدها تحكم.
refusal-claim-by-days = في اللعب بالأيام، الساعة وحدها تحكم.
refusal-claim-too-soon = لم تنتظر دقيقة ليعود اللاعب الآخر ويلعب.
refusal-claim-alone = لا أحد غيرك يلعب هنا.
refusal-game-ended = انتهت هذه اللعبة. اطلب دعوة جديدة.
refusal-game-full = اكتمل عدد اللاعبين، لكن يمكنك المشاهدة.
refusal-terms-not-now = الاتفاق على الشروط يكون بعد حضور اللاعبين وقبل اللعب.
refusal-other-turn = الدور للاعب الآخر.
refusal-without-missiles = هذه اللعبة بلا صواريخ.
refusal-throw-first = ارم النرد أولا.
refusal-move-first = معك ستة: تحرك أولا.
refusal-order-first = معك أمر: أبحر أو أطلق أولا.
refusal-not-in-play = اللعبة ليست جارية الآن.
refusal-hint-needs-computer = التلميحات للعب ضد الحاسوب فقط.
refusal-hint-needs-order = لا تلميح إلا ومعك أمر.
refusal-failed = لم يستطع الخادم حساب ذلك.
refusal-lesson-not-now = وقت الدرس هو أثناء الاتفاق على الشروط.
refusal-rematch-not-now = المباراة الجديدة تأتي بعد انتهاء المباراة.
refusal-no-offer = لم تطلب مباراة جديدة لتسحب طلبك.
refusal-too-much-talk = هذا كلام كثير. انتظر قليلا.
refusal-launch = { $fault } اختر مربعا آخر.
refusal-guess-length =
    يحتاج التخمين إلى { $length ->
        [one] رقم واحد
        [two] رقمين
        [few] { $length } أرقام
        [many] { $length } رقما
       *[other] { $length } رقم
    }، وفي هذا { $given }.
refusal-guess-numbers =
    { $symbols ->
        [1] الرقم الوحيد في هذه اللعبة هو 1.
       *[other] أرقام هذه اللعبة من 1 إلى { $symbols }.
    }
refusal-stale = الغرفة عند الحدث { $event }.

## Why a game cannot be made or entered

refusal-levels-reversed = لا يمكن أن تأتي المرحلة الأولى بعد الأخيرة.
refusal-two-clocks = لا ساعة أخرى في اللعب بالأيام: اختر الأيام، أو الثواني والرصيد.
refusal-name-empty = يحتاج الاسم إلى حرف واحد على الأقل.
refusal-name-long = لا يزيد الاسم على 24 حرفا.
refusal-name-control = لا يقبل الاسم رموز تحكم.
refusal-name-invisible = هذا الاسم لا يظهر منه شيء. اكتب حرفا أو حرفين.
refusal-client-too-old = برنامج أحد اللاعبين لا يعرف هذه القواعد، ويحتاج إلى نسخة أحدث.
refusal-days-need-two = اللعب بالأيام لشخصين، كل منهما على جهازه.
refusal-days-too-many = هذا الخادم لا يحفظ لعبة كل هذه الأيام. اختر مدة أقصر.
refusal-code-of-game = هذا رمز لعبة، لا رمز بطولة.
refusal-watchers-full = اكتمل عدد المشاهدين في هذه اللعبة.
refusal-host-gone = غادر اللاعب الذي كان ينتظر.
refusal-seat-lost = هذا المقعد لم يعد لك.
refusal-unknown-rules = هذا الخادم لا يعرف هذه القواعد.
refusal-no-such-game = لا لعبة بهذا الرمز. إما أن فيه خطأ، أو أن مدة لعبته انتهت.
refusal-game-damaged = نسخة الخادم من هذه اللعبة تالفة. الألعاب الأخرى تعمل.
refusal-cannot-read = لا يستطيع الخادم قراءة ألعابه الآن. حاول بعد قليل.
refusal-cannot-save = لا يستطيع الخادم الحفظ الآن، فلم يتم ذلك. حاول بعد قليل.
refusal-game-newer = أنشأ هذه اللعبة خادم أحدث، ولا يستطيع هذا الخادم إدارتها.
refusal-seat-empty = في هذه اللعبة مقعد فارغ، فلا يمكن لعبها من جديد.
refusal-server-silent = خادم هذه اللعبة لا يجيب. حاول بعد قليل.
refusal-server-full = لا مكان في الخادم للعبة أخرى. حاول بعد قليل.
refusal-server-fault = حدث عطل في الخادم في هذه اللعبة. حاول مرة أخرى.
refusal-many-seeking = كثيرون يبحثون عن لعبة الآن. حاول بعد قليل.
refusal-invited-only = هذا الرابط للعبة التي دعيت إليها فقط. اطلب دعوتها من صاحبها.

## Why the server refused something in a tournament

refusal-rehearsal = هذه تجربة بأطفال وهميين. اطلب الرمز الحقيقي من المنظم.
refusal-door-closed = أغلق المنظم الباب أمام اللاعبين الجدد. اطلب منه فتحه.
refusal-tournament-full = اكتمل عدد اللاعبين في هذه البطولة، وهو 4,000.
refusal-finish-first = أكمل لعبتك أولا.
refusal-changed-too-often = بلغت هذه البطولة أقصى عدد من التغييرات.
refusal-not-started = لم تبدأ البطولة.
refusal-pretend-child = هذا طفل وهمي، وليس له جهاز.
refusal-token-used = هذا التصريح مستعمل من قبل. أعد المكان من جديد.
refusal-time-just-added = أضيف وقت قبل لحظة.
refusal-rehearsal-too-long = لا تزيد التجربة على 15 دقيقة.
refusal-time-too-long = يضاف الوقت بثوان كاملة، حتى 4 ساعات للبطولة كلها.
refusal-player-gone = هذا اللاعب ليس في البطولة.
refusal-tournament-ended = انتهت هذه البطولة.
refusal-tournament-length = مدة البطولة من 10 ثوان إلى 4 ساعات (14400 ثانية).
refusal-title-empty = يحتاج العنوان إلى حرف واحد على الأقل.
refusal-title-long = لا يزيد العنوان على 80 حرفا.
refusal-title-control = لا يقبل العنوان رموز تحكم.
refusal-rehearsal-too-late = ينضم الأطفال الوهميون قبل البدء وقبل غيرهم فقط. أنشئ بطولة جديدة للتجربة.
refusal-tournament-watchers-full = اكتمل عدد المشاهدين في هذه البطولة.
refusal-place-moved = نقل المنظم هذا المكان في البطولة إلى جهاز آخر.
refusal-not-organiser = هذا ليس رابط المنظم لهذه البطولة.
refusal-place-lost = هذا المكان في البطولة لم يعد لك.
refusal-workbook-failed = لم يستطع الخادم كتابة التقرير.

## Why a record cannot be given, replayed or reviewed

refusal-code-of-tournament = هذا رمز بطولة. لكل لعبة فيها سجل.
refusal-record-too-large = هذا السجل أكبر مما يرسله هذا الخادم.
refusal-busy-with-records = الخادم مشغول بسجلات أخرى. حاول بعد قليل.
refusal-no-such-puzzle = لا لغز بهذا الاسم.
refusal-replay-too-large = سجل هذه اللعبة أكبر من 1 ميغابايت، فلا يمكن عرضها.
refusal-replay-called-off = ألغيت هذه اللعبة قبل أن تبدأ، فلا شيء لعرضه.
refusal-replay-unfinished = لم تنته هذه اللعبة، أو سجلها ناقص، فلا يمكن عرضها.
refusal-replay-newer = هذا السجل يحتاج إلى نسخة أحدث من اللعبة.
refusal-replay-unfair = هذا السجل لا يوافق القواعد والنرد، فلا يمكن عرضه.
refusal-file-too-large = هذا الملف ناقص أو أكبر من 1 ميغابايت، فلا يمكن مراجعته أو عرضه.
refusal-cannot-review = لا يمكن مراجعة هذا الملف: { $why }.
refusal-cannot-replay = لا يمكن عرض هذا الملف: { $why }.
refusal-record-empty = إنه فارغ
refusal-record-huge = إنه أكبر من أي سجل ({ $mebibytes } ميغابايت)
refusal-record-no-header = السطر { $line } ليس بداية سجل لهذه اللعبة
refusal-record-bad-header = بدايته في السطر { $line } تالفة: { $why }
refusal-record-newer = صيغته { $format }، وتحتاج إلى نسخة أحدث من اللعبة
refusal-record-cut-off = إنه مقطوع في السطر { $line }
refusal-record-not-json = السطر { $line } ليس JSON
refusal-record-bad-event = السطر { $line } ليس حدثا: { $why }

## Limits

refusal-too-many-connections = اتصالات كثيرة جدا من عنوانك.
refusal-no-more-connections = الخادم ممتلئ.
refusal-too-many-codes = رموز خاطئة كثيرة جدا من هنا. انتظر قليلا.
refusal-too-many-games = أنشئت ألعاب كثيرة جدا من هنا. انتظر قليلا.
refusal-too-many-pairings = بدأت ألعاب كثيرة جدا من هنا. انتظر قليلا.
refusal-too-many-tournaments = أنشئت بطولات كثيرة جدا من هنا. انتظر بضع دقائق.
refusal-too-many-records = طلبات سجلات كثيرة جدا من هنا. انتظر قليلا.
refusal-too-many-reviews = طلبات مراجعة كثيرة جدا من هنا. انتظر قليلا.
refusal-too-many-questions = أسئلة للحاسوب كثيرة جدا من هنا. انتظر قليلا.
refusal-too-much-play = لعب كثير جدا عبر هذا الرابط اليوم. انتظر قليلا.
refusal-too-many-messages = رسائل كثيرة جدا. تمهل قليلا.
refusal-busy-with-work = الخادم مشغول بعمل آخر. حاول بعد قليل.
refusal-upload-too-slow = تأخر وصول ذلك كثيرا.
refusal-too-many-files = ملفات كثيرة جدا في طريقها إلى هنا. انتظر قليلا.
refusal-busy-with-files = الخادم مشغول بملفات أخرى. حاول بعد قليل.

## A mistyped pass

refusal-pass-length = في التصريح 10 حروف وأرقام.
refusal-pass-letters = ليس في التصريح أي من A E I O U S Y Z 0 1 5 8. انظر إليه مرة أخرى.

## What shows that a game was not fair

common-foul-other-game = هذه شروط لعبة أخرى.
common-foul-no-cause = لا شيء يمكن أن يسبب هذا.
common-foul-other-secret = السر ليس هو السر المختوم.
common-foul-after-end = كانت اللعبة قد انتهت.
common-foul-not-over = لم تكن اللعبة قد انتهت.
common-foul-order = هنا مكان الحدث { $due }، لا الحدث { $found }.
common-foul-die = الرمية { $throw } تظهر { $die }، لكن النرد المختوم يعطي { $fair }.
common-foul-event = القواعد تعطي { $event }
common-foul-level = المرحلة { $level } لا تبدأ كما تقول القواعد والقيم المختومة.

## Names that the game makes up

common-name-whole =
    { $name ->
        [Sailor] بحار
        [Player] لاعب
        [Friend] صديق
        [Computer] الحاسوب
        [Easy_computer] الحاسوب السهل
        [Hard_computer] الحاسوب الصعب
        [Expert_computer] الحاسوب الخبير
        [Albatross] قطرس
        [Barracuda] باراكودا
        [Pip_Puddle] بيب الصغير
        [Dozy_Dot] دوت النعسانة
        [Bosun_Bo] البحار بو
        [Fizz_Firecracker] فيز المفرقع
        [Marlo_Mast] مارلو الصاري
        [Watchful_Wren] رين اليقظ
        [Crafty_Kit] كيت الماكر
        [Tully_Tide] تولي الموج
        [Commodore_Isla] القائدة آيلا
        [Admiral_Nova] الأميرالة نوفا
       *[other] { "" }
    }
common-name-pretend = { $name } (وهمي)
common-name-marked = { $name } { $mark }
common-name-made-up = { $animal } { $quality }
common-name-quality =
    { $word ->
        [Amber] العنبر
        [Bold] الجرأة
        [Brave] الشجاعة
        [Bright] النور
        [Calm] الهدوء
        [Cheery] البهجة
        [Clever] الذكاء
        [Cosmic] الفضاء
        [Daring] المغامرة
        [Eager] الحماس
        [Gallant] الشهامة
        [Gentle] النسيم
        [Golden] الذهب
        [Happy] السعادة
        [Jolly] المرح
        [Keen] الهمة
        [Kind] اللطف
        [Lively] النشاط
        [Lucky] الحظ
        [Merry] الفرح
        [Mighty] القوة
        [Nimble] الرشاقة
        [Noble] الكرم
        [Plucky] العزم
        [Rapid] البرق
        [Silver] الفضة
        [Snowy] الثلج
        [Steady] الثبات
        [Sunny] الشمس
        [Swift] الريح
        [Wise] الحكمة
       *[other] { "" }
    }
common-name-animal =
    { $word ->
        [Albatross] نورس
        [Badger] سنجاب
        [Condor] طاووس
        [Crane] كروان
        [Dolphin] دلفين
        [Eagle] نسر
        [Falcon] صقر
        [Fox] ثعلب
        [Gecko] غزال
        [Heron] بلبل
        [Jaguar] فهد
        [Koala] كوالا
        [Lynx] أسد
        [Manta] فراشة
        [Marlin] سمكة
        [Narwhal] حوت
        [Octopus] أخطبوط
        [Orca] أوركا
        [Osprey] شاهين
        [Otter] قندس
        [Owl] هدهد
        [Panda] باندا
        [Pelican] بجعة
        [Penguin] بطريق
        [Puffin] يمامة
        [Robin] عصفور
        [Salmon] سلمون
        [Seahorse] حصان
        [Seal] فقمة
        [Starfish] نجم
        [Tiger] نمر
        [Turtle] سلحفاة
       *[other] { "" }
    }

## Records, saved games and a kiosk

file-newer = يحتاج إلى نسخة أحدث من اللعبة

## The organiser's workbook

workbook-out-of-guesses = نفدت التخمينات.
workbook-gave-up = انتهت بالاستسلام.
workbook-unfinished = لم تكتمل.
workbook-note-names = «الاسم» هو ما كتبه الطفل، وبعده رقم إن كان مستعملا. «الاسم الظاهر» هو ما رآه الصف. الطفل الذي أُخرج ليس له أسطر، ويظهر في عمود الخصم باسم «لاعب» مع رقم.
workbook-note-record = رمز اللعبة. ينتهي به رابطها، ويسمى به ملفها في مجلد games الذي تحفظه الطرفية.
workbook-note-race-quality = من 0 إلى 100: مدى قرب أدوار الطفل من أفضل ما يجده الحاسوب، مهما فعل النرد. للأدوار الحاسمة وزن أكبر. ينال أضعف قباطنة الحاسوب نحو 40، وأقواهم 100. تبقى فارغة إذا كانت الاختيارات المؤثرة قليلة جدا.
workbook-note-race-roughness = يخطئ رقم اللعبة الواحدة بنحو 12، ورقم أربع ألعاب بنحو 6. فإذا كان الفرق بين طفلين 10 أو أقل فهما متقاربان. هذا الرقم بداية لحوار، وليس درجة مدرسية.
workbook-note-idea = الفكرة التي خسر الطفل بسببها أكثر من غيرها في كل ألعابه. النصيحة مكتوبة بكلمات موجهة إليه.
workbook-note-race-points = للفوز نقطتان وللتعادل نقطة. للحظ أثر فيها، فقد لا تتفق المراكز مع الجودة.
workbook-note-code-quality = من 0 إلى 100: نسبة التخمينات التي وافقت كل الأدلة السابقة، دون التخمين الأول لكل شفرة.
workbook-note-code-roughness = تخمينات الشفرة قليلة، فقد تغير هفوة واحدة رقمها بمقدار 20 أو أكثر. هذا الرقم ليس درجة مدرسية.
workbook-note-clue = تخمين لا يمكن أن يكون هو الشفرة، بحسب الإجابات السابقة. هو في العادة هفوة، لكن اللاعب القوي قد يتعمده ليعرف أكثر.
workbook-note-code-points = لكل شفرة مكتشفة نقطة واحدة.
workbook-rehearsal = كانت هذه تجربة بأطفال وهميين.
workbook-not-ended = لم تكن البطولة قد انتهت.
workbook-no-game = لم تكتمل أي لعبة.
workbook-left-out = تعذرت مراجعة بعض الألعاب: انظر «ألعاب روجعت». كلها محسوبة في النقاط.
workbook-rough = الجودة من 0 إلى 100، وهي تقريبية إذا قلت الألعاب: انظر «ملاحظات».
workbook-no-quality = الاختيارات المؤثرة أقل من أن تُحسب بها جودة لأحد.
workbook-names = الأسماء
workbook-record = السجل
workbook-quality = الجودة
workbook-how-rough-it-is = مدى دقتها
workbook-most-missed-idea = أكثر فكرة فاتت
workbook-points = النقاط
workbook-against-a-clue = مخالف لدليل
workbook-about = الموضوع
workbook-what-it-means = معناه
workbook-children = الأطفال
workbook-notes = ملاحظات
workbook-name = الاسم
workbook-shown-as = الاسم الظاهر
workbook-turns-judged = أدوار قُيّمت
workbook-rank = المركز
workbook-games-reviewed = ألعاب روجعت
workbook-tip = النصيحة
workbook-opponent = الخصم
workbook-first-guess-against-a-clue = أول تخمين مخالف لدليل
workbook-costliest-mistake = أكبر خطأ
workbook-result = النتيجة
workbook-how-it-went = ما حدث
workbook-not-reviewed = لم تُراجع.
workbook-none-was-found = لا يوجد.
workbook-cut-short = تتوقف قائمة كل طفل عند اللعبة { $last }.
workbook-code-found = اكتُشفت الشفرة في التخمين { $row }.
workbook-against-clue = التخمين { $row } ({ "\u202A" }{ $guess }{ "\u202C" }) لا يمكن أن يكون الشفرة، لأن التخمين { $earlier_row } ({ "\u202A" }{ $earlier }{ "\u202C" }) كان فيه { $exact } في الخانة الصحيحة و{ $misplaced } في خانة خاطئة.
workbook-clue-idea = استعمل كل دليل
workbook-clue-tip = قبل أن تخمن، تخيل أن تخمينك هو الشفرة. هل كان كل صف سابق سينال الإجابة نفسها؟
workbook-game = اللعبة
