//! A headless browser, worked as a person would: by the names and words that a screen reader gives.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use missile_crisis_tests::{PATIENCE, find_program, patiently};
use serde_json::{Value, json};

/// A running browser, which is closed on drop.
pub struct Browser {
    driver: RefCell<Child>,
    answers: Receiver<String>,
}

/// One tab. If the test is failing when it is dropped, what it showed last is printed.
pub struct Tab<'a> {
    browser: &'a Browser,
    number: Value,
    last_read: RefCell<String>,
}

impl Browser {
    /// Starts Chromium, unless `TEST_BROWSER` is `firefox-esr`.
    pub fn start() -> Self {
        Self::start_by(&["env".into()])
    }

    /// Starts it by a command that runs another, such as `nsenter`.
    pub fn start_by(words: &[String]) -> Self {
        let name = std::env::var("TEST_BROWSER").unwrap_or_else(|_| "chromium".into());
        let mut node = Command::new(&words[0]);
        node.args(&words[1..]).arg(find_program("node"));
        node.arg("../server/web/tests/driver.js").arg(&name).arg(find_program(&name));
        node.arg(PATIENCE.as_millis().to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut driver = node.spawn().unwrap();
        // A pipe has no read timeout.
        let output = BufReader::new(driver.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { driver: driver.into(), answers }
    }

    /// A new device with storage of its own, a touch screen, and reduced motion.
    pub fn phone(&self, url: &str) -> Tab<'_> {
        let size = json!({"width": 390, "height": 844});
        let phone = json!({"viewport": size, "isMobile": true, "hasTouch": true, "reducedMotion": "reduce"});
        self.tab(json!(["device", null, phone]), url)
    }

    /// A new device with storage of its own.
    pub fn laptop(&self, url: &str) -> Tab<'_> {
        self.tab(json!(["device", null, {"viewport": {"width": 1024, "height": 640}}]), url)
    }

    /// A small phone on which this language has been chosen.
    pub fn phone_in(&self, tag: &str, url: &str) -> Tab<'_> {
        let size = json!({"width": 320, "height": 568});
        let state = json!({"cookies": [{"name": "missile-crisis-language", "value": tag, "domain": "game.test", "path": "/"}]});
        let phone =
            json!({"viewport": size, "hasTouch": true, "reducedMotion": "reduce", "storageState": state});
        self.tab(json!(["device", null, phone]), url)
    }

    fn tab(&self, request: Value, url: &str) -> Tab<'_> {
        let tab = Tab { browser: self, number: self.ask(request), last_read: RefCell::default() };
        tab.ask("open", &[json!(url)]);
        tab
    }

    #[track_caller]
    fn ask(&self, request: Value) -> Value {
        writeln!(self.driver.borrow_mut().stdin.as_mut().unwrap(), "{request}").unwrap();
        let line = self.answers.recv_timeout(3 * PATIENCE).expect("no answer: run scripts/check-page first");
        let mut answer: Value = serde_json::from_str(&line).unwrap();
        assert_eq!(answer["faults"], json!([]), "after {request}");
        answer["value"].take()
    }
}

