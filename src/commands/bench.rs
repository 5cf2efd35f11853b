//! `bench`: the engine's speed.

use super::{Action, Spec};
use crate::engine::{SearchControl, bench};
use crate::game::Effect;
use crate::session::{Error, Result, Session};
use crate::text::{Page, Table, cells, rounded};
use crate::view::{Body, Reply};
use serde::Serialize;

pub const BENCH: Spec = Spec {
    name: "bench",
    summary: "Measure the engine's speed",
    details: "The signature sums up the results, so a change that only makes the engine \
        faster leaves it as it is.",
    examples: &[("bench", "")],
    read: |_| Ok(BenchArgs.into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, Serialize)]
struct Bench {
    rates: Vec<Rate>,
    signature: String,
}

#[derive(Clone, Debug, Serialize)]
struct Rate {
    name: &'static str,
    unit: &'static str,
    per_second: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BenchArgs;

impl Action for BenchArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, _: &mut Session, control: SearchControl) -> Result<Reply> {
        let report = bench::run(control);
        let rate = |rate: &bench::Rate| Rate {
            name: rate.name,
            unit: rate.unit,
            per_second: rounded(rate.per_second(), 1),
        };
        let signature = report.signature.ok_or_else(Error::stopped)?.to_string();
        Ok(Bench { rates: report.rates.iter().map(rate).collect(), signature }.into())
    }
}

impl Body for Bench {
    fn show(&self, page: &mut Page) {
        let mut table = Table::new(&["Work", ">Rate", ""]);
        for rate in &self.rates {
            table.add(cells![
                rate.name,
                format!("{:.0}", rate.per_second),
                format!("{} a second", rate.unit)
            ]);
        }
        table.draw(&[], page);
        page.say(format!("Signature: {}", self.signature));
    }
}
