//! The first download: the app with the screens that a first guess can need.

fn main() {
    guesswork::ui::start(guesswork::ui::first_screens);
}
