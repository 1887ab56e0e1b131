//! A real terminal for the binary: a pty, and an emulator that says what is on it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
pub const END_OF_FRAME: &str = "\x1b[?2026l";

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Program,
    pub emulator: vt100::Parser,
    /// Everything that the program has written.
    pub written: Vec<u8>,
    /// The signs that it gives two cells, though most terminals give them one.
    pub wide_signs: &'static str,
    pub tells_cursor_position: bool,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    /// So that no test reads or changes the progress of whoever runs it.
    _home: tempfile::TempDir,
}

/// Kills the program if a test fails with it still running.
pub struct Program(Box<dyn Child + Send + Sync>);

impl Drop for Program {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            _ = self.0.kill();
        }
    }
}

impl Program {
    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }

    pub fn status(&mut self) -> portable_pty::ExitStatus {
        eventually(|| self.0.try_wait().unwrap())
    }
}

pub fn eventually<T>(mut outcome: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(outcome) = outcome() {
            return outcome;
        }
        assert!(Instant::now() < deadline, "the condition never came true");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Reads on a thread of its own, so that a test can wait for output with a timeout.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = sync_channel(1 << 16);
    std::thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length) = reader.read(&mut buffer) {
            if length == 0 || sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    chunks
}

impl Terminal {
    /// Runs a shell script in which `queens` is the binary under test.
    pub fn run(script: &str, folder: &Path, (cols, rows): (u16, u16)) -> Self {
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        let pair = native_pty_system().openpty(size).unwrap();
        let binaries = Path::new(env!("CARGO_BIN_EXE_queens")).parent().unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.cwd(folder);
        command.env_clear();
        command.env("PATH", format!("{}:/usr/bin:/bin", binaries.display()));
        command.env("TERM", "xterm-256color");
        command.env("LANGUAGE", "en");
        let home = tempfile::tempdir().unwrap();
        command.env("HOME", home.path());
        let child = Program(pair.slave.spawn_command(command).unwrap());
        let chunks = read_in_background(pair.master.try_clone_reader().unwrap());
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            child,
            emulator: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            written: Vec::new(),
            wide_signs: "",
            tells_cursor_position: true,
            keyboard,
            chunks,
            _home: home,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Takes in the next piece of output, without showing it.
    pub fn receive(&mut self) -> Option<Vec<u8>> {
        self.chunks.recv_timeout(PATIENCE).ok()
    }

    #[allow(dead_code, reason = "the benchmark uses it")]
    pub fn discard_what_has_come(&mut self) {
        while self.chunks.try_recv().is_ok() {}
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_met: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_met(self) {
            let Some(chunk) = self.receive().filter(|_| Instant::now() < deadline) else {
                panic!("no {what:?} in\n{}", self.text())
            };
            self.take_in(&chunk);
        }
        self
    }

    fn take_in(&mut self, chunk: &[u8]) {
        for piece in chunk.split_inclusive(|&byte| byte == b'n') {
            self.written.extend(piece);
            if self.wide_signs.is_empty() {
                self.emulator.process(piece);
            } else {
                let text = String::from_utf8_lossy(piece);
                let widened = text.replace(|sign| self.wide_signs.contains(sign), "宽");
                self.emulator.process(widened.as_bytes());
            }
            if self.tells_cursor_position && self.written.ends_with(b"\x1b[6n") {
                let (row, column) = self.emulator.screen().cursor_position();
                _ = write!(self.keyboard, "\x1b[{};{}R", row + 1, column + 1);
            }
        }
    }

    pub fn count(&self, bytes: &str) -> usize {
        let written = String::from_utf8_lossy(&self.written);
        written.matches(bytes).count()
    }

    /// Waits for the text, in a frame that is complete.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| {
            let is_whole = terminal.written.ends_with(END_OF_FRAME.as_bytes())
                || !terminal.emulator.screen().alternate_screen();
            is_whole && terminal.text().contains(text)
        })
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.id() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    #[track_caller]
    pub fn is_handed_back(&mut self) -> &mut Self {
        self.until("the shell's screen", |terminal| {
            !terminal.emulator.screen().alternate_screen()
        });
        eventually(|| (!self.is_raw()).then_some(()));
        let screen = self.emulator.screen();
        assert!(!screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        self
    }

    #[track_caller]
    pub fn quits_with(&mut self, command: &str) {
        self.send("q").is_handed_back().shows(command);
        assert!(self.child.status().success());
    }

    /// Closes the window. The program must write once more, for the reading thread to let go of it.
    pub fn close(self) -> Program {
        self.child
    }
}
