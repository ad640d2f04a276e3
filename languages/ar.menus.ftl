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
language-setting = اللغة
language-of-browser = لغة المتصفح
language-needs-cookies = هذا المتصفح يمنع ملفات الارتباط، فلا يحفظ اللغة. اسمح بها، أو غيّر لغة المتصفح نفسه.
settings-sound = الصوت
pick-row = { $title }: { $about }
ask-file-save = حفظ
ask-code = معك رمز؟
ask-code-find = بحث
address-unknown = لا شيء في هذا العنوان.
address-advice = الرمز ستة حروف لاتينية وأرقام، ليس فيها A E I O U. تأكد منه وحاول مرة أخرى.
ask-name-label = اسمك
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
invite-this-computer = هذه الدعوة تعمل على هذا الحاسوب فقط.
invite-same-network = هذا الرابط يعمل على الشبكة نفسها فقط. للعب مع شخص بعيد، يشغّل صاحب الدعوة اللعبة مع { "\u2066" }--internet{ "\u2069" }.
invite-code = رمز اللعبة
invite-link = رابط هذه اللعبة
invite-copied = تم نسخ الرابط.
invite-not-copied = انسخ الرابط من مربعه.
invite-send = إرسال
invite-not-sent = تعذر إرسال الرابط. انسخه.
invite-qr = رمز QR لرابط اللاعبين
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
