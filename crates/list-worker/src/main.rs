//! The Web Worker that reads lists and rolls, and writes workbooks and QR codes.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use guesswork_import::Refusal;
use guesswork_list_worker::{answer, refuse};
use guesswork_worker::scope::{catch_trap, reply, serve};

/// A panic and a full memory both end in a trap, but only a panic runs its hook first.
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

fn main() {
    std::panic::set_hook(Box::new(|_| HAS_PANICKED.store(true, Relaxed)));
    serve(|request| {
        // After a trap there may be no memory left to write these in.
        let too_large = refuse(request, Refusal::TooLargeUnpacked);
        let damaged = refuse(request, Refusal::Damaged);
        let request = request.to_vec();
        if catch_trap(move || reply(&answer(&request))).is_err() {
            reply(if HAS_PANICKED.load(Relaxed) { &damaged } else { &too_large });
        }
    });
}
