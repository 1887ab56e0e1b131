//! The visualizer in a pty of 200×50: from sending a key to receiving the end of its frame.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::pty::{END_OF_FRAME, Terminal};

const PRESSES: usize = 400;
const THEME_KEY: &str = "t";

pub fn screen() {
    let cases = [
        ("a step of N = 8", "8 -a marks --step 43", "l"),
        ("a step of N = 32", "32 -a marks --step 5000", "l"),
        (
            "a step of arc, N = 32",
            "32 -a arc --mrv --lcv --step 5000",
            "l",
        ),
        ("every cell anew", "8 -a marks --step 43", THEME_KEY),
    ];
    for (name, options, key) in cases {
        let mut terminal = open(options);
        report(name, &mut terminal, key);
    }
    for (name, options) in [
        ("a step in the tree of 8", "8"),
        ("a step in the tree of 32", "32"),
        ("the same with arc", "32 -a arc --mrv --lcv"),
    ] {
        let mut terminal = open(&format!("{options} --step 5000"));
        terminal.send("\tz").shows("a sample of its branches");
        report(name, &mut terminal, "l");
    }
    let mut terminal = open("24");
    terminal.send("\x1b[F").shows("left. Esc cancels");
    report("every cell, during a seek", &mut terminal, THEME_KEY);

    let mut terminal = open("16 --step 10,000,000,000");
    terminal.shows("of 14,772,512");
    report("a step back in N = 16", &mut terminal, "h");

    let mut terminal = open("8 --step 43");
    let before = cpu_ticks(&terminal);
    std::thread::sleep(Duration::from_secs(3));
    let ticks = cpu_ticks(&terminal) - before;
    println!("  paused for 3 s: {ticks} ticks of CPU time");
    terminal.send("q");
}

fn open(options: &str) -> Terminal {
    let script = format!("COLORTERM=truecolor exec queens {options}");
    let mut terminal = Terminal::run(&script, Path::new("."), (200, 50));
    terminal.shows("q quit");
    terminal
}

fn report(name: &str, terminal: &mut Terminal, key: &str) {
    let mut times: Vec<f64> = (0..PRESSES).map(|_| press(terminal, key)).collect();
    times.sort_by(f64::total_cmp);
    let median = times[PRESSES / 2];
    let slowest = times[PRESSES - 1];
    let peak = peak_memory(terminal);
    println!("  {name:<26} median {median:.2} ms, slowest {slowest:.1} ms, peak memory {peak}");
}

/// The milliseconds until the key's frame has arrived.
pub fn press(terminal: &mut Terminal, key: &str) -> f64 {
    // A frame that only moves a progress figure is too short to be the answer to a change of theme.
    let least_bytes = if key == THEME_KEY { 5000 } else { 0 };
    let mut frame = Vec::new();
    // Or the key would wait for the limit of 60 frames a second.
    std::thread::sleep(Duration::from_millis(20));
    terminal.discard_what_has_come();
    let start = Instant::now();
    terminal.send(key);
    while !frame.ends_with(END_OF_FRAME.as_bytes()) || frame.len() < least_bytes {
        frame.extend(terminal.receive().expect("a frame"));
    }
    1e3 * start.elapsed().as_secs_f64()
}

fn read_proc(terminal: &Terminal, file: &str) -> String {
    let path = format!("/proc/{}/{file}", terminal.child.id());
    std::fs::read_to_string(path).expect("a running process")
}

pub fn peak_memory(terminal: &Terminal) -> String {
    let status = read_proc(terminal, "status");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.unwrap_or_default().trim().to_owned()
}

fn cpu_ticks(terminal: &Terminal) -> u64 {
    let stat = read_proc(terminal, "stat");
    let user_and_system = stat.split(' ').skip(13).take(2);
    user_and_system
        .filter_map(|ticks| ticks.parse::<u64>().ok())
        .sum()
}
