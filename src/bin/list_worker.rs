//! The Web Worker that reads lists, writes CSV files and draws QR codes.

use guesswork::browser::inside_worker::{reply, serve};
use guesswork::formats::list_message::answer;

fn main() {
    serve(|request| reply(&answer(request)));
}
