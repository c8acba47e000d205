//! The doors "With friends" and "Computer": each shows its ways of playing, and which are under way.

mod screens;
mod texts;
pub mod under_way;
mod way;

pub use screens::{ComputerDoor, FriendsDoor};
