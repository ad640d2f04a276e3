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
watch-looking = جارٍ البحث عن أفضل لعبة…
watch-none = لا لعبة جارية في القائمة الآن. ستظهر التالية هنا.
watch-still = لا أحد يتحرك في ألعاب القائمة. أول لعبة تتحرك ستظهر هنا.
watch-invited-only = اللعب هنا بدعوة.
watch-go-home = إلى البداية
help-classic-page = النجمة هي الهدف. أغلب الرميات ليست ستة، لذلك ترمي اللعبة عنك ما دام «تلقائي» يعمل. وتنتظرك كلما كان لك اختيار.
help-missiles-page = النقاط والمعينات تبين أقصر طريق لكل سفينة إلى نجمتها. من يفوز بمراحل أكثر يفوز بالمباراة.
help-cross-out = إذا تأكدت أن رقما ليس في الشفرة، فاشطبه. وفي الجدول يمكنك شطبه من خانة واحدة.
help-coach-page = المدرب لا يعرف إلا ما تعرفه. يريك الصف الذي يخالفه تخمينك. التلميح يقول أين تنظر، ثم ماذا هناك، وبعدها فقط يقترح تخمينا.
help-islands-page = من يبدأ يأخذ أمرا واحدا على الأكثر. تنتهي المباراة حين يستحيل اللحاق بالمتقدم.
