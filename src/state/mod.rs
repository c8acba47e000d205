//! Reducers: a state and an action give the next state. They are pure, so randomness arrives in the
//! action, and saving is the component's business.

/// Makes a state with `fn apply(&mut self, action)` usable with `use_reducer`.
macro_rules! reducer {
    ($state:ty, $action:ty) => {
        impl yew::Reducible for $state {
            type Action = $action;

            fn reduce(mut self: std::rc::Rc<Self>, action: $action) -> std::rc::Rc<Self> {
                std::rc::Rc::make_mut(&mut self).apply(action);
                self
            }
        }
    };
}

pub mod bulls_cows;
pub mod duel;
pub mod hangman;
pub mod inquiry;
pub mod list_editor;
pub mod replay;
pub mod selector;

/// The hint's steps: how many are left, what follows, and the best guess.
pub const HINT_STEPS: u8 = 3;
