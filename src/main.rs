//! The page.

fn main() {
    guesswork::ui::start();
}
