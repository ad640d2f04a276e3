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
refusal-pass-length = في التصريح 10 حروف وأرقام.
refusal-pass-letters = ليس في التصريح أي من A E I O U S Y Z 0 1 5 8. انظر إليه مرة أخرى.
common-foul-other-game = هذه شروط لعبة أخرى.
common-foul-no-cause = لا شيء يمكن أن يسبب هذا.
common-foul-other-secret = السر ليس هو السر المختوم.
common-foul-after-end = كانت اللعبة قد انتهت.
common-foul-not-over = لم تكن اللعبة قد انتهت.
common-foul-order = هنا مكان الحدث { $due }، لا الحدث { $found }.
common-foul-die = الرمية { $throw } تظهر { $die }، لكن النرد المختوم يعطي { $fair }.
common-foul-event = القواعد تعطي { $event }
common-foul-level = المرحلة { $level } لا تبدأ كما تقول القواعد والقيم المختومة.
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
