//! The Mastermind coach over HTTP.

use missile_crisis_tests::http;
use missile_crisis_tests::server::Server;
use serde_json::{Value, json};

/// The code is 1 2 3 3.
fn question() -> Value {
    json!({
        "terms": {"length": 4, "symbols": 6, "turns": 10},
        "guesses": [
            {"code": [1, 1, 2, 2], "exact": 1, "misplaced": 1},
            {"code": [3, 4, 4, 3], "exact": 1, "misplaced": 1},
        ],
    })
}

fn with(field: &str, value: Value) -> Value {
    let mut question = question();
    question[field] = value;
    question
}

async fn ask(server: &Server, topic: &str, question: &Value) -> Value {
    let answer = http::post(server, &format!("/coach/{topic}"), &question.to_string()).await;
    assert_eq!(answer.status, 200, "{answer:?}");
    serde_json::from_str(&answer.body).unwrap()
}

#[tokio::test]
async fn the_coach_checks_hints_and_tells_the_story() {
    let server = Server::start(&[]);
    assert_eq!(ask(&server, "check", &with("draft", json!([1, 2, 3, 3]))).await["objection"], Value::Null);
    assert_eq!(ask(&server, "check", &with("draft", json!([1, 2, 5, 5]))).await["objection"]["row"], 1);

    let hints = ask(&server, "hints", &with("crossed", json!([5]))).await;
    assert!(hints[1]["text"].as_str().unwrap().starts_with("Rows 1 and 2 show that there is no 6."));
    assert_eq!((&hints[1]["rows"], &hints[1]["guess"]), (&json!([0, 1]), &Value::Null));
    assert!(hints[2]["guess"].is_array());

    let one_row = with("guesses", json!([{"code": [1, 2, 3, 4], "exact": 0, "misplaced": 4}]));
    assert_eq!(ask(&server, "grid", &one_row).await, json!([[2, 3, 4], [1, 3, 4], [1, 2, 4], [1, 2, 3]]));

    assert_eq!(ask(&server, "story", &question()).await["chapters"][1]["contradicts"], 0);
}

#[tokio::test]
async fn every_sentence_of_the_coach_and_the_lesson_has_its_message_beside_it() {
    const SENTENCES: [&str; 9] =
        ["closing", "ending", "opening", "prompt", "reason", "remaining", "style", "text", "title"];
    fn count_sentences(value: &Value) -> usize {
        let Value::Object(fields) = value else {
            return value.as_array().into_iter().flatten().map(count_sentences).sum();
        };
        let own = Vec::from_iter(SENTENCES.iter().filter(|&&name| value[name].is_string()));
        for name in &own {
            let id = value[format!("{name}_words")]["id"].as_str();
            assert!(id.is_some_and(|id| value[**name] != id), "{name} in {value}");
        }
        own.len() + fields.values().map(count_sentences).sum::<usize>()
    }
    let server = Server::start(&[]);
    for topic in ["check", "hints", "story"] {
        assert!(count_sentences(&ask(&server, topic, &question()).await) > 1, "{topic}");
    }
    for path in ["/captains", "/lessons", "/puzzles/3-17"] {
        let answer = serde_json::from_str(&http::get(&server, path).await.body).unwrap();
        assert!(count_sentences(&answer) > 1, "{path}");
    }
}

#[tokio::test]
async fn a_question_that_no_game_could_raise_is_refused_in_words() {
    let server = Server::start(&[]);
    let row = |exact, misplaced| json!({"code": [1, 1, 1, 1], "exact": exact, "misplaced": misplaced});
    let impossible = with("guesses", json!([row(1, 0), row(0, 3), row(2, 0)]));
    for (question, words) in [
        (json!("hello"), "cannot read"),
        (with("terms", json!({"length": 11, "symbols": 6, "turns": 10})), "cannot read"),
        (with("draft", json!([1, 2, 3, 7])), "from 1 to 6"),
        (with("guesses", json!([row(255, 255)])), "more numbers than the code has"),
        (with("guesses", json!(vec![row(1, 0); 11])), "more guesses than turns"),
        (with("crossed", json!(vec![1; 5000])), "8 KiB"),
        (impossible.clone(), "No code gives"),
    ] {
        let answer = http::post(&server, "/coach/story", &question.to_string()).await;
        assert!(answer.status == 400 && answer.body.contains(words), "{words}: {answer:?}");
    }
    assert_eq!(ask(&server, "hints", &impossible).await, json!([]));
}

#[tokio::test]
async fn an_address_has_an_allowance_of_new_work() {
    let server = Server::start(&["--max-per-address", "4"]);
    let mut statuses = Vec::new();
    for number in 1..=20 {
        let body = with("crossed", json!([number])).to_string();
        statuses.push(http::post(&server, "/coach/story", &body).await.status);
    }
    assert_eq!((statuses[0], statuses[19]), (200, 429));
}
