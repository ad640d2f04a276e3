advice-goal = هذا يوصل إلى الهدف.
advice-trap = هذا ينصب فخا: الآن { $threat }.
advice-trap-start = هذا يبدأ فخا، بإغلاق ماء في محيط { $other }.
advice-closes = هذا يغلق ماء في محيط { $other }.
advice-block =
    هذا يعرقل { $other }، فيزيد طريقها { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-block-twice =
    هذا يعرقل { $other } بصاروخين، فيزيد طريقها { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-guard =
    { $is_second ->
        [true] وهو أيضا
       *[false] هذا
    } يحمي { $ship }: { $safety }.
advice-guard-start =
    { $is_second ->
        [true] وهو أيضا
       *[false] هذا
    } يبدأ حماية، بإغلاق ماء في محيط { $ship } نفسها.
advice-closes-own =
    { $is_second ->
        [true] وهو أيضا
       *[false] هذا
    } يغلق ماء في محيط { $ship } نفسها.
advice-escape = هذا يبتعد عن الخطر: { $safety }.
advice-way-round =
    هذا يأخذ طريقا آخر، فيبقى أمام { $ship } { $moves ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-keeps =
    هذا يواصل الإبحار، ويوفر { $missiles ->
        [one] صاروخا واحدا
        [two] صاروخين
        [few] { $missiles } صواريخ
        [many] { $missiles } صاروخا
       *[other] { $missiles } صاروخ
    } لوقت لاحق.
advice-shortest =
    هذا يأخذ أقصر طريق، فيبقى أمام { $ship } { $moves ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
advice-threat =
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
advice-safety =
    { $moves ->
        [0] الآن { $threat }
       *[other] الآن { $threat } بدل { $was }
    }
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
advice-review-unfinished = لم تنته هذه المباراة، فلا يمكن مراجعتها بعد.
advice-review-no-race = لا سباق في هذه اللعبة، فلا شيء لمراجعته.
advice-review-too-long = في هذه المباراة أكثر من { $events } حدث، فهي أطول من أن تراجع.
advice-review-newer = هذه المباراة تحتاج إلى نسخة أحدث من اللعبة.
advice-review-unsound = هذا السجل لا يوافق القواعد والنرد، فلا يمكن مراجعته.
advice-no-more-orders = لا أوامر أخرى في هذا الدور.
advice-cannot-rate = لا يستطيع الحاسوب تقييم هذا الوضع.
advice-lesson-sail = سفينتك هي A. أول سفينة تصل إلى النجمة تفوز. أبحر إليها!
advice-lesson-sailed = فزت بالمرحلة. كل رمية نرد تعطيك أمرا أو أمرين مثل هذا.
advice-lesson-block = السفينة B أقرب منك. أطلق صاروخا على الماء أمامها لتعرقلها.
advice-lesson-blocked = صار هذا الماء مغلقا، فزاد طريق B خطوتين. الصاروخ لا يغلق أبدا آخر طريق لسفينة.
advice-lesson-guard = تستطيع B أن تعرقلك أيضا. احم طريقك القصير: أطلق على طريقك الطويل، على اليمين.
advice-lesson-guarded = الطريق القصير الآن هو آخر طريق لك، وآخر طريق لا يغلق أبدا.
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
button-next = التالي
button-done = تم
button-cancel = إلغاء
button-take-back = تراجع
button-play = العب
button-send = إرسال
button-copy = نسخ
lesson-skip = تخطي
lesson-step = الدرس { $step } من { $steps }
lesson-short-title = الدرس
lesson-working = لحظة…
lesson-now-play = هيا نلعب!
lesson-ring = جرّب المربع ذا الحلقة الخضراء.
lesson-ring-at = إنه في { $square }.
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
practice-short-title = تدريب
practice-won = فزت بالمرحلة!
practice-free = التدريب لا يحسب.
practice-again = مرة أخرى
practice-skip = إلى الأمام
practice-play-on = متابعة اللعب
practice-from-here = اللعب من هنا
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
voyage-working = نبحث عن القباطنة…
voyage-all-beaten = هزمتهم جميعا!
voyage-about = اهزم قبطانا لتقابل التالي. والنجمة للفوز بلا تلميحات.
voyage-star = نلت النجمة.
voyage-no-star = لا نجمة بعد.
voyage-again = مرة أخرى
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
