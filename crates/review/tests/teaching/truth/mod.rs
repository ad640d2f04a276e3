//! Holds every sentence of a problem to its board.

mod sea;

use protocol::{Advice, Direction, Happening, Order, Passage, Problem};

use self::sea::Sea;

const SHIPS: [char; 2] = ['A', 'B'];

/// Checks the best turn and the worse ones, and gives how many reasons that was.
pub fn assert_problem(problem: &Problem) -> usize {
    let dice = |advice| happenings(passages(advice)).filter(|it| matches!(it, Happening::Rolled { .. }));
    assert_advice(problem, &problem.best);
    for worse in &problem.worse {
        assert!(dice(worse).zip(dice(&problem.best)).all(|(a, b)| a == b));
        assert_advice(problem, worse);
    }
    1 + problem.worse.len()
}

/// Checks a reason and its line. Each sentence must be one of those that are true here.
pub fn assert_advice(problem: &Problem, advice: &Advice) {
    let orders = passages(advice)[0].happenings.iter().filter_map(|what| match *what {
        Happening::Moved { direction, .. } => Some(Order::Sail(direction)),
        Happening::Launched { target, .. } => Some(Order::Launch(target)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(orders), advice.orders());

    let mut sea = Sea::new(&problem.moment);
    passages(advice).iter().for_each(|passage| assert_passage(passage, &mut sea));
    let ending = match [0, 1].map(|seat| sea.to_go(seat)) {
        [0, _] => "A wins the level.".into(),
        [_, 0] => "B wins the level.".into(),
        [a, b] => format!("Now A has {} to go, and B has {b}.", moves(a)),
    };
    assert_eq!(advice.line.as_ref().unwrap().ending.english(), ending);

    let truths = truths(problem, advice);
    for sentence in advice.reason.english().replace("It also", "This").trim_end_matches('.').split(". ") {
        assert!(
            truths.iter().any(|it| it == sentence),
            "{sentence:?} is not among {truths:#?} in {problem:?}"
        );
    }
}

fn passages(advice: &Advice) -> &[Passage] {
    &advice.line.as_ref().unwrap().passages
}

fn happenings(passages: &[Passage]) -> impl Iterator<Item = &Happening> {
    passages.iter().flat_map(|passage| &passage.happenings)
}

fn assert_passage(Passage { happenings, text }: &Passage, sea: &mut Sea) {
    let text = text.english();
    let tally = sea.play(happenings);
    if text == "The ships sail on." {
        return assert_eq!([tally.guards, tally.blocks], [[0; 2]; 2]);
    }
    let seat = usize::from(text.starts_with('B'));
    let other = SHIPS[1 - seat];
    let says = |words: &str| text.contains(words);
    let slowed = tally.slowed[1 - seat];
    assert_eq!(says("to slow"), slowed > 0, "{text}");
    assert!(slowed == 0 || says(&format!("to slow {other} by {}", moves(slowed))), "{text}");
    assert_eq!(says(&format!("into {other}'s ocean")), tally.blocks[seat] > 0 && slowed == 0, "{text}");
    assert_eq!(says("into its own ocean"), tally.guards[seat] > 0, "{text}");
    assert_eq!(says("fires twice"), tally.guards[seat].max(tally.blocks[seat]) == 2, "{text}");
    for (direction, name) in Direction::ALL.into_iter().zip(["up", "down", "left", "right"]) {
        let is_that_way =
            |what: &&Happening| matches!(what, Happening::Moved { direction: way, .. } if *way == direction);
        let times = happenings.iter().filter(is_that_way).count();
        assert_eq!(
            [says(&format!("sails {name}")), says(&format!("{name} twice"))],
            [times > 0, times == 2],
            "{text}"
        );
    }
    for happening in happenings {
        if let Happening::Rolled { seat: thrower, die, .. } = *happening {
            assert!(thrower as usize == seat && says(&format!("throws {die}")), "{text}");
        }
    }
}

/// Every sentence that a reason for this advice could truly say.
#[rustfmt::skip]
fn truths(problem: &Problem, advice: &Advice) -> Vec<String> {
    let seat = problem.moment.next.seat as usize;
    let foe = 1 - seat;
    let [me, other] = [seat, foe].map(|seat| SHIPS[seat]);
    let before = Sea::new(&problem.moment);
    let [(turn, after), (best, after_best)] = [advice, &problem.best].map(|advice| {
        let mut sea = before.clone();
        (sea.play(&passages(advice)[0].happenings), sea)
    });
    let later = after.clone().play(happenings(&passages(advice)[1..]));

    let [to_go, foe_to_go] = [seat, foe].map(|seat| moves(after.to_go(seat)));
    let [stock, foe_stock] = [seat, foe].map(|seat| missiles(after.missiles[seat]));
    let [threat, trap] = [seat, foe].map(|seat| threat(&after, seat));
    let [was, danger, best_danger] = [&before, &after, &after_best].map(|sea| sea.danger(seat));
    let [old_trap, new_trap, best_trap] = [&before, &after, &after_best].map(|sea| sea.danger(foe));
    let safety = if danger == 0 { format!("now {threat}") } else { format!("now {threat}, not {was}") };
    let [slowed, could] = [&turn, &best].map(|it| it.slowed[foe]);
    let [blocks, guards, strays] = [turn.blocks[seat], turn.guards[seat], turn.strays[seat]];
    let sails = advice.orders().len() - blocks - guards;
    let by = moves(slowed);
    let is_armed = after.missiles[foe] > 0;
    let mut claims = vec![
        (after.to_go(seat) == 0, "This reaches the goal".into()),
        (after_best.to_go(seat) == 0, format!("{me} could have reached the goal")),
        (blocks == 1 && slowed > 0, format!("This blocks {other}, who must sail {by} more")),
        (blocks == 2 && slowed > 0, format!("This blocks {other} with two missiles, so {other} must sail {by} more")),
        (blocks > 0 && new_trap > old_trap, format!("This sets a trap: now {trap}")),
        (blocks > 0 && after.missiles[seat] > 0, format!("This starts a trap, by closing water in {other}'s ocean")),
        (blocks > 0, format!("This closes water in {other}'s ocean")),
        (guards > 0 && danger < was, format!("This guards {me}: {safety}")),
        (guards > 0 && is_armed, format!("This starts a guard, by closing water in {me}'s own ocean")),
        (guards > 0, format!("This closes water in {me}'s own ocean")),
        (blocks + guards == 0 && danger < was, format!("This sails out of danger: {safety}")),
        (strays > 0, format!("This goes another way round, so {me} has {to_go} to go")),
        (blocks + guards == 0 && after.missiles[seat] > 0, format!("This sails on, and keeps {stock} for later")),
        (blocks + guards + strays == 0, format!("This takes a shortest way, so {me} has {to_go} to go")),
        (strays > 0, format!("This is a wrong turn, which leaves {me} {to_go} to go")),
        (turn.self_slowed[seat] > 0, format!("This makes {me}'s own way {} longer", moves(turn.self_slowed[seat]))),
        (guards > 0, format!("This spends a missile and a move on {me}'s own ocean, and leaves {me} {stock}")),
        (blocks > 0 && slowed == 0, format!("This does not slow {other} at all, and leaves {me} {stock}")),
        (blocks == 2 && best.blocks[seat] == 1 && could >= slowed, format!("This uses two missiles to slow {other} by {by}, and one is enough for that")),
        (blocks > best.blocks[seat], "This fires too soon".into()),
        (blocks > best.blocks[seat] && slowed >= 4, "This fires too soon, even for a big block".into()),
        (slowed > 0, format!("It slows {other} by {by}, and leaves {me} {stock}")),
        (slowed == 0 && could > 0, format!("This lets {other} sail on, when a block could slow {other} by {}", moves(could))),
        (could > slowed, format!("This slows {other} by {by}, when a better block could make it {could}")),
        (new_trap < best_trap, format!("This leaves {other} a way round: {trap}")),
        (blocks == 0, format!("This sets no trap, and {other} has {foe_to_go} to go")),
        (blocks > 0, format!("This closes the wrong water, and {other} has {foe_to_go} to go")),
        (danger > best_danger, format!("This leaves {me}'s way open: {threat}")),
        (danger > best_danger && sails > 0, format!("This sails into danger: {threat}")),
        (guards == 0 && is_armed, format!("This leaves {me} with no guard, while {other} has {foe_stock}")),
        (guards > 0 && is_armed, format!("This guard leaves a gap, while {other} has {foe_stock}")),
        (sails > 0 && is_armed, format!("This goes the riskier way, while {other} has {foe_stock}")),
    ];
    for (shooter, victim, slowed) in [(me, other, later.slowed[foe]), (other, me, later.slowed[seat])] {
        claims.push((slowed > 0, format!("In the game shown, {shooter} then slows {victim} by {}", moves(slowed))));
    }
    claims.into_iter().filter(|claim| claim.0).map(|claim| claim.1).collect()
}

fn threat(sea: &Sea, victim: usize) -> String {
    let [ship, shooter] = [victim, 1 - victim].map(|seat| SHIPS[seat]);
    let missiles = if sea.missiles[1 - victim] == 1 { "last missile" } else { "next two missiles" };
    match sea.danger(victim) {
        _ if sea.missiles[1 - victim] == 0 => format!("{shooter} has no missiles"),
        0 => format!("{shooter}'s {missiles} cannot slow {ship}"),
        danger => format!("{shooter}'s {missiles} can slow {ship} by {}", moves(danger)),
    }
}

fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

fn missiles(count: u8) -> String {
    match count {
        0 => "no missiles".into(),
        1 => "1 missile".into(),
        many => format!("{many} missiles"),
    }
}
