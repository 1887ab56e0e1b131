//! The visualizer in a pty of 200×50: from sending a key to receiving the end of its frame.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::pty::{END_OF_FRAME, Terminal};

const PRESSES: usize = 400;

pub fn screen() {
    let cases = [
        ("a step of N = 8", "8 -a marks --step 43", "l"),
        ("a step of N = 32", "32 -a marks --step 5000", "l"),
        ("every cell anew", "8 -a marks --step 43", "t"),
    ];
    for (name, options, key) in cases {
        let mut terminal = open(options);
        report(name, &mut terminal, key);
    }
    let mut terminal = open("24");
    terminal.send("\x1b[F").shows("left. Esc cancels");
    report("every cell, during a seek", &mut terminal, "t");

    let mut terminal = open("16 --step 10,000,000,000");
    terminal.shows("of 14,772,512");
    report("a step back in N = 16", &mut terminal, "h");
    let mut terminal = open("8 --step 43");
    let before = cpu_ticks(&terminal);
    std::thread::sleep(Duration::from_secs(3));
    println!(
        "  paused for 3 s: {} ticks of CPU time",
        cpu_ticks(&terminal) - before
    );
    terminal.send("q");
}

fn open(options: &str) -> Terminal {
    let mut terminal = Terminal::run(
        &format!("COLORTERM=truecolor exec queens {options}"),
        Path::new("."),
        (200, 50),
    );
    terminal.shows("q quit");
    terminal
}

fn report(name: &str, terminal: &mut Terminal, key: &str) {
    let press = |_| {
        let (start, mut frame) = (Instant::now(), Vec::new());
        terminal.send(key);
        // A frame that only moves a progress figure is too short to be the answer to a change of theme.
        while !frame.ends_with(END_OF_FRAME.as_bytes()) || key == "t" && frame.len() < 5000 {
            frame.extend(terminal.receive().expect("a frame"));
        }
        1e3 * start.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..PRESSES).map(press).collect();
    times.sort_by(f64::total_cmp);
    let status = std::fs::read_to_string(format!("/proc/{}/status", terminal.child.id()))
        .expect("a running process");
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or_default()
        .trim();
    println!(
        "  {name:<26} median {:.2} ms, slowest {:.1} ms, peak memory {peak}",
        times[PRESSES / 2],
        times[PRESSES - 1]
    );
}

fn cpu_ticks(terminal: &Terminal) -> u64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", terminal.child.id()))
        .expect("a running process");
    stat.split(' ')
        .skip(13)
        .take(2)
        .filter_map(|ticks| ticks.parse::<u64>().ok())
        .sum()
}
