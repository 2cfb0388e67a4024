//! mdBook logs many mistakes, such as an unclosed tag, and carries on. Here they fail the build.

use std::fmt::Debug;
use std::sync::mpsc::{self, Sender};

use anyhow::Result;
use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::LevelFilter;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use crate::faults::Faults;

/// Runs `work`, and fails if it logs a warning or an error on this thread.
pub fn deny<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let (sender, messages) = mpsc::channel();
    let subscriber =
        tracing_subscriber::registry().with(LevelFilter::WARN).with(Forward(sender));
    let value = tracing::subscriber::with_default(subscriber, work)?;

    let mut faults = Faults::default();
    for message in messages.try_iter() {
        faults.add("mdBook", message);
    }
    faults.into_result()?;
    Ok(value)
}

struct Forward(Sender<String>);

impl<S: Subscriber> Layer<S> for Forward {
    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let sent = self.0.send(format!("{value:?}"));
            sent.expect("the receiver outlives the subscriber");
        });
    }
}
