//! Prints the ratios of the last `cargo bench` as a table, and draws them in
//! `docs/performance.svg`.

use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// One of our cases and its peer, by their names in the suite.
struct Race {
    label: &'static str,
    group: &'static str,
    ours: &'static str,
    peer: &'static str,
}

const fn race(label: &'static str, group: &'static str, peer: &'static str) -> Race {
    Race { label, group, ours: "katas", peer }
}

const ONE_CHAIN: &str = "one shuffle per move";
/// Each kind of work beside its strongest peer.
const RACES: [Race; 9] = [
    race("Apply 100,000 face turns", "apply 100000", ONE_CHAIN),
    Race {
        ours: "katas, 54 kinds",
        ..race("Apply 100,000 of all 54 kinds", "apply 100000", ONE_CHAIN)
    },
    race("Apply 20 moves", "apply 20", ONE_CHAIN),
    race("Turn once", "turn", "kewb"),
    race("Text to cube, 20 moves", "text to cube 20", "min2phase"),
    race("Text to cube, 100,000 moves", "text to cube 100000", "min2phase"),
    race("Solve a random cube", "solve", "min2phase"),
    race("First solution of a process", "first answer", "min2phase"),
    race("Robot instruction", "robot", "plain match"),
];

const ROW_HEIGHT: usize = 28;
const BAR_START: f64 = 410.0;
const PIXELS_PER_TENFOLD: f64 = 150.0;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let mut table =
        "| Work | katas | Peer | Its time | Ratio |\n|---|--:|---|--:|--:|\n".to_owned();
    let mut bars = String::new();
    for (row, Race { label, group, ours, peer }) in RACES.into_iter().enumerate() {
        let results = target.join("criterion").join(group);
        let (our_time, peer_time) = (mean(&results.join(ours))?, mean(&results.join(peer))?);
        let ratio = peer_time / our_time;
        let [our_time, peer_time] = [our_time, peer_time].map(with_unit);
        writeln!(table, "| {label} | {our_time} | {peer} | {peer_time} | {ratio:.1}× |")?;

        let (y, length) = ((row + 2) * ROW_HEIGHT, ratio.log10().max(0.0) * PIXELS_PER_TENFOLD);
        writeln!(
            bars,
            r##"<g transform="translate(0 {y})"><text x="12">{label} <tspan fill="#666">beside {peer}</tspan></text>
<rect x="{BAR_START}" y="-14" width="{length:.0}" height="18" fill="#1464dc"/>
<text x="{:.0}">{ratio:.1}×</text></g>"##,
            BAR_START + length + 6.0
        )?;
    }
    let height = (RACES.len() + 2) * ROW_HEIGHT;
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="840" height="{height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="24" font-weight="bold">Times faster than the peer, on a logarithmic scale from 1×</text>
{bars}</svg>
"##
    );
    fs::write(root.join("docs/performance.svg"), svg)?;
    Ok(io::stdout().write_all(table.as_bytes())?)
}

/// The mean nanoseconds for one element of a case, or for one iteration if it counts none.
fn mean(case: &Path) -> Result<f64> {
    let read = |name: &str| -> Result<serde_json::Value> {
        let path = case.join("new").join(name);
        let text =
            fs::read(&path).with_context(|| format!("run cargo bench for {}", path.display()))?;
        Ok(serde_json::from_slice(&text)?)
    };
    let time = read("estimates.json")?["mean"]["point_estimate"].as_f64().context("no mean")?;
    Ok(time / read("benchmark.json")?["throughput"]["Elements"].as_f64().unwrap_or(1.0))
}

fn with_unit(nanoseconds: f64) -> String {
    if nanoseconds < 1e5 {
        format!("{nanoseconds:.2} ns")
    } else {
        format!("{:.2} ms", nanoseconds / 1e6)
    }
}
