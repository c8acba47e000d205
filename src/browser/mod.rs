//! The only place that touches storage, the clock, entropy, the location, files, speech and workers.

pub mod inside_worker;
