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

language-name = العربية
language-direction = rtl
number-thousands = ,
number-decimal = { $whole }.{ $tenths }
list-comma = { $first }،{ "\u200F" } { $next }
list-and = { $first } و{ $last }
list-or = { $first } أو { $last }
list-sentences = { $first } { $next }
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
page-description = سفينتان ومضيق واحد. من يصل أولا؟
page-needs-script = تحتاج Missile Crisis إلى JavaScript، في متصفح من سنة 2023 أو أحدث.
download-no-answer = الخادم لا يجيب.
download-busy = الخادم مشغول.
download-intercepted = جاء الرد من جهة أخرى بينك وبين اللعبة (HTTP { $status }).
keyboard-escape = Esc
screen-help = مساعدة
file-newer = يحتاج إلى نسخة أحدث من اللعبة
