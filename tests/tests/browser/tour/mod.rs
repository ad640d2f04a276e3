//! A tour of the page in each language, on a phone of 320 px. With `TEST_SURVEY=FOLDER`, each stop is pictured there.
//! `TEST_LANGUAGE=TAG` keeps to one language.

mod right_to_left;
mod visitor;

use std::path::Path;

use words::{Label, say};

use self::visitor::in_every_language;
use crate::learning::RECORD;
use crate::support::step_until;

#[test]
#[ignore = "needs a browser and Node"]
fn the_lobby_the_voyage_and_the_lesson_are_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("");
        ada.sees("home-friend");
        ada.looks_at("home-strength", "setup-strength");
        ada.looks_at("home-friend", "setup-who-joins");
        ada.looks_at("home-pair", "setup-first-player");
        ada.push("menu-quick");
        ada.opens("lesson-skip", "waiting-seeking");
        ada.push("tool-leave");
        ada.opens("menu-watch", "watch-go-home");
        let ada = open("rooms/KQ7M2X");
        ada.sees("refusal-no-such-game");
        ada.push("watch-go-home");
        ada.opens("menu-voyage", "button-play");
        ada.opens("button-play", "lesson-skip");
        ada.tab.press("ArrowDown");
        ada.sees("study-right");
        ada.opens("button-next", "lesson-skip");
        ada.tab.press("ArrowUp");
        ada.sees("study-wrong");
        ada.opens("lesson-skip", "control-hint");
        step_until("an order", || {
            ada.tab.press("Space");
            ada.offers_key("H").then_some(true)
        });
        ada.opens("control-hint", "ask-hint-yes");
        ada.tab.press("Escape");
        ada.gives_up();
        ada.sees("ending-review");
        ada.opens("tool-leave", "menu-voyage");
        ada.tab.evaluate("location.hash = 'scores'");
        ada.finds(".sheet .games li");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_match_is_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("");
        ada.push("home-friend");
        ada.push("setup-go");
        ada.opens("lesson-skip", "waiting-copy-link");
        let bo = open(&ada.tab.url());
        bo.sees("waiting-take-seat");
        bo.opens("waiting-take-seat", "newcomer-take-lesson");
        ada.sees("terms-ready");
        ada.push("terms-ready");
        bo.opens("terms-start", "control-throw");
        let watcher = open(&ada.tab.url());
        step_until("an order", || {
            [&ada, &bo].iter().for_each(|it| it.tab.press("Space"));
            (ada.offers_key("M") || bo.offers_key("M")).then_some(true)
        });
        let mover = if ada.offers_key("M") { &ada } else { &bo };
        mover.sees("control-missile");
        mover.tab.press("m");
        (0..2).for_each(|_| mover.tab.press("ArrowDown"));
        mover.sees("control-launch");
        mover.tab.press("Escape");
        watcher.sees("tool-talk");
        ada.looks_at("screen-help", "page-close");
        ada.looks_at("tool-talk", "talk-title");
        ada.tab.press("i");
        ada.sees("tool-invite-title");
        ada.tab.press("Escape");
        ada.looks_at("moving-button", "moving-link-label");
        bo.gives_up();
        bo.opens("ending-play-again", "ending-take-back");
        ada.sees("ending-play-again");
        ada.opens("past-replay", "replay-last");
        ada.push("replay-last");
        ada.finds(".ending");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_classic_game_by_days_and_the_lists_of_games_are_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("");
        ada.tab.push_first(".game-cards label:last-child input");
        ada.push("home-friend");
        ada.tab.pick(&Label("setup-play").to_string(), &say!("setup-days", days = 3));
        ada.tab.tick(&Label("setup-anyone").to_string());
        ada.sees("setup-days-about");
        ada.opens("setup-go", "waiting-copy-link");
        let bo = open("");
        bo.finds(".games li");
        bo.push("menu-join");
        bo.finds(".terms");
        ada.push("terms-ready");
        bo.opens("terms-start", "control-throw");
        bo.looks_at("screen-help", "days-rule-page");
        bo.push("tool-leave");
        bo.finds(".games.own li");
        ada.push("moving-button");
        open(&ada.tab.value_of(&Label("moving-link-label").to_string())).sees("moving-play-here");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn puzzles_and_a_review_are_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("#puzzle=2020-01-06");
        ada.sees("study-show-me");
        ada.opens("study-show-me", "study-idea");
        for _ in 0..3 {
            ada.tab.press("ArrowRight");
            ada.finds(".line-steps");
        }
        let ada = open("#puzzle");
        ada.opens("study-show-me", "puzzle-share");
        ada.looks_at("puzzle-share", "puzzle-share-title");
        ada.opens("puzzle-past-days", "puzzle-month-earlier");
        open("#puzzles").sees("puzzle-rating-short");
        let ada = open("#scores");
        ada.sees("transfer-save");
        ada.tab.upload(&Label("progress-review-file").to_string(), Path::new(RECORD));
        ada.sees("review-turns-title");
        ada.tab.push_first("li button");
        ada.sees("study-show-me");
        ada.opens("study-show-me", "study-idea");
        ada.opens("practice-play-on", "practice-free");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn mastermind_is_whole_in_every_language() {
    in_every_language(|open| {
        let ada = open("");
        ada.opens("game-mastermind", "setup-difficulty");
        ada.opens("setup-go", "code-cross-out");
        ada.looks_at("screen-help", "help-cross-out");
        ada.opens("code-grid", "code-fill");
        ada.opens("button-done", "code-cross-out");
        ada.opens("control-hint", "menu-more");
        step_until("the end of the game", || {
            ada.tab.press(if ada.offers_key("Enter") { "Enter" } else { "h" });
            ada.has(".ending").then_some(true).or(ada.offers_key("Enter").then_some(false))
        });
        ada.sees("ending-play-again");
        ada.opens("ending-review", "code-story");
    });
}

#[test]
#[ignore = "needs a browser and Node"]
fn a_tournament_is_whole_in_every_language() {
    in_every_language(|open| {
        let teacher = open("");
        teacher.opens("tournament-name", "tournament-make");
        teacher.opens("tournament-make", "rehearsal-start");
        let link = teacher.tab.value_of(&Label("organiser-players-link").to_string());
        let [ada, bo] = [(); 2].map(|()| open(&link));
        ada.sees("door-enter");
        ada.opens("door-enter", "player-puzzle");
        bo.opens("pass-offer", "pass-use");
        bo.push("door-enter");
        bo.finds(".between");
        teacher.looks_at("organiser-link", "organiser-link-warning");
        teacher.looks_at("organiser-change", "organiser-give-back");
        teacher.opens("organiser-names", "organiser-names-yes");
        teacher.opens("organiser-names-yes", "organiser-names-done");
        let projector = open(&format!("{link}#projector"));
        projector.tab.resize([1920, 1080]);
        projector.sees("tournament-code");
        teacher.opens("terms-start", "organiser-end");
        ada.sees("tool-give-up");
        projector.finds(".boards .live");
        bo.gives_up();
        teacher.finds(".roster .medal");
        // The ending gives way to the next game by itself, so either may be on show.
        ada.finds("main");
        teacher.push("replay-pause");
        projector.sees("projector-stopped");
        teacher.opens("organiser-end", "organiser-end-yes");
        teacher.opens("organiser-end-yes", "results-download-report");
        projector.sees("results-button");
        teacher.opens("results-button", "results-download");
    });
}
