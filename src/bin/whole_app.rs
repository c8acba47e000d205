//! The app with every screen. It takes over from the first download when one of the others is opened.

fn main() {
    guesswork::ui::start(guesswork::ui::every_screen);
}
