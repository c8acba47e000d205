//! The Web Worker that reads lists, and saves QR codes as pictures.

use guesswork::import::message::answer;
use guesswork::inside_worker::{reply, serve};

fn main() {
    serve(|request| reply(&answer(request)));
}
