//! Just enough of the DevTools protocol to use a page, over Chromium's debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync \
    --remote-debugging-pipe --window-size=1280,1200";

pub(crate) struct Browser {
    process: Child,
    messages: Receiver<Value>,
    folder: TempDir,
    session: Option<Value>,
    calls: u64,
    /// All that the page has logged or thrown.
    pub(crate) console: Vec<Value>,
}

impl Browser {
    /// Starts the browser that `CHROMIUM` names, or one on the path. Only CI must have one.
    pub(crate) fn start() -> Option<Self> {
        let Some(program) = program() else {
            assert!(
                env::var_os("CI").is_none(),
                "CI needs Chromium, on the path or named by CHROMIUM"
            );
            // The harness would swallow `eprintln!`.
            _ = writeln!(
                std::io::stderr(),
                "skipped: no Chromium on the path, and CHROMIUM is not set"
            );
            return None;
        };
        let folder = tempfile::tempdir().unwrap();
        let is_root = fs::metadata(folder.path()).unwrap().uid() == 0;
        // Chromium listens on descriptor 3 and answers on 4.
        let mut process = Command::new("sh")
            .args([
                "-c",
                r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#,
            ])
            .arg(program)
            .args(
                FLAGS
                    .split_whitespace()
                    .chain(is_root.then_some("--no-sandbox")),
            )
            .arg(format!(
                "--user-data-dir={}",
                folder.path().join("profile").display()
            ))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, messages) = mpsc::channel();
        let answers = BufReader::new(process.stdout.take().unwrap())
            .split(0)
            .map_while(Result::ok);
        thread::spawn(move || {
            answers
                .filter_map(|bytes| serde_json::from_slice(&bytes).ok())
                .try_for_each(|message| sender.send(message))
        });

        let mut browser = Self {
            process,
            messages,
            folder,
            session: None,
            calls: 0,
            console: Vec::new(),
        };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attached = browser.call(
            "Target.attachToTarget",
            json!({ "targetId": target["targetId"], "flatten": true }),
        );
        browser.session = Some(attached["sessionId"].clone());
        browser.call("Runtime.enable", json!({}));
        browser.call("Log.enable", json!({}));
        Some(browser)
    }

    pub(crate) fn open(&mut self, page: &str, fragment: &str) {
        let name = format!("{}.html", self.calls);
        let path = self.folder.path().join(&name);
        fs::write(&path, page).unwrap();
        self.call(
            "Page.navigate",
            json!({ "url": format!("file://{}{fragment}", path.display()) }),
        );
        self.wait_for(&format!(
            "location.pathname.endsWith('/{name}') && document.readyState == 'complete'"
        ));
    }

    pub(crate) fn evaluate(&mut self, expression: &str) -> Value {
        let answer = self.call(
            "Runtime.evaluate",
            json!({ "expression": expression, "returnByValue": true }),
        );
        assert!(
            answer["exceptionDetails"].is_null(),
            "{expression}: {answer}"
        );
        answer["result"]["value"].clone()
    }

    pub(crate) fn wait_for(&mut self, condition: &str) {
        let start = Instant::now();
        while self.evaluate(condition) != true {
            assert!(
                start.elapsed() < PATIENCE,
                "never true: {condition}; console: {:?}",
                self.console
            );
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub(crate) fn text(&mut self, selector: &str) -> String {
        self.evaluate(&format!("document.querySelector({selector:?}).textContent"))
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub(crate) fn count(&mut self, selector: &str) -> Value {
        self.evaluate(&format!("document.querySelectorAll({selector:?}).length"))
    }

    pub(crate) fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({ "type": kind, "key": key }),
            );
        }
    }

    pub(crate) fn click(&mut self, selector: &str) {
        let element = format!("document.querySelector({selector:?})");
        let place = self.evaluate(&format!(
            "{element}.scrollIntoView({{block: 'center'}}); \
             (b => [b.x + b.width / 2, b.y + b.height / 2])({element}.getBoundingClientRect())"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({
                "type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1
            });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        self.process
            .stdin
            .as_ref()
            .unwrap()
            .write_all(format!("{request}\0").as_bytes())
            .unwrap();
        loop {
            let message = self
                .messages
                .recv_timeout(PATIENCE)
                .expect("Chromium answers");
            match message["method"].as_str() {
                Some("Runtime.consoleAPICalled" | "Runtime.exceptionThrown" | "Log.entryAdded") => {
                    self.console.push(message);
                }
                None if message["id"] == self.calls => {
                    assert!(message["error"].is_null(), "{method}: {message}");
                    return message["result"].clone();
                }
                _ => {}
            }
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Chromium quits when its pipe closes.
        drop(self.process.stdin.take());
        while self.messages.recv_timeout(Duration::from_secs(5)).is_ok() {}
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn program() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let mut places = env::split_paths(&path).flat_map(|folder| names.map(|name| folder.join(name)));
    env::var_os("CHROMIUM")
        .map(PathBuf::from)
        .or_else(|| places.find(|place| place.is_file()))
}
