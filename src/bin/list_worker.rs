//! The Web Worker that reads lists, writes CSV files and draws QR codes.

use guesswork::import::message::answer;
use guesswork::inside_worker::{reply, serve};

fn main() {
    serve(|request| reply(&answer(request)));
}