impl<'a> Tab<'a> {
    /// Another tab of the same browser.
    pub fn sibling(&self, url: &str) -> Tab<'a> {
        self.browser.tab(json!(["sibling", self.number]), url)
    }

    pub fn reload(&self) {
        self.ask("reload", &[]);
    }

    pub fn close(self) {
        self.ask("close", &[]);
    }

    /// The accessibility tree, as text.
    pub fn read(&self) -> String {
        self.last_read.replace(self.ask("read", &[]).as_str().unwrap().into());
        self.last_read.borrow().clone()
    }

    /// Fails if axe finds anything on this screen that is not accessible.
    #[track_caller]
    pub fn audit(&self) {
        assert_eq!(self.ask("audit", &[]), json!([]), "{}", self.read());
    }

    /// All that a person can see or hear.
    pub fn text(&self) -> String {
        self.last_read.replace(self.ask("text", &[]).as_str().unwrap().into());
        self.last_read.borrow().clone()
    }

    /// The screen's `text`, and a list of its `misfits`. With `TEST_SURVEY`, it is pictured under this name.
    pub fn wording(&self, name: &str) -> Value {
        self.ask("wording", &[json!(name)])
    }

    /// Waits for an element that the selector finds, and taps or clicks it.
    #[track_caller]
    pub fn push_first(&self, selector: &str) {
        self.ask("pushFirst", &[json!(selector)]);
    }

    pub fn shows(&self, words: &str) -> bool {
        self.read().contains(words)
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        patiently(&format!("{words:?} on the page"), || self.shows(words).then_some(()));
    }

    /// Whether that button can be used now.
    pub fn offers(&self, button: &str) -> bool {
        self.ask("offers", &[json!(button)]) == true
    }

    /// Waits until that button can be used, and taps or clicks it.
    #[track_caller]
    pub fn push(&self, button: &str) {
        self.ask("push", &[json!(button)]);
    }

    /// Pushes that button if it can be used, and says whether it did. It may go off at any moment.
    #[track_caller]
    pub fn push_if_offered(&self, button: &str) -> bool {
        self.ask("pushIfOffered", &[json!(button)]) == true
    }

    /// Taps quickly where that button is now, whatever comes there.
    pub fn tap_repeatedly(&self, button: &str, count: u32) {
        self.ask("tapRepeatedly", &[json!(button), json!(count)]);
    }

    /// That button's `x`, `y`, `width` and `height`, once it is there.
    pub fn place(&self, button: &str) -> Value {
        self.ask("place", &[json!(button)])
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        self.ask("resize", &[json!(width), json!(height)]);
    }

    /// Keeps a key down until it has repeated.
    pub fn hold(&self, key: &str) {
        self.ask("hold", &[json!(key)]);
    }

    /// Taps the board, at a row and column that need not be whole.
    pub fn touch(&self, row: f32, column: f32) {
        let board = "document.querySelector('.board').getScreenCTM()";
        let at = self.evaluate(&format!(
            "new DOMPoint({column} * 100, {row} * 100).matrixTransform({board}).toJSON()"
        ));
        self.ask("touch", &[at["x"].clone(), at["y"].clone()]);
    }

    pub fn press(&self, key: &str) {
        self.ask("press", &[json!(key)]);
    }

    #[track_caller]
    pub fn fill(&self, field: &str, text: &str) {
        self.ask("fill", &[json!(field), json!(text)]);
    }

    #[track_caller]
    pub fn pick(&self, list: &str, option: &str) {
        self.ask("pick", &[json!(list), json!(option)]);
    }

    #[track_caller]
    pub fn tick(&self, option: &str) {
        self.ask("tick", &[json!(option)]);
    }

    #[track_caller]
    pub fn upload(&self, field: &str, file: &Path) {
        self.ask("upload", &[json!(field), json!(file)]);
    }

    /// Pushes a button that saves a file, and puts the file there.
    pub fn download(&self, button: &str, file: &Path) {
        self.ask("download", &[json!(button), json!(file)]);
    }

    pub fn evaluate(&self, script: &str) -> Value {
        self.ask("evaluate", &[json!(script)])
    }

    pub fn url(&self) -> String {
        self.evaluate("location.href").as_str().unwrap().into()
    }

    #[track_caller]
    fn ask(&self, verb: &str, arguments: &[Value]) -> Value {
        self.browser.ask([&[json!(verb), self.number.clone()], arguments].concat().into())
    }
}

impl Drop for Tab<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("Tab {} last showed:\n{}", self.number, self.last_read.borrow());
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let driver = self.driver.get_mut();
        // At the end of its input it closes the browser and exits, which ends its output.
        drop(driver.stdin.take());
        let _ = self.answers.recv_timeout(PATIENCE);
        let _ = driver.kill();
        let _ = driver.wait();
    }
}
